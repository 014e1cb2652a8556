package history

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"amerikaner/internal/history"
	"amerikaner/internal/paths"
	"amerikaner/scoring/stats"
	"amerikaner/views/ui"
)

var pageOfStatistics = regexp.MustCompile(`^/(stats|stats/(pairs|records|review|versus\?[\w%&=+.~-]*)|players|players/\d+)$`)

// inPeriod is a page of statistics for a period, at the viewer's table.
func inPeriod(v ui.Viewer, path string, p history.Period) string {
	if path == paths.Standings {
		return paths.StandingsOf(p, v.Table)
	}
	return v.Here(paths.During(path, p))
}

func thisYear(v ui.Viewer) history.Period {
	return history.YearPeriod(history.TonightAt(v.Now).Name[:len("2006")])
}

// periodsAtHand returns the periods that get a chip of their own: as many as fit on one line of a phone.
func periodsAtHand(f ui.Figures, v ui.Viewer) []history.Period {
	tonight, current := history.TonightAt(v.Now), history.CurrentSeasons(f.Seasons, v.Now)
	switch {
	case f.Period.Kind == history.ASeason:
		return []history.Period{tonight, f.Period, thisYear(v)}
	case len(current) > 0:
		return []history.Period{tonight, current[0].Period(), thisYear(v)}
	}
	return []history.Period{tonight, thisYear(v), history.YearPeriod("")}
}

// longestChip is how many letters fit between tonight and this year on a phone.
const longestChip = 11

// chipLabel names a period on its chip. It may cut a season's name, which the heading has in full.
func chipLabel(v ui.Viewer, p history.Period) string {
	if p.Name == thisYear(v).Name {
		return v.ThisYear()
	}
	label := []rune(v.NameOfPeriod(p))
	if p.Kind == history.ASeason && len(label) > longestChip {
		return strings.TrimSpace(string(label[:longestChip-2])) + "…"
	}
	return string(label)
}

// PeriodChoices is what the page for choosing a period lists.
type PeriodChoices struct {
	// For is the page of statistics that the choice leads to.
	For             string
	Seasons         []history.Season
	Evenings, Years []string
}

func (c PeriodChoices) path() string {
	if pageOfStatistics.MatchString(c.For) {
		return c.For
	}
	return paths.Standings
}

// periodToReview is the period itself, or for all time the latest year with a game. In January that is still the year
// before, if the table played then.
func periodToReview(v ui.Viewer, f ui.Figures) history.Period {
	if f.Period.Kind != history.AllTime {
		return f.Period
	}
	newest := f.Games[len(f.Games)-1]
	lastYear := history.YearPeriod(strconv.Itoa(v.Now.Year() - 1))
	if v.Now.Month() == time.January && slices.ContainsFunc(f.Games, func(g *stats.Game) bool { return lastYear.Covers(g.Date) }) {
		return lastYear
	}
	return history.YearPeriod(newest.Date[:len("2006")])
}

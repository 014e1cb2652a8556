package history

import (
	"regexp"
	"strings"

	"amerikaner/internal/history"
	"amerikaner/internal/paths"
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

// periodsAtHand returns the periods that get a chip of their own: as many as fit on one line of a phone. The first is
// tonight or the season if that is shown, or else a season that is on, or else tonight.
func periodsAtHand(f ui.Figures, v ui.Viewer) []history.Period {
	first := history.TonightAt(v.Now)
	if f.Period.Kind == history.ASeason {
		first = f.Period
	} else if current := history.CurrentSeasons(f.Seasons, v.Now); len(current) > 0 && f.Period.Name != first.Name {
		first = current[0].Period()
	}
	return []history.Period{first, thisYear(v), history.YearPeriod("")}
}

// longestChip is how many letters fit beside the two other chips on a phone.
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

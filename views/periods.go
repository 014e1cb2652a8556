package views

import (
	"regexp"
	"strings"

	"amerikaner/internal/forms"
	"amerikaner/internal/history"
)

// The pages of statistics, each of which can be about any period.
const (
	standingsPath = "/stats"
	pairsPath     = "/stats/pairs"
	recordsPath   = "/stats/records"
	playersPath   = "/players"
)

var pageOfStatistics = regexp.MustCompile(`^/(stats|stats/pairs|stats/records|players|players/\d+)$`)

// SeasonURL is a season's standings, or something under them.
func SeasonURL(id int64, under ...string) string {
	return joinPath("/seasons/"+itoa(int(id)), under)
}

// during is a page of statistics for a period.
func during(path string, p history.Period) string {
	if p.Kind == history.AllTime {
		return path
	}
	return withQuery(path, forms.PeriodField, p.Name)
}

// standingsURL is a period's lasting page.
func standingsURL(p history.Period, table int64) string {
	if p.Kind == history.ASeason {
		return SeasonURL(p.Season.ID)
	}
	return atTable(during(standingsPath, p), table)
}

// inPeriod is a page of statistics for a period, at the viewer's table.
func (v Viewer) inPeriod(path string, p history.Period) string {
	if path == standingsPath {
		return standingsURL(p, v.Table)
	}
	return v.here(during(path, p))
}

func (v Viewer) periodName(p history.Period) string { return v.PeriodName(p, v.Now) }

func (v Viewer) thisYear() history.Period {
	return history.YearPeriod(history.TonightAt(v.Now).Name[:len("2006")])
}

// periodsAtHand get a chip each, as many as a phone has room for on one line.
func (f Figures) periodsAtHand(v Viewer) []history.Period {
	tonight, current := history.TonightAt(v.Now), history.CurrentSeasons(f.Seasons, v.Now)
	switch {
	case f.Period.Kind == history.ASeason:
		return []history.Period{tonight, f.Period}
	case len(current) > 0:
		return []history.Period{tonight, current[0].Period()}
	}
	return []history.Period{tonight, v.thisYear(), history.YearPeriod("")}
}

// longestChip is how many letters fit beside tonight on a small phone.
const longestChip = 13

// chipLabel may cut a season's name, which the heading has in full.
func (v Viewer) chipLabel(p history.Period) string {
	if p.Name == v.thisYear().Name {
		return v.ThisYear()
	}
	label := []rune(v.periodName(p))
	if p.Kind == history.ASeason && len(label) > longestChip {
		return strings.TrimSpace(string(label[:longestChip-2])) + "…"
	}
	return string(label)
}

// PeriodChoices is all that there is to choose a period among.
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
	return standingsPath
}

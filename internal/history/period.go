package history

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"amerikaner/internal/game"
	"amerikaner/scoring/stats"
)

// PeriodKind tells the kinds of Period apart.
type PeriodKind int

// The kinds of period.
const (
	AllTime PeriodKind = iota
	AYear
	AnEvening
	ASeason
)

// Period is the games that some statistics are about.
type Period struct {
	Kind PeriodKind
	// Name is the period in an address: nothing, "2026", "2026-03-14" or "season-3".
	Name string
	stats.Period
	// Season is set for ASeason.
	Season Season
}

const seasonPrefix = "season-"

// YearPeriod is one calendar year of evenings. The empty year is all time.
func YearPeriod(year string) Period {
	if year == "" {
		return Period{Kind: AllTime, Period: stats.AllTime()}
	}
	return Period{Kind: AYear, Name: year, Period: stats.Year(year)}
}

// EveningPeriod is the evening that began on a date.
func EveningPeriod(date string) Period {
	return Period{Kind: AnEvening, Name: date, Period: stats.Between(date, date, stats.ByWins)}
}

// TonightAt is the evening in progress. Here and below, now must be in the players' time zone.
func TonightAt(now time.Time) Period { return EveningPeriod(stats.EveningOf(now).Date()) }

// Period is the season's evenings, and how it ranks.
func (s Season) Period() Period {
	return Period{Kind: ASeason, Name: seasonPrefix + strconv.FormatInt(s.ID, 10), Period: stats.Between(s.From, s.To, s.Ranking), Season: s}
}

// PeriodNamed takes a Period's Name, or stats.Tonight. It is ErrNotFound for a season that is not among these.
// Any other name is the start of a date, such as a year or "2026-03".
func PeriodNamed(name string, seasons []Season, now time.Time) (Period, error) {
	switch {
	case name == stats.Tonight:
		return TonightAt(now), nil
	case !game.Day(name).IsZero():
		return EveningPeriod(name), nil
	case !strings.HasPrefix(name, seasonPrefix):
		return YearPeriod(name), nil
	}
	for _, season := range seasons {
		if period := season.Period(); period.Name == name {
			return period, nil
		}
	}
	return Period{}, game.ErrNotFound
}

// holds reports whether a game counts in the period.
func (p Period) holds(g game.Game) bool { return p.Covers(g.Evening()) && !p.Season.LeavesOut(g) }

// Pick returns the games that count in the period.
func (p Period) Pick(games []game.Game) []game.Game {
	return slices.DeleteFunc(slices.Clone(games), func(g game.Game) bool { return !p.holds(g) })
}

// ForStatistics scores games, and reduces them to what the statistics need.
func ForStatistics(games []game.Game) []stats.Game {
	scored := make([]stats.Game, len(games))
	for i, g := range games {
		scored[i] = stats.Game{ID: g.ID, Date: g.Evening(), Started: g.StartedAt(), Players: g.PlayerIDs(), Sheet: g.Sheet()}
	}
	return scored
}

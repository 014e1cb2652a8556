package game

import (
	"slices"
	"strconv"
	"strings"
	"time"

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

// Period is the season as one.
func (s Season) Period() Period {
	return Period{Kind: ASeason, Name: seasonPrefix + strconv.FormatInt(s.ID, 10), Period: stats.Between(s.From, s.To, s.Ranking), Season: s}
}

// PeriodNamed takes a Period's Name, or stats.Tonight. It is ErrNotFound for a season that is not among these.
func PeriodNamed(name string, seasons []Season, now time.Time) (Period, error) {
	switch {
	case name == stats.Tonight:
		return TonightAt(now), nil
	case !Day(name).IsZero():
		return EveningPeriod(name), nil
	case !strings.HasPrefix(name, seasonPrefix):
		return YearPeriod(name), nil
	}
	for _, season := range seasons {
		if period := season.Period(); period.Name == name {
			return period, nil
		}
	}
	return Period{}, ErrNotFound
}

// Holds reports whether a game counts in the period.
func (p Period) Holds(g Game) bool { return p.Covers(g.Evening()) && !p.Season.LeavesOut(g) }

// Pick returns the games that count in the period.
func (p Period) Pick(games []Game) []Game {
	return slices.DeleteFunc(slices.Clone(games), func(g Game) bool { return !p.Holds(g) })
}

const (
	// daysInTheNews is for how long a season that has ended stays among the current ones.
	daysInTheNews = 7
	mostCurrent   = 2
)

// CurrentSeasons picks the few that a table will want at hand: those that are on, and then those that have just ended.
// It takes them with the last begun first.
func CurrentSeasons(seasons []Season, now time.Time) []Season {
	tonight := stats.EveningOf(now).Date()
	var on, justEnded []Season
	for _, s := range seasons {
		switch {
		case s.Period().Covers(tonight):
			on = append(on, s)
		case s.From <= tonight && s.To >= AddDays(tonight, -daysInTheNews):
			justEnded = append(justEnded, s)
		}
	}
	current := slices.Concat(on, justEnded)
	return current[:min(len(current), mostCurrent)]
}

// EndedSeasons picks those whose last evening is over.
func EndedSeasons(seasons []Season, now time.Time) []Season {
	return slices.DeleteFunc(slices.Clone(seasons), func(s Season) bool { return !s.Period().OverAt(now) })
}

// Spanning is the shortest period that covers some seasons. There must be at least one.
func Spanning(seasons []Season) stats.Period {
	span := seasons[0].Period().Period
	for _, s := range seasons {
		span.From, span.Until = min(span.From, s.From), max(span.Until, s.Period().Until)
	}
	return span
}

// SeasonsWonBy picks the seasons in which a player is first, alone or not. The games must include all of theirs.
func SeasonsWonBy(player int64, seasons []Season, games []Game) []Season {
	return slices.DeleteFunc(slices.Clone(seasons), func(s Season) bool {
		period := s.Period()
		ranking := period.Ranking(stats.Leaderboard(ForStatistics(period.Pick(games))))
		return !slices.Contains(stats.Leaders(ranking), player)
	})
}

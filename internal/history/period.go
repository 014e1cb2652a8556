package history

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/refusal"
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

var yearOrMonth = regexp.MustCompile(`^\d{4}(-(0[1-9]|1[0-2]))?$`)

// Check returns a refusal for a period whose name is no year, month or date, and so has no games.
func (p Period) Check() error {
	if p.Kind == AYear && !yearOrMonth.MatchString(p.Name) {
		return refusal.Error{Code: NoSuchPeriod, Text: p.Name}
	}
	return nil
}

// YearToReview picks the latest of the years in which a table has played, which are newest first. In January it is
// still the year before, if the table played then.
func YearToReview(played []string, now time.Time) string {
	lastYear := strconv.Itoa(now.Year() - 1)
	switch {
	case now.Month() == time.January && slices.Contains(played, lastYear):
		return lastYear
	case len(played) > 0:
		return played[0]
	}
	return strconv.Itoa(now.Year())
}

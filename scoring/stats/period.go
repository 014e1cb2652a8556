package stats

import "time"

// eveningEnds is the hour of the morning until which it is still the evening before.
const eveningEnds = 6

// Evening is one day's play. It runs from 06:00 to 06:00 by the players' clock, so a game past midnight stays with it.
type Evening struct{ start, end time.Time }

// EveningOf is the evening that a moment belongs to, in that moment's time zone.
func EveningOf(at time.Time) Evening {
	year, month, day := at.Date()
	if at.Hour() < eveningEnds {
		day--
	}
	return Evening{
		start: time.Date(year, month, day, eveningEnds, 0, 0, 0, at.Location()),
		end:   time.Date(year, month, day+1, eveningEnds, 0, 0, 0, at.Location()),
	}
}

// Date is the day on which the evening began, as a game stores it.
func (e Evening) Date() string { return e.start.Format(time.DateOnly) }

// BegunAt reports whether the evening has begun by some moment.
func (e Evening) BegunAt(at time.Time) bool { return !at.Before(e.start) }

// OverAt reports whether the evening has ended by some moment.
func (e Evening) OverAt(at time.Time) bool { return !at.Before(e.end) }

// Tonight names the period of the evening in progress.
const Tonight = "tonight"

// afterAnyDate sorts after every date. Added to the start of a date, it sorts after all that start that way.
const afterAnyDate = "~"

// Period says which games count in some figures.
type Period struct {
	// From and Until bound a game's date, compared as text. From is included, and Until is not.
	From, Until string
	// StartedFrom leaves out the games that were started before it.
	StartedFrom time.Time
	// byWins is set for a period that is too short for ratings to mean anything.
	byWins bool
}

// AllTime is the period that holds every game.
func AllTime() Period { return Period{Until: afterAnyDate} }

// Year is the period of one calendar year, such as "2026". The empty year is AllTime.
func Year(year string) Period { return Period{From: year, Until: year + afterAnyDate} }

// PeriodNamed takes Tonight or a Year. Now must be in the players' time zone.
func PeriodNamed(name string, now time.Time) Period {
	if name != Tonight {
		return Year(name)
	}
	// The date matters too: an old game that was entered tonight was not played tonight.
	evening := EveningOf(now)
	return Period{From: evening.Date(), Until: afterAnyDate, StartedFrom: evening.start, byWins: true}
}

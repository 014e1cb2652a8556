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

// Period is a stretch of evenings, and how players are ranked over it.
type Period struct {
	// From and Until bound an evening's date, compared as text. From is included, and Until is not.
	From, Until string
	By          Measure
}

// AllTime is the period that holds every game.
func AllTime() Period { return Year("") }

// Year is the period of one calendar year, such as "2026". The empty year is AllTime.
func Year(year string) Period { return Between(year, year, ByRating) }

// Between includes both days. With no last day, it has no end.
func Between(first, last string, by Measure) Period {
	return Period{From: first, Until: last + afterAnyDate, By: by}
}

// Covers reports whether an evening is in the period.
func (p Period) Covers(date string) bool { return p.From <= date && date < p.Until }

// OverAt reports whether the period's last evening has ended. Now must be in the players' time zone.
func (p Period) OverAt(now time.Time) bool { return EveningOf(now).Date() >= p.Until }

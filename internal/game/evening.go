package game

import (
	"time"

	"amerikaner/scoring/stats"
)

// BegunIn sets SmallHours if the game was begun after midnight by the players' clock. A game begun at 01:00 on Sunday
// belongs to Saturday evening. This is decided once, when the game is stored, so that it is the same on every phone.
func (g Game) BegunIn(zone *time.Location) Game {
	g.SmallHours = stats.EveningOf(g.StartedAt().In(zone)).Date() == AddDays(g.Log[0].Setup.Date, -1)
	return g
}

// Evening is the date of the evening that a game belongs to. A game that has been given another date goes by that.
func (g Game) Evening() string {
	if g.SmallHours && g.Date == g.Log[0].Setup.Date {
		return AddDays(g.Date, -1)
	}
	return g.Date
}

// EnteredAfterwards reports whether a game was entered on a later evening than it was played, so that its times mean nothing.
func (g Game) EnteredAfterwards(zone *time.Location) bool {
	return g.Date < stats.EveningOf(g.StartedAt().In(zone)).Date()
}

// AddDays counts from a YYYY-MM-DD date.
func AddDays(date string, days int) string {
	return Day(date).AddDate(0, 0, days).Format(time.DateOnly)
}

package game

import (
	"time"

	"amerikaner/scoring/stats"
)

// daysToTakeUp is for how long a guest can go on with a game that was left unfinished, as over a week at the cabin.
const daysToTakeUp = 7

// TakesCorrections reports whether a phone can change all of a game. A guest can only on the evening when
// it was begun. Here and below, now must be in the players' time zone.
func (g Game) TakesCorrections(guest bool, now time.Time) bool {
	if !guest {
		return true
	}
	evening := stats.EveningOf(now)
	// An old game that was imported tonight was not played tonight.
	return evening.BegunAt(g.StartedAt()) && g.Date >= evening.Date()
}

// TakesRow reports whether a phone can write under a key. In a game from an earlier evening, a guest can enter
// the next rounds and change tonight's, but nothing that was there before.
func (g Game) TakesRow(key string, guest bool, now time.Time) bool {
	if g.TakesCorrections(guest, now) {
		return true
	}
	versions := g.Versions(key)
	if len(versions) == 0 {
		return IsRoundKey(key) && g.isRecent(now) && !g.IsOver()
	}
	evening := stats.EveningOf(now)
	if !evening.BegunAt(versions[0].At) || !g.isRecent(now) {
		return false
	}
	// In a game that was entered tonight under an earlier date, the rows from that date were also entered tonight.
	return !evening.BegunAt(g.StartedAt()) || versions[0].Phone.Guest
}

// TakesRounds is TakesRow for the next round.
func (g Game) TakesRounds(guest bool, now time.Time) bool { return g.TakesRow(g.NextKey(), guest, now) }

// TakesLineup is TakesRow for a line-up. A new one is part of playing on, like the next round.
func (g Game) TakesLineup(key string, guest bool, now time.Time) bool {
	isNew := len(g.Versions(key)) == 0
	return g.TakesRow(key, guest, now) || isNew && g.TakesRounds(guest, now)
}

// TakesUndo is TakesRow, but also lets a guest's phone finish taking back a round from an earlier evening,
// as after a lost signal. That is only while the game would take the round that replaces it.
func (g Game) TakesUndo(key string, guest bool, now time.Time) bool {
	return g.TakesRow(key, guest, now) || IsRoundKey(key) && g.TakesRounds(guest, now)
}

func (g Game) isRecent(now time.Time) bool {
	return g.Date >= now.AddDate(0, 0, -daysToTakeUp).Format(time.DateOnly)
}

// CheckStaysTonights returns a refusal for a date that would lock a guest out of the game that they are changing.
// A setup that is wrong in itself is left for Accept to refuse.
func (g Game) CheckStaysTonights(setup Setup, guest bool, now time.Time) error {
	g.Setup = setup
	if !g.TakesCorrections(guest, now) && setup.Check() == nil {
		return GuestsDate
	}
	return nil
}

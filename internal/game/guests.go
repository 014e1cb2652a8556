package game

import (
	"slices"
	"time"

	"amerikaner/scoring/stats"
)

// daysToTakeUp is for how many days a guest can go on with an unfinished game, as over a week at the cabin.
const daysToTakeUp = 7

// TakesCorrections reports whether a phone may change anything in a game. A member always may. A guest may only on the
// evening when the game was begun. Here and below, now must be in the players' time zone.
func (g Game) TakesCorrections(guest bool, now time.Time) bool {
	if !guest {
		return true
	}
	evening := stats.EveningOf(now)
	// An old game that was imported tonight was not played tonight.
	return evening.BegunAt(g.StartedAt()) && g.Date >= evening.Date()
}

// TakesRow reports whether a phone may write the row with a key. In a game from an earlier evening, a guest may enter
// the next rounds and change the rows from tonight, but nothing that was there before.
func (g Game) TakesRow(key string, guest bool, now time.Time) bool {
	if g.TakesCorrections(guest, now) {
		return true
	}
	if slices.ContainsFunc(g.Versions(key), Revision.IsBackdated) { // it changes the rows below it too
		return g.TakesRowsFrom(key, guest, now)
	}
	return g.isTonightsRow(key, now)
}

// TakesRowsFrom is TakesRow for a row and all those below it, as a line-up in front of that row needs.
func (g Game) TakesRowsFrom(key string, guest bool, now time.Time) bool {
	index := g.slotOf(key)
	if index < 0 || g.TakesCorrections(guest, now) {
		return true
	}
	return !slices.ContainsFunc(g.slots[index:], func(s slot) bool {
		return (s.Key == key || !s.Removal()) && !g.isTonightsRow(s.Key, now)
	})
}

// isTonightsRow is TakesRow for a guest, in a game from an earlier evening.
func (g Game) isTonightsRow(key string, now time.Time) bool {
	versions := g.Versions(key)
	if len(versions) == 0 {
		return isRoundKey(key) && g.isRecent(now) && !g.IsOver()
	}
	evening := stats.EveningOf(now)
	if !evening.BegunAt(versions[0].At) || !g.isRecent(now) {
		return false
	}
	// A member may have typed in last week's game tonight. Its rows are then new too, but only those from guests count as tonight's.
	return !evening.BegunAt(g.StartedAt()) || versions[0].Phone.Guest
}

// TakesRounds is TakesRow for the next round.
func (g Game) TakesRounds(guest bool, now time.Time) bool { return g.TakesRow(g.NextKey(), guest, now) }

// TakesLineup is TakesRow for a line-up. A new one is part of playing on, like the next round.
func (g Game) TakesLineup(key string, guest bool, now time.Time) bool {
	isNew := len(g.Versions(key)) == 0
	return g.TakesRow(key, guest, now) || isNew && g.TakesRounds(guest, now)
}

// TakesUndo is TakesRow, but also lets a guest's undo of last night's round arrive late, as after a lost signal. That
// holds only while the guest could also enter the round that replaces it.
func (g Game) TakesUndo(key string, guest bool, now time.Time) bool {
	return g.TakesRow(key, guest, now) || isRoundKey(key) && g.TakesRounds(guest, now)
}

func (g Game) isRecent(now time.Time) bool {
	return g.Date >= now.AddDate(0, 0, -daysToTakeUp).Format(time.DateOnly)
}

// CheckStaysTonights returns a refusal for a date that would lock a guest out of the game that they are changing.
// A setup that is wrong in itself is left for Append to refuse.
func (g Game) CheckStaysTonights(setup Setup, guest bool, now time.Time) error {
	g.Setup = setup
	if !g.TakesCorrections(guest, now) && setup.Check() == nil {
		return GuestsDate
	}
	return nil
}

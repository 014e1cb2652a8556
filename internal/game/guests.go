package game

import (
	"slices"
	"time"

	"amerikaner/scoring/stats"
)

// daysToTakeUp is for how long a guest can go on with a game that was left unfinished, as over a week at the cabin.
const daysToTakeUp = 7

// TakesCorrections reports whether a phone can change what the game holds. A guest can only on the evening
// when it is played. Now must be in the players' time zone.
func (g Game) TakesCorrections(guest bool, now time.Time) bool { return !guest || g.isTonights(now) }

// isTonights reports whether a game has been played in the evening that is going on.
func (g Game) isTonights(now time.Time) bool {
	evening := stats.EveningOf(now)
	if evening.BegunAt(g.StartedAt()) {
		return g.Date >= evening.Date() // an old game that was imported tonight was not played tonight
	}
	return slices.ContainsFunc(g.Log, func(rev Revision) bool { return rev.Kind() == NextRound && evening.BegunAt(rev.At) })
}

// TakesRounds reports whether a phone can enter the game's next round.
func (g Game) TakesRounds(guest bool, now time.Time) bool {
	if g.TakesCorrections(guest, now) {
		return true
	}
	recent := g.Date >= now.AddDate(0, 0, -daysToTakeUp).Format(time.DateOnly)
	return recent && !g.Sheet().Over()
}

// CheckLeaving returns a Refusal if a member's going would leave only guests among a table's phones.
func CheckLeaving(phones []Phone, leaving int64) error {
	var guestStays, memberLeaves bool
	for _, phone := range phones {
		switch {
		case phone.ID == leaving:
			memberLeaves = !phone.Guest
		case phone.Guest:
			guestStays = true
		default:
			return nil // a member stays
		}
	}
	if memberLeaves && guestStays {
		return Refusal{Cause: OnlyGuestsLeft}
	}
	return nil
}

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
	evening := stats.EveningOf(now)
	// An old game that was imported tonight was not played tonight.
	return !guest || evening.BegunAt(g.StartedAt()) && g.Date >= evening.Date()
}

// TakesRow reports whether a phone can write under a key. In a game from an earlier evening, a guest can enter
// the next rounds and change tonight's, but nothing that was there before.
func (g Game) TakesRow(key string, guest bool, now time.Time) bool {
	if g.TakesCorrections(guest, now) {
		return true
	}
	versions := g.Versions(key)
	if len(versions) == 0 {
		return IsRoundKey(key) && g.canBeTakenUp(now)
	}
	evening := stats.EveningOf(now)
	return evening.BegunAt(versions[0].At) && !evening.BegunAt(g.StartedAt())
}

// TakesRounds is TakesRow for the next round.
func (g Game) TakesRounds(guest bool, now time.Time) bool { return g.TakesRow(g.NextKey(), guest, now) }

func (g Game) canBeTakenUp(now time.Time) bool {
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

package game

import (
	"errors"
	"slices"

	"amerikaner/internal/refusal"
	"amerikaner/scoring"
)

// SeatingAt is who is at the table where a target's row is, was or will be, and the deal there.
func (g Game) SeatingAt(target Target) scoring.Seating {
	end := g.slotOf(target.Key)
	if end < 0 {
		end = g.slotOf(target.Before)
	}
	if end < 0 {
		end = len(g.slots)
	}
	seating := g.Start()
	for i := range end {
		if round := g.slots[i].Round; round != nil && round.Kind == scoring.Lineup {
			seating = seating.After(*round)
		}
	}
	return seating
}

// changesLineup reports whether a revision adds, changes or removes a line-up.
func (g Game) changesLineup(rev Revision) bool {
	index := g.slotOf(rev.Key)
	return rev.isLineup() || index >= 0 && g.slots[index].kind == scoring.Lineup
}

// reseatsLaterRows reports whether a revision changes a line-up that may have rows below it.
func (g Game) reseatsLaterRows(rev Revision) bool { return !rev.addsLastRow() && g.changesLineup(rev) }

// MayHoldLineup reports whether a line-up can be written at a target: as an inserted row, or over an earlier line-up.
func (g Game) MayHoldLineup(target Target) bool {
	if index := g.slotOf(target.Key); index >= 0 {
		return g.slots[index].kind == scoring.Lineup
	}
	return target.Kind() == Insertion
}

// LaterRowError refuses a change to one row because of what it does to another.
type LaterRowError struct{ scoring.RowError }

// checkLaterRows refuses a change of line-up that would make a row below it impossible.
//
// It also refuses a change that would alter who comes or goes in the next line-up. If Eva's joining is removed while a
// later line-up still lists her, she would join there instead, and nobody has said that she did.
func (g Game) checkLaterRows(rev Revision) error {
	if !g.reseatsLaterRows(rev) {
		return nil
	}
	after := g.With(rev)
	if problem, found := errors.AsType[scoring.RowError](after.ForScoring().Check()); found {
		return LaterRowError{problem}
	}
	next, found := after.LineupAfter(rev.Key)
	if !found {
		return nil
	}
	moved := g.movingAt(next)
	for _, seat := range after.movingAt(next) {
		if !slices.Contains(moved, seat) {
			return refusal.Error{Code: MovesLater, Text: g.Players[seat].Name}
		}
	}
	return nil
}

// movingAt lists those who come or go with a line-up on the sheet.
func (g Game) movingAt(key string) []int {
	before := g.SeatingAt(Target{Key: key})
	after := before.After(*g.Newest(key).Round)
	return slices.Concat(before.Others(after.Seated), after.Others(before.Seated))
}

// SeatingsEver lists every seating that the next round has had, newest first. There is one for each change of setup or line-up.
func (g Game) SeatingsEver() []scoring.Seating {
	var seatings []scoring.Seating
	var then Game
	for _, rev := range g.Log {
		reseats := rev.Kind() == SetupChange || then.changesLineup(rev)
		then.apply(rev)
		if reseats {
			seatings = append(seatings, then.SeatingAt(Target{}))
		}
	}
	slices.Reverse(seatings)
	return seatings
}

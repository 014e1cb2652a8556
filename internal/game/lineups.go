package game

import (
	"errors"
	"slices"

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
	for _, s := range g.slots[:end] {
		if s.kind == scoring.Lineup && !s.Removal() {
			seating = seating.After(*s.Round)
		}
	}
	return seating
}

// changesLineup reports whether a revision adds, changes or removes a line-up.
func (g Game) changesLineup(rev Revision) bool {
	index := g.slotOf(rev.Key)
	return rev.isLineup() || index >= 0 && g.slots[index].kind == scoring.Lineup
}

// MayHoldLineup reports whether a target is for a new row of its own, or for a row that has been a line-up.
func (g Game) MayHoldLineup(target Target) bool {
	if index := g.slotOf(target.Key); index >= 0 {
		return g.slots[index].kind == scoring.Lineup
	}
	return target.Kind() == Insertion
}

// LaterRowProblem refuses a change to one row because of what it does to another.
type LaterRowProblem struct{ scoring.RowProblem }

// checkLaterRows refuses a change of line-up that would make a row below it impossible.
func (g Game) checkLaterRows(rev Revision) error {
	if !g.changesLineup(rev) {
		return nil
	}
	if problem, found := errors.AsType[scoring.RowProblem](g.With(rev).Play().Check()); found {
		return LaterRowProblem{problem}
	}
	return nil
}

// LateRound finds where a round belongs that is refused as the next, but is legal in front of one of the line-ups
// since the last round. That happens when a line-up is saved while the round is being played or sent.
func (g Game) LateRound(target Target, round scoring.Round) (lineup string, found bool) {
	if target != g.NextRound() || !round.Kind.HasTricks() || g.SeatingAt(target).Check(round) == nil {
		return "", false
	}
	for _, row := range slices.Backward(g.Rows) {
		if row.Round.Kind.IsRound() {
			break
		}
		if row.isLineup() && g.SeatingAt(row.Target()).Check(round) == nil {
			return row.Key, true
		}
	}
	return "", false
}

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
// It also refuses a change that would alter who comes or goes in a later line-up. If Eva's joining is removed while a
// later line-up still lists her, she would join there instead, and nobody has said that she did.
func (g Game) checkLaterRows(rev Revision) error {
	if !g.reseatsLaterRows(rev) {
		return nil
	}
	after := g.With(rev)
	if problem, found := errors.AsType[scoring.RowError](after.ForScoring().Check()); found {
		return LaterRowError{after.blamingWhoIsMissing(problem)}
	}
	if g.undoesBackdating(rev) {
		return nil
	}
	moved := g.movingByLineup()
	for _, row := range after.movingByLineup() {
		if row.key == rev.Key {
			continue
		}
		was := moved[slices.IndexFunc(moved, func(m moving) bool { return m.key == row.key })]
		for _, seat := range row.seats {
			if !slices.ContainsFunc(g.sharingAPart(seat, rev), was.has) {
				return refusal.Error{Code: MovesLater, Text: g.Players[seat].Name}
			}
		}
	}
	return g.checkCanBeUndone(rev, after)
}

// blamingWhoIsMissing gives a round's problem its plainest cause. Without Kari, three would play and a bid of 8 would
// be too low, but what the table needs to hear is that Kari played the round.
func (g Game) blamingWhoIsMissing(problem scoring.RowError) scoring.RowError {
	if problem.Round == 0 {
		return problem
	}
	row := g.Rows[problem.Position-1]
	if missing := slices.DeleteFunc(row.Round.Named(), g.SeatingAt(row.Target()).Has); len(missing) > 0 {
		problem.Err = refusal.Error{Code: scoring.NotSeated, Seat: missing[0]}
	}
	return problem
}

// moving is those who come or go with a line-up.
type moving struct {
	key   string
	seats []int
}

func (m moving) has(seat int) bool { return slices.Contains(m.seats, seat) }

// movingByLineup has an entry for each line-up on the sheet.
func (g Game) movingByLineup() []moving {
	var all []moving
	before := g.Start()
	for _, row := range g.Rows {
		if row.isLineup() {
			after := before.After(*row.Round)
			all = append(all, moving{row.Key, slices.Concat(before.Others(after.Seated), after.Others(before.Seated))})
			before = after
		}
	}
	return all
}

// sharingAPart lists a seat, and those whose part in later rows a revision may give to it.
func (g Game) sharingAPart(seat int, rev Revision) []int {
	seats := []int{seat}
	if !g.reachesBack(rev) {
		return seats
	}
	for _, version := range append(g.Versions(rev.Key), rev) {
		for substitute, replaced := range version.takeovers() {
			if slices.Contains(seats, substitute) || slices.Contains(seats, replaced) {
				seats = append(seats, substitute, replaced)
			}
		}
	}
	return seats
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

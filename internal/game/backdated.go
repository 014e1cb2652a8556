package game

import (
	"maps"
	"slices"

	"amerikaner/scoring"
)

// AtTheEnd is the Before of a line-up that is moved below every other row. An empty Before leaves it where it is.
const AtTheEnd = "end"

// IsBackdated reports whether a revision is a line-up whose place the table chose afterwards.
func (r Revision) IsBackdated() bool {
	return r.isLineup() && r.Round.Lineup != nil && r.Round.Lineup.Backdated
}

// Moves reports whether a revision gives a line-up a new place, which is its Before.
func (r Revision) Moves() bool { return r.Kind() == Correction && r.IsBackdated() && r.Before != "" }

// backdated returns a line-up with the mark that makes the rows below it follow its takeovers.
func backdated(round scoring.Round) scoring.Round {
	change := *round.Lineup
	change.Backdated = true
	round.Lineup = &change
	return round
}

// takeovers leads from each substitute in a revision to the one whom they replace.
func (r Revision) takeovers() map[int]int {
	if !r.isLineup() || r.Round.Lineup == nil {
		return nil
	}
	return r.Round.Lineup.Replaces
}

// reachesBack reports whether a revision adds, changes or removes a backdated line-up.
func (g Game) reachesBack(rev Revision) bool {
	index := g.slotOf(rev.Key)
	return rev.IsBackdated() || index >= 0 && g.slots[index].IsBackdated()
}

// rewriteLineup puts a revision of a backdated line-up into the slot at an index, in place of the one that was there.
// It moves the slot if the revision says so, and gives the rows that it passes, or stands above, to those who played them.
func (g *Game) rewriteLineup(index int, rev Revision) {
	was := g.slots[index].Revision
	kept := maps.Clone(was.takeovers())
	maps.DeleteFunc(kept, func(substitute, replaced int) bool {
		still, found := rev.takeovers()[substitute]
		return !found || still != replaced
	})
	handBack(g.slots[index+1:], without(was.takeovers(), kept))
	g.slots[index].set(rev)
	if rev.Moves() {
		index = g.moveSlot(index, g.placeOf(rev.Before), kept)
	}
	handOver(g.slots[index+1:], without(rev.takeovers(), kept))
}

func without(takeovers, others map[int]int) map[int]int {
	rest := maps.Clone(takeovers)
	for substitute := range others {
		delete(rest, substitute)
	}
	return rest
}

// placeOf is the index of the slot that a moved line-up goes in front of, or -1 if there is no such row.
func (g Game) placeOf(before string) int {
	if before == AtTheEnd {
		return len(g.slots)
	}
	return g.slotOf(before)
}

// passed lists the slots that the one at an index would pass on its way to a place.
func (g Game) passed(index, place int) []slot {
	if place > index {
		return g.slots[index+1 : place]
	}
	return g.slots[place:index]
}

// moveSlot moves a line-up with some takeovers to a place, and returns its new index.
func (g *Game) moveSlot(index, place int, takeovers map[int]int) int {
	if place > index {
		handBack(g.passed(index, place), takeovers)
		place--
	} else {
		handOver(g.passed(index, place), takeovers)
	}
	moved := g.slots[index]
	g.slots = slices.Insert(slices.Delete(g.slots, index, index+1), place, moved)
	return place
}

// isInPlace reports whether a revision leaves its row where it is on the sheet.
func (g Game) isInPlace(rev Revision) bool {
	if !rev.Moves() {
		return true
	}
	if !g.hasPlaceFor(rev) {
		return false
	}
	passed := g.passed(g.slotOf(rev.Key), g.placeOf(rev.Before))
	return !slices.ContainsFunc(passed, func(s slot) bool { return !s.Removal() })
}

func handOver(rows []slot, takeovers map[int]int) {
	for _, substitute := range slices.Sorted(maps.Keys(takeovers)) {
		givePart(rows, takeovers[substitute], substitute)
	}
}

func handBack(rows []slot, takeovers map[int]int) {
	for _, substitute := range slices.Sorted(maps.Keys(takeovers)) {
		givePart(rows, substitute, takeovers[substitute])
	}
}

// givePart gives one seat's part in some rows to another. It stops at the line-up where either of the two sits down,
// since the rows from there on tell them apart.
func givePart(rows []slot, from, to int) {
	isSeated := true
	for i, row := range rows {
		if row.Removal() {
			continue
		}
		if row.isLineup() {
			if row.seats(to) || row.seats(from) && !isSeated {
				return
			}
			isSeated = row.seats(from)
		}
		rows[i].Round = new(scoring.SeatMap{from: to}.Round(*row.Round))
	}
}

// seatingOf is who is at the table where a revision puts its row. A move must have a place: see hasPlaceFor.
func (g Game) seatingOf(rev Revision) scoring.Seating {
	if rev.Moves() {
		g.slots = slices.Clone(g.slots)
		g.apply(rev)
	}
	return g.SeatingAt(rev.Target())
}

// asItWouldStand returns a revision that brings back an earlier version of a row, as that version would stand today.
// A takeover may have reached back over the row since, and a line-up may have been moved.
func (g Game) asItWouldStand(restore Revision) Revision {
	if restore.Round == nil || !slices.ContainsFunc(g.Log, Revision.IsBackdated) {
		return restore
	}
	isLater := func(rev Revision) bool { return rev.Key == restore.Key && rev.Number > restore.Restores }
	unchanged := Replay(slices.DeleteFunc(slices.Clone(g.Log), isLater))
	index := unchanged.slotOf(restore.Key)
	restore.Round = unchanged.slots[index].Round
	restore.Before = ""
	if !restore.isLineup() || !slices.ContainsFunc(g.Versions(restore.Key), Revision.IsBackdated) {
		return restore
	}
	restore.Round = new(backdated(*restore.Round))
	restore.Before = AtTheEnd
	if index+1 < len(unchanged.slots) {
		restore.Before = unchanged.slots[index+1].Key
	}
	if g.isInPlace(restore) {
		restore.Before = ""
	}
	return restore
}

// undoesBackdating reports whether a revision takes back the backdated line-up that was written last.
func (g Game) undoesBackdating(rev Revision) bool {
	last := newest(g.Log)
	if last.Key != rev.Key || !last.IsBackdated() {
		return false
	}
	if last.Kind().AddsRow() {
		return rev.Removal()
	}
	return rev.Restores == last.Number-1
}

// checkCanBeUndone refuses a backdated line-up that would mix two people's parts in a row, so that Undo could not part
// them again. After is the game with that revision.
func (g Game) checkCanBeUndone(rev Revision, after Game) error {
	if !rev.IsBackdated() || rev.IsRestore() {
		return nil
	}
	undo := rev.Next().Removal()
	if rev.Kind() == Correction {
		undo, _ = after.Restore(rev.Next(), rev.Number-1) // a correction always has a version before it
	}
	undone := after.With(undo)
	played := 0
	for i, row := range g.Rows {
		problem := scoring.RowError{Position: i + 1, Kind: row.Round.Kind, Played: played, Err: NamesBoth}
		if row.Round.Kind.IsRound() {
			played++
			problem.Round = played
		}
		if i >= len(undone.Rows) || !row.Round.Equal(*undone.Rows[i].Round) {
			return LaterRowError{problem}
		}
	}
	return nil
}

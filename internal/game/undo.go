package game

import (
	"slices"

	"amerikaner/internal/tables"
	"amerikaner/scoring"
)

// UndoPosition is the row that Undo acts on: one that has just been put in or moved, or else the last. It is 0 with no rows.
func (g Game) UndoPosition() int {
	last := newest(g.Log)
	wasPutIn := last.Kind().AddsRow() && !g.arrivedLate(last)
	wasMoved := g.UndoVersion() > 0
	if wasPutIn || wasMoved {
		return g.Position(last.Key)
	}
	return len(g.Rows)
}

// UndoVersion is the version that Undo brings back, if a line-up has just been moved. It is 0 if Undo removes its row.
func (g Game) UndoVersion() int {
	if last := newest(g.Log); last.Moves() && !last.IsRestore() {
		return last.Number - 1
	}
	return 0
}

// arrivedLate reports whether a new row was entered earlier than the row that it goes in front of, as on a phone with
// no signal. It then counts as ordinary play, and not as a row that was inserted afterwards.
func (g Game) arrivedLate(first Revision) bool {
	return first.Before != "" && first.At.Before(g.Versions(first.Before)[0].At)
}

// Undone is a row that has just been removed, and that one tap can bring back.
type Undone struct {
	// Restoring Version at Target brings it back.
	Target  Target
	Version int
	// Line is the row as it stood on the sheet.
	Line scoring.Line
	// By is the phone that removed it.
	By tables.Phone
}

// LastUndone finds the row that was removed last and is still gone, provided that nothing has been entered since.
// After several undos, the rows can therefore be brought back one by one.
func (g Game) LastUndone() (Undone, bool) {
	for i, rev := range slices.Backward(g.Log) {
		if !rev.Removal() && !rev.IsRestore() {
			break
		}
		if !rev.Removal() || g.Position(rev.Key) > 0 {
			continue
		}
		before := Replay(g.Log[:i]).Score()
		return Undone{Target: rev.Next(), Version: rev.Number - 1, Line: *before.Line(rev.Key), By: rev.Phone}, true
	}
	return Undone{}, false
}

// Newest is the latest revision of a key that is in the log. A row has the seats that it has on the sheet.
func (g Game) Newest(key string) Revision {
	if index := g.slotOf(key); index >= 0 {
		return g.slots[index].Revision
	}
	return newest(g.Versions(key))
}

// Restorable is the version that the button beside a revision in the change log brings back, or 0 for no button. For a
// row's newest revision that is the version before it, which undoes the change. For an older one it is that version itself.
func (g Game) Restorable(entry Revision) int {
	current := g.Newest(entry.Key)
	switch {
	case entry.Number == current.Number, g.onlyJoinersSince(entry):
		return entry.Number - 1
	case entry.Removal() || entry.SameContent(current):
		return 0
	}
	return entry.Number
}

// onlyJoinersSince reports whether an entry is a setup, and those after it have only added players.
func (g Game) onlyJoinersSince(entry Revision) bool {
	if entry.Kind() != SetupChange || len(entry.Setup.Players) == len(g.Players) {
		return false
	}
	return !slices.ContainsFunc(g.Versions(SetupKey)[entry.Number:], func(later Revision) bool {
		return !entry.Setup.sameButForJoiners(*later.Setup)
	})
}

// Restore is the revision that writes an earlier version again. It is ErrNotFound if there is no such version.
func (g Game) Restore(target Target, version int) (Revision, error) {
	versions := g.Versions(target.Key)
	if version < 1 || version > len(versions) {
		return Revision{}, ErrNotFound
	}
	earlier := versions[version-1]
	if earlier.Kind() == SetupChange {
		earlier.Setup = new(earlier.Setup.withLaterPlayers(g.Setup))
	}
	return g.asItWouldStand(Revision{
		Key: target.Key, Number: target.Number, Before: target.Before,
		Round: earlier.Round, Setup: earlier.Setup, Restores: version,
	}), nil
}

// Corrected reports whether the sheet marks a row as corrected. It does if the row differs from what was first saved
// for its hand, also through an undo, or if it is a round that was inserted afterwards. Adding the trump, or
// the bid behind its points, is not a correction.
func (g Game) Corrected(row Revision) bool {
	first := row
	if index := g.slotOf(row.Key); index >= 0 && (row.Kind() == Correction || g.slots[index].reentered()) {
		first = g.Versions(g.slots[index].hand)[0]
	}
	putIn := first.Before != "" && !first.playedInOrder() && row.Round.Kind != scoring.Adjustment && !g.arrivedLate(first)
	if first.Round.Kind == scoring.Paper && row.Round.Kind.HasTricks() {
		return putIn || !g.RulesAt(row.Key).Explains(*row.Round, *first.Round)
	}
	return putIn || row.IsBackdated() || !first.Round.WithCardsFrom(*row.Round).Equal(*row.Round)
}

// Removable reports whether an entry in the log added a row that still stands as it was. Removing the row undoes it.
func (g Game) Removable(entry Revision) bool {
	return entry.Kind().AddsRow() && g.Newest(entry.Key).Number == entry.Number
}

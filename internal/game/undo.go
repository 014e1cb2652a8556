package game

import (
	"slices"

	"amerikaner/scoring"
)

// UndoPosition is the row that Undo removes: one that has just been put in, or else the last. It is 0 with no rows.
func (g Game) UndoPosition() int {
	if last := newest(g.Log); last.Kind().AddsRow() {
		return g.Position(last.Key)
	}
	return len(g.Rows)
}

// Undone is a row that has just been removed, and that one tap can bring back.
type Undone struct {
	Removal Revision
	// Line is the row as it stood on the sheet.
	Line scoring.Line
}

// LastUndone finds the newest removal that still stands, provided that nothing has been entered since.
// So the rows of several undos come back one by one.
func (g Game) LastUndone() (Undone, bool) {
	for i, rev := range slices.Backward(g.Log) {
		if !rev.Removal() && rev.Restores == 0 {
			break
		}
		if !rev.Removal() || g.Position(rev.Key) > 0 {
			continue
		}
		before := Replay(g.Log[:i]).Score()
		return Undone{Removal: rev, Line: *before.Line(rev.Key)}, true
	}
	return Undone{}, false
}

// Newest is the latest revision of a key that is in the log.
func (g Game) Newest(key string) Revision { return newest(g.Versions(key)) }

// Restorable is the version that an entry in the log offers to bring back, or 0 for none.
// A key's newest entry offers the version before it, which undoes it. An older entry offers itself.
func (g Game) Restorable(entry Revision) int {
	current := g.Newest(entry.Key)
	switch {
	case entry.Number == current.Number:
		return entry.Number - 1
	case entry.Removal() || entry.SameContent(current):
		return 0
	}
	return entry.Number
}

// Restore gives a revision the content of an earlier version of its key. It is ErrNotFound if there is no such version.
func (g Game) Restore(rev Revision, version int) (Revision, error) {
	versions := g.Versions(rev.Key)
	if version < 1 || version > len(versions) {
		return Revision{}, ErrNotFound
	}
	earlier := versions[version-1]
	rev.Round = earlier.Round
	rev.Setup = earlier.Setup
	rev.Restores = version
	return rev, nil
}

// Corrected reports whether a row on the sheet differs from what was first saved, or is a round put in afterwards.
func (g Game) Corrected(row Revision) bool {
	first := row
	if row.Kind() == Correction {
		first = g.Versions(row.Key)[0]
	}
	putIn := first.Before != "" && row.Round.Kind != scoring.Adjustment
	return putIn || !first.SameContent(row)
}

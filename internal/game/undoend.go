package game

import (
	"slices"
	"time"

	"amerikaner/scoring"
	"amerikaner/scoring/stats"
)

// UndoEnd is how the end of a game can be taken back with one tap.
type UndoEnd int

// The ways to undo the end.
const (
	CannotUndo UndoEnd = iota
	// ByResuming is for a game that was stopped by hand.
	ByResuming
	// ByRemoving is for a game that a new row ended.
	ByRemoving
	// ByRestoring is for a result that came of new rules, a correction or a removal.
	ByRestoring
)

// changesLookedAt bounds the search for what decided a game, since each step scores the game anew.
const changesLookedAt = 20

// IsOldResult reports whether a game came as its final totals alone. It has no play to go on with.
func (s Scored) IsOldResult() bool { return s.Sheet.HasOnlyTotals() && s.Log[0].Setup.Stop != "" }

// UndoEnd says how the end of a game that is over can be taken back, and which revision to take back. The time must be
// in the players' zone.
//
// It cannot be undone once the evening of that revision has passed, or for a game that was entered afterwards, since
// a stray tap must not change an old result. An abandoned game has no result, and can always be resumed.
func (s Scored) UndoEnd(now time.Time) (UndoEnd, Revision) {
	if s.IsOldResult() || s.EnteredAfterwards(now.Location()) {
		return CannotUndo, Revision{}
	}
	if s.Sheet.Ending == scoring.Abandoned {
		return ByResuming, s.stoppedBy()
	}
	way, change := s.decidedBy()
	if stats.EveningOf(change.At.In(now.Location())).OverAt(now) {
		return CannotUndo, Revision{}
	}
	return way, change
}

// stoppedBy is the revision that stopped a game by hand.
func (s Scored) stoppedBy() Revision {
	setups := s.Versions(SetupKey)
	first := len(setups) - 1
	for first > 0 && setups[first-1].Setup.Stop == s.Stop {
		first--
	}
	return setups[first]
}

// decidedBy finds the last revision that changed the rules or the result. It skips any other, such as a new note.
func (s Scored) decidedBy() (UndoEnd, Revision) {
	if s.Sheet.Ending == scoring.Stopped {
		return ByResuming, s.stoppedBy()
	}
	for i := len(s.Log) - 1; i > 0 && i >= len(s.Log)-changesLookedAt; i-- {
		if first, found := s.cancelledFrom(i); found {
			i = first
		} else if before := Replay(s.Log[:i]).Score(); !before.endsAs(s) {
			return s.takingBack(s.Log[i], before)
		}
	}
	return CannotUndo, Revision{}
}

// cancelledFrom reports whether the revision at an index put its row back as it was before a run of changes to it,
// like an undo after a save. It returns the index of the first revision in that run.
func (s Scored) cancelledFrom(index int) (first int, found bool) {
	undo := s.Log[index]
	versions := s.Versions(undo.Key)
	for i := index; i > 0 && s.Log[i].Key == undo.Key && !s.Log[i].Moves(); i-- {
		var replaced Revision // a row that is new replaces nothing, which is the same as a removal
		if number := s.Log[i].Number; number > 1 {
			replaced = versions[number-2]
		}
		if replaced.SameContent(undo) {
			return i, true
		}
	}
	return 0, false
}

func (s Scored) endsAs(other Scored) bool {
	sameRow := s.Sheet.Position == other.Sheet.Position
	return sameRow && s.Rules == other.Rules && slices.Equal(s.Sheet.Winners, other.Sheet.Winners)
}

// takingBack says how to take back a change, given the game as it was before it.
func (s Scored) takingBack(change Revision, before Scored) (UndoEnd, Revision) {
	switch {
	case change.Kind().AddsRow() && s.arrivedLate(change):
		return ByRemoving, s.Rows[s.Sheet.Position-1] // as if the rounds had come in order
	case before.Position(change.Key) == 0 && s.Position(change.Key) > 0:
		return ByRemoving, change
	case change.Number > 1 && s.Newest(change.Key).SameContent(change):
		return ByRestoring, change
	}
	return CannotUndo, Revision{} // a later change would be lost with it
}

package merge

import (
	"slices"

	"amerikaner/internal/game"
)

// Form is a write that names the revisions it makes. If another phone has made one of them first, the error is
// game.ErrConflict. Nothing has to wait, since the player is still there and can be shown both versions.
type Form struct {
	Revisions []game.Revision
	// Seen, unless it is 0, is how long the log must still be. It is for revisions that depend on the whole game.
	Seen int
	// Under is the line-up that a new round was filled in under, or empty if that is not known.
	Under string
	// AnotherHand says that a round is a hand of its own, although another phone has just saved one like it.
	AnotherHand bool
}

// PossibleRepeat is the conflict between a new round and a saved one that may be the same hand.
type PossibleRepeat struct{ Saved game.Revision }

func (PossibleRepeat) Error() string { return "another phone may have saved that hand" }

// Unwrap makes it a game.ErrConflict.
func (PossibleRepeat) Unwrap() error { return game.ErrConflict }

// LateRound is the conflict between a new round and a line-up that was saved while the round was being filled in.
// The round would fit at Before, in front of that line-up, and the player must say where it belongs.
type LateRound struct{ Before game.Target }

func (LateRound) Error() string { return "the round may have been played before a line-up" }

// Unwrap makes it a game.ErrConflict.
func (LateRound) Unwrap() error { return game.ErrConflict }

func (f Form) applyTo(s State, from Sender) (Result, error) {
	if len(f.Revisions) == 1 && f.Revisions[0].Target() == s.Game.NextRound() {
		f.Revisions = slices.Clone(f.Revisions)
		f.Revisions[0].Round = withOpenBid(s.Game, f.Revisions[0].Round)
	}
	if err := f.check(s.Game, from); err != nil {
		return Result{}, err
	}
	g, err := s.Game.Append(from.Phone, from.Now, f.Revisions...)
	if err != nil {
		return Result{}, err
	}
	// If another phone has saved the same round, a trump or a bid that only this one has noted is still kept.
	if len(f.Revisions) == 1 && f.Revisions[0].Kind().AddsRow() {
		g, err = g.WithDetails(f.Revisions[0].Key, *f.Revisions[0].Round, from.Phone, from.Now)
	}
	if err != nil || len(g.Log) == len(s.Game.Log) {
		return Result{State: s}, err
	}
	s.Game = g
	return Result{State: s.afterChange(from)}, nil
}

func (f Form) check(g game.Game, from Sender) error {
	switch {
	case g.Binned:
		return game.ErrNotFound
	case f.Seen != 0 && f.Seen != len(g.Log):
		return game.ErrConflict
	}
	for _, rev := range f.Revisions {
		if err := checkRight(g, rev, from); err != nil {
			return err
		}
		if before, late := g.LateRound(rev, f.Under); late {
			return LateRound{Before: before}
		}
		if saved, found := repeatedRow(g, rev, from); found && !f.AnotherHand {
			return PossibleRepeat{Saved: saved}
		}
	}
	return nil
}

// repeatedRow finds the round that another phone has just saved, if the new round may be the same hand.
func repeatedRow(g game.Game, rev game.Revision, from Sender) (row game.Revision, found bool) {
	if rev.Round == nil || rev.Target() != g.NextRound() {
		return game.Revision{}, false
	}
	rev.Phone = from.Phone
	rev.At = from.Now
	for _, row := range slices.Backward(g.Rows) {
		if !comesBetweenHands(*row.Round) {
			return row, mayRepeat(g, row, rev, mistakesInAForm)
		}
	}
	return game.Revision{}, false
}

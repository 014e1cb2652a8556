package game

import (
	"slices"
	"unicode/utf8"

	"amerikaner/internal/limits"
	"amerikaner/scoring"
)

// accept decides whether a revision from a form goes into the log. It returns false, with no error, for one that would
// change nothing: a double tap, a retry, or the same round from a second phone.
//
// The error is ErrConflict if someone else wrote that revision first, ErrEnteredAnew if it would count a hand twice,
// and otherwise a refusal.
func (e *Editor) accept(rev Revision) (isNew bool, err error) {
	if !rev.wellFormed() {
		return false, BadForm
	}
	versions := e.Versions(rev.Key)
	inPlace := e.isInPlace(rev)
	if inPlace && e.isRepeat(rev, versions) {
		return false, nil
	}
	if rev.Moves() && !e.hasPlaceFor(rev) {
		return false, ErrConflict
	}
	if err := e.checkContent(rev); err != nil {
		return false, err
	}
	if rev.Number != len(versions)+1 {
		return false, ErrConflict
	}
	if len(versions) > 0 && inPlace && e.Newest(rev.Key).SameContent(rev) {
		return false, nil
	}
	if _, replaced := e.Replacement(rev.Key); replaced && !rev.BesideReplacement {
		return false, ErrEnteredAnew
	}
	if e.hasLostItsRound(rev) {
		return false, RoundIsGone
	}
	if rev.Kind().AddsRow() || !inPlace && !rev.IsRestore() {
		if err := e.checkPlace(rev); err != nil {
			return false, err
		}
	}
	if err := e.checkLaterRows(rev); err != nil {
		return false, err
	}
	if err := e.checkRoomFor(rev); err != nil {
		return false, err
	}
	return true, nil
}

func newest(versions []Revision) Revision { return versions[len(versions)-1] }

// isRepeat reports whether the log already holds a revision, given the stored versions of its key.
func (g Game) isRepeat(rev Revision, versions []Revision) bool {
	if rev.Number > len(versions) {
		return false
	}
	// The row has since been removed or brought back, and the sender must be told.
	if rev.Removal() != newest(versions).Removal() {
		return false
	}
	// The same round inserted in another place is another row.
	if rev.Kind() == Insertion && rev.Before != versions[0].Before {
		return false
	}
	if g.saysTheSame(rev, newest(versions), SameHand) {
		return true
	}
	// The row has been changed again since. A round that is sent again is still a repeat, and so is a phone's own
	// correction. But if Anne corrects a bid to 8, Kari corrects it to 9, and Ola then sends 8 from an old page, he
	// must be told that the sheet does not say 8.
	stored := versions[rev.Number-1]
	ownCorrection := rev.Kind() == Correction && !rev.IsRestore() && rev.Phone.ID == stored.Phone.ID
	return (rev.Kind().AddsRow() || ownCorrection) && g.saysTheSame(rev, stored, Covers)
}

// saysTheSame is SameContent, except that a new row need only agree with the stored one.
func (g Game) saysTheSame(rev, stored Revision, agree func(saved, round scoring.Round, rules scoring.Rules) bool) bool {
	if !rev.Kind().AddsRow() || !stored.Kind().HasRound() {
		return rev.SameContent(stored)
	}
	return agree(*stored.Round, *rev.Round, g.RulesAt(rev.Key))
}

func (e *Editor) checkContent(rev Revision) error {
	switch rev.Kind() {
	case Removal:
		return e.checkRemoval(rev.Key)
	case SetupChange:
		if err := e.checkSetup(*rev.Setup); err != nil {
			return err
		}
		return e.With(rev).ForScoring().Check() // new rules must allow every row on the sheet
	}
	return checkRound(*rev.Round, e.seatingFor(rev))
}

func checkRound(round scoring.Round, seating scoring.Seating) error {
	if err := seating.Check(round); err != nil {
		return err
	}
	return CheckNote(round.Note)
}

// checkSetup lets a new setup add players. It must keep every seat, and who was seated at the start, since rows rely on both.
func (g Game) checkSetup(setup Setup) error {
	started := len(g.Log) > 0
	keepsSeats := len(setup.Players) >= len(g.Players) && slices.Equal(setup.Start().Seated, g.Start().Seated)
	if started && !keepsSeats {
		return BadForm
	}
	return setup.Check()
}

// checkRoomFor refuses a revision that would take the sheet or the log over its limit.
func (g Game) checkRoomFor(rev Revision) error {
	if len(g.Rows)+g.rowsAddedBy(rev) > limits.Rows {
		return TooManyRows
	}
	if len(g.Log) >= limits.Revisions {
		return TooManyChanges
	}
	return nil
}

// CheckNote returns a refusal if a note is too long.
func CheckNote(note string) error {
	if utf8.RuneCountInString(note) > limits.Note {
		return NoteTooLong
	}
	return nil
}

package game

import (
	"slices"
	"time"
	"unicode/utf8"

	"amerikaner/internal/limits"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
)

// Accept decides whether a revision from a form goes into the log. It reports false, with no error, for one
// that would change nothing: a double tap, a retry, or the same round from a second phone.
// The error is ErrConflict if someone else wrote that revision first, ErrEnteredAnew if it would count
// a hand twice, and otherwise a refusal.
func (g Game) Accept(rev Revision) (isNew bool, err error) {
	if !rev.wellFormed() {
		return false, BadForm
	}
	versions := g.Versions(rev.Key)
	if isRepeat(rev, versions) {
		return false, nil
	}
	if err := g.checkContent(rev); err != nil {
		return false, err
	}
	if !g.Awaits(rev.Target()) {
		return false, ErrConflict
	}
	if len(versions) > 0 && newest(versions).SameContent(rev) {
		return false, nil
	}
	if _, replaced := g.StandIn(rev.Key); replaced && !rev.BesideStandIn {
		return false, ErrEnteredAnew
	}
	if g.hasLostItsRound(rev) {
		return false, RoundIsGone
	}
	if rev.Kind().AddsRow() {
		if err := g.checkPlace(rev); err != nil {
			return false, err
		}
	}
	if err := g.checkLaterRows(rev); err != nil {
		return false, err
	}
	if err := g.With(rev).checkSize(); err != nil {
		return false, err
	}
	return true, nil
}

// Append returns the game with those of the revisions that Accept finds new, credited to a phone at a time.
// If one is refused, none is added.
func (g Game) Append(phone tables.Phone, at time.Time, revisions ...Revision) (Game, error) {
	for _, rev := range revisions {
		rev = g.attachToEnd(rev)
		rev.Phone = phone
		rev.At = at
		isNew, err := g.Accept(rev)
		if err != nil {
			return Game{}, err
		}
		if isNew {
			g = g.With(rev.withoutStrayPlace())
		}
	}
	return g, nil
}

// CheckTyped checks what a player must give for a row of points: some points, and for an adjustment a reason.
// Accept does not ask for these, since a row from a file may lack them.
func CheckTyped(round scoring.Round) error {
	if round.Kind.HasPoints() && !slices.ContainsFunc(round.Points, func(n int) bool { return n != 0 }) {
		return scoring.NoPoints
	}
	if round.Kind == scoring.Adjustment && round.Note == "" {
		return ReasonMissing
	}
	return nil
}

func newest(versions []Revision) Revision { return versions[len(versions)-1] }

// isRepeat reports whether the log already holds a revision, given the stored versions of its key.
func isRepeat(rev Revision, versions []Revision) bool {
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
	if saysTheSame(rev, newest(versions)) {
		return true
	}
	// The row has been changed again since. A resent round is a repeat all the same, and so is a phone's own
	// resent correction. Anyone else expects the sheet to say what they sent, and must be told that it does not.
	stored := versions[rev.Number-1]
	ownCorrection := rev.Kind() == Correction && !rev.IsRestore() && rev.Phone.ID == stored.Phone.ID
	return (rev.Kind().AddsRow() || ownCorrection) && saysTheSame(rev, stored)
}

// saysTheSame is SameContent, except that a new row may differ in the cards that are noted.
func saysTheSame(rev, stored Revision) bool {
	if !rev.Kind().AddsRow() || !stored.Kind().HasRound() {
		return rev.SameContent(stored)
	}
	return SameButForCards(*rev.Round, *stored.Round)
}

func (g Game) checkContent(rev Revision) error {
	switch rev.Kind() {
	case Removal:
		return g.checkRemoval(rev.Key)
	case SetupChange:
		if err := g.checkSetup(*rev.Setup); err != nil {
			return err
		}
		return g.With(rev).Play().Check() // new rules must allow every row on the sheet
	}
	if err := g.SeatingAt(rev.Target()).Check(*rev.Round); err != nil {
		return err
	}
	return CheckNote(rev.Round.Note)
}

// checkSetup lets players be added, but keeps every seat and the seating at the start, since rows rely on them.
func (g Game) checkSetup(setup Setup) error {
	started := len(g.Log) > 0
	keepsSeats := len(setup.Players) >= len(g.Players) && slices.Equal(setup.Start().Seated, g.Start().Seated)
	if started && !keepsSeats {
		return BadForm
	}
	return setup.Check()
}

func (g Game) checkSize() error {
	if len(g.Rows) > limits.Rows {
		return TooManyRows
	}
	if len(g.Log) > limits.Revisions {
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

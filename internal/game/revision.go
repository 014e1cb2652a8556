package game

import (
	"time"

	"amerikaner/internal/tables"
	"amerikaner/scoring"
)

// Revision is one entry of the change log: a whole row, a row's removal, or a whole Setup. Kind says which.
type Revision struct {
	Key string
	// Number counts this key's revisions from 1.
	Number int
	// Before is the key of the row that a new row goes in front of. Empty is the end of the sheet. See also Moves.
	Before string
	// Round is set for a kind that HasRound, and Setup for a SetupChange.
	Round *scoring.Round
	Setup *Setup
	// Restores is the Number of the earlier revision that this one brings back, or 0.
	Restores int
	// BesideReplacement confirms that a removed round is to come back although it has been entered anew, so that both
	// count. It is not stored.
	BesideReplacement bool
	At                time.Time
	Phone             tables.Phone
}

// Kind says what a revision does to its game.
type Kind string

// The kinds of revision.
const (
	// SetupChange starts the game, or replaces its setup.
	SetupChange Kind = "setup_change"
	// NextRound adds the row that was played next, under the key that every phone expects.
	NextRound Kind = "next_round"
	// Insertion adds any other row, such as a forgotten round or an adjustment, under a random key.
	Insertion Kind = "insertion"
	// Correction replaces a row, or brings back one that was removed.
	Correction Kind = "correction"
	// Removal takes a row off the sheet.
	Removal Kind = "removal"
)

// AddsRow reports whether a revision of this kind is its row's first.
func (k Kind) AddsRow() bool { return k == NextRound || k == Insertion }

// HasRound reports whether a revision of this kind holds a row's content.
func (k Kind) HasRound() bool { return k.AddsRow() || k == Correction }

// Kind follows from what the revision holds, so it is never stored.
func (r Revision) Kind() Kind {
	switch {
	case r.Setup != nil:
		return SetupChange
	case r.Round == nil:
		return Removal
	}
	return r.Target().Kind()
}

// IsRestore reports whether the revision brings back an earlier one.
func (r Revision) IsRestore() bool { return r.Restores > 0 }

// Removal reports whether the revision takes its row off the sheet.
func (r Revision) Removal() bool { return r.Kind() == Removal }

// addsLastRow reports whether the revision puts a new row at the bottom of the sheet.
func (r Revision) addsLastRow() bool { return r.Kind().AddsRow() && r.Before == "" }

// playedInOrder reports whether the revision's row began as a NextRound, whatever has been done to it since.
func (r Revision) playedInOrder() bool { return isRoundKey(r.Key) }

// SameContent reports whether two revisions of one key say the same.
func (r Revision) SameContent(o Revision) bool {
	switch r.Kind() {
	case SetupChange:
		return o.Kind() == SetupChange && r.Setup.Equal(*o.Setup)
	case Removal:
		return o.Kind() == Removal
	}
	return o.Kind().HasRound() && r.Round.Equal(*o.Round)
}

// wellFormed reports whether the key, the number and the content go together, whatever the game.
func (r Revision) wellFormed() bool {
	switch r.Kind() {
	case SetupChange:
		return r.Key == SetupKey && r.Number >= 1 && r.Round == nil
	case Correction, Removal:
		return rowKeyPattern.MatchString(r.Key) && r.Number > 1
	}
	return rowKeyPattern.MatchString(r.Key)
}

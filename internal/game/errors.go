package game

import (
	"errors"
	"fmt"

	"amerikaner/internal/refusal"
)

var (
	// ErrNotFound is for what does not exist, and equally for what belongs to another table.
	ErrNotFound = errors.New("not found")
	// ErrConflict means that someone else changed the same thing first.
	ErrConflict = errors.New("changed by someone else")
	// ErrEnteredAnew is the conflict between a removed round and the one that has taken its place.
	ErrEnteredAnew = fmt.Errorf("entered anew: %w", ErrConflict)
	// ErrDisk means that nothing can be written until someone makes room.
	ErrDisk = errors.New("the disk is full, or the data folder cannot be written to")
	// ErrNeedsServer is for what a phone cannot do by itself.
	ErrNeedsServer = errors.New("only the server can do that")
)

// IsForbidden reports whether an error refuses something only because it comes from a guest.
func IsForbidden(err error) bool { return errors.Is(err, MembersOnly) || errors.Is(err, GuestTooLate) }

// The reasons for refusing input that are no rule of the card game.
const (
	NoteTooLong    refusal.Code = "note_too_long"
	ReasonMissing  refusal.Code = "reason_missing"
	BadDate        refusal.Code = "bad_date"
	BadDealer      refusal.Code = "bad_dealer"
	BadForm        refusal.Code = "bad_form"
	NotANumber     refusal.Code = "not_a_number"
	TooManyRows    refusal.Code = "too_many_rows"
	TooManyChanges refusal.Code = "too_many_changes"
	BadPush        refusal.Code = "bad_push"
	PushTooLarge   refusal.Code = "push_too_large"
	MembersOnly    refusal.Code = "members_only"
	GuestTooLate   refusal.Code = "not_tonights"
	GuestsDate     refusal.Code = "guests_date"
	HasAdjustment  refusal.Code = "has_adjustment"
	RoundIsGone    refusal.Code = "round_is_gone"
	MovesLater     refusal.Code = "moves_later"
	NoSuchPlace    refusal.Code = "no_such_place"
	NamesBoth      refusal.Code = "names_both"
)

package game

import (
	"errors"
	"fmt"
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

// refusedInput is what the error types for bad input have in common: Refusal, and the problems with
// rounds, rules and files.
type refusedInput interface {
	error
	RefusesInput()
}

// IsRefusal reports whether an error is the fault of what was entered, and not of the server.
func IsRefusal(err error) bool {
	_, refused := errors.AsType[refusedInput](err)
	return refused
}

// Cause names a reason for refusing input that is no rule of the card game.
type Cause string

// The causes of a Refusal.
const (
	NameMissing    Cause = "name_missing"
	NameTooLong    Cause = "name_too_long"
	NameTwice      Cause = "name_twice"
	NameTaken      Cause = "name_taken"
	NameInvisible  Cause = "name_invisible"
	NameChanged    Cause = "name_changed"
	SatTogether    Cause = "sat_together"
	NoteTooLong    Cause = "note_too_long"
	ReasonMissing  Cause = "reason_missing"
	BadDate        Cause = "bad_date"
	BadDealer      Cause = "bad_dealer"
	BadForm        Cause = "bad_form"
	BadLink        Cause = "bad_link"
	NotANumber     Cause = "not_a_number"
	TooManyPlayers Cause = "too_many_players"
	TooManyRows    Cause = "too_many_rows"
	TooManyChanges Cause = "too_many_changes"
	BadPush        Cause = "bad_push"
	PushTooLarge   Cause = "push_too_large"
	MembersOnly    Cause = "members_only"
	NotTonights    Cause = "not_tonights"
	GuestsDate     Cause = "guests_date"
	HasAdjustment  Cause = "has_adjustment"
	RoundIsGone    Cause = "round_is_gone"
	MovesLater     Cause = "moves_later"
	OnlyGuestsLeft Cause = "only_guests_left"
	NotAtTheTable  Cause = "not_at_the_table"
	GameErased     Cause = "game_erased"
	PhoneIsFull    Cause = "phone_is_full"

	SeasonNameMissing Cause = "season_name_missing"
	FirstDayMissing   Cause = "first_day_missing"
	EndsBeforeStart   Cause = "ends_before_start"
	BadRanking        Cause = "bad_ranking"
	NoTotal           Cause = "no_total"
	TotalWithNoName   Cause = "total_with_no_name"
	ResultIsThere     Cause = "result_is_there"
	ResultIsInBin     Cause = "result_is_in_bin"
	ResultIsAhead     Cause = "result_is_ahead"
	TooManySeasons    Cause = "too_many_seasons"
)

// Refusal is input that cannot be stored. The views put it into words.
type Refusal struct {
	Cause Cause
	// Text is the input at fault.
	Text string
}

func (r Refusal) Error() string { return "refused: " + string(r.Cause) }

// RefusesInput makes IsRefusal true of it.
func (Refusal) RefusesInput() {}

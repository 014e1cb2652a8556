package db

import (
	"errors"
	"fmt"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

var (
	// ErrNotFound is for what does not exist, and equally for what belongs to another table.
	ErrNotFound = errors.New("not found")
	// ErrConflict means that someone else changed the same thing first.
	ErrConflict = errors.New("changed by someone else")
	// ErrDisk means that nothing can be written until someone sees to the server.
	ErrDisk = errors.New("the disk is full, or the data folder cannot be written to")
	// ErrNewer means that the database must wait for an upgrade of the program.
	ErrNewer = errors.New("the database was written by a newer version of Amerikaner; upgrade the program")
)

// resultCode is SQLite's primary result code, or 0 for any other error.
func resultCode(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code() & 0xff
	}
	return 0
}

// blameDisk marks the errors that lie with the disk as ErrDisk.
func blameDisk(err error) error {
	switch resultCode(err) {
	case sqlite3.SQLITE_FULL, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN:
		return fmt.Errorf("%w: %w", ErrDisk, err)
	}
	return err
}

// Cause names a reason for refusing input that is no rule of the card game.
type Cause string

// The causes of a Refusal.
const (
	NameMissing    Cause = "name_missing"
	NameTooLong    Cause = "name_too_long"
	NameTwice      Cause = "name_twice"
	NameTaken      Cause = "name_taken"
	SatTogether    Cause = "sat_together"
	NoteTooLong    Cause = "note_too_long"
	ReasonMissing  Cause = "reason_missing"
	BadDate        Cause = "bad_date"
	BadDealer      Cause = "bad_dealer"
	BadForm        Cause = "bad_form"
	BadLink        Cause = "bad_link"
	NotANumber     Cause = "not_a_number"
	TooManyRows    Cause = "too_many_rows"
	TooManyChanges Cause = "too_many_changes"
)

// Refusal is input that cannot be stored. The views put it into words.
type Refusal struct {
	Cause Cause
	// Text is the input at fault.
	Text string
}

func (r Refusal) Error() string { return "refused: " + string(r.Cause) }

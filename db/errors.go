package db

import (
	"errors"
	"fmt"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"amerikaner/internal/game"
)

var (
	// ErrDisk means that nothing can be written until someone sees to the server.
	ErrDisk = game.ErrDisk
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

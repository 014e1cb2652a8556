package db

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	sqlite3 "modernc.org/sqlite/lib"
)

// soundCopy copies a file that is to be restored into a scratch folder, and returns the copy's path if this program
// can serve all of it. The file itself is only read, so it may be on a read-only disk.
func soundCopy(ctx context.Context, backup, scratch string) (sound string, err error) {
	sound, err = filepath.Abs(filepath.Join(scratch, FileName))
	if err != nil {
		return "", err
	}
	err = copyWithLog(ctx, backup, sound)
	if err == nil {
		err = checkToRestore(ctx, sound)
	}
	switch resultCode(err) {
	case sqlite3.SQLITE_NOTADB:
		return "", errors.New("it is not a database; unpack it if it is packed, and import a game file or scoresheet in the app")
	case sqlite3.SQLITE_CORRUPT:
		return "", errCutShort
	}
	return sound, err
}

var errCutShort = errors.New("it is damaged or cut short; try an older backup")

// copyWithLog copies a database into one file. If it is a server's own rather than a backup, its last saves may be in
// the write-ahead log beside it.
func copyWithLog(ctx context.Context, from, to string) error {
	info, err := os.Stat(from)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return errors.New("there is no such file")
	case err != nil:
		return err
	case info.IsDir():
		return errors.New("it is a folder; name a backup in it")
	}
	if err := copyFile(from, to); err != nil {
		return err
	}
	if isBackup(to) { // a backup has no log, so one beside it belongs to another file
		return nil
	}
	if err := copyFile(from+"-wal", to+"-wal"); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	connections, err := openPool(to, "", 1)
	if err != nil {
		return err
	}
	_, err = connections.ExecContext(ctx, `PRAGMA journal_mode = DELETE`)
	return errors.Join(err, connections.Close())
}

// checkToRestore leaves the file in its format, since it may be restored to go back to an older program.
func checkToRestore(ctx context.Context, path string) error {
	known := len(migrationNames(migrationFiles))
	version, err := storedVersion(ctx, path, known)
	if err != nil {
		return err
	}
	if version <= 0 {
		return errors.New("it is empty")
	}
	if err := checkLength(ctx, path); err != nil {
		return err
	}
	if err := checkCopy(ctx, path); err != nil || version == known {
		return err
	}
	upgraded := path + ".upgraded" // its games can be read only in today's format
	if err := copyFile(path, upgraded); err != nil {
		return err
	}
	if err := applyMigrations(ctx, upgraded, migrationFiles, version); err != nil {
		return fmt.Errorf("it cannot be upgraded: %w", err)
	}
	return checkCopy(ctx, upgraded)
}

// checkLength notices a cut inside the last page, which SQLite would fill with zeros.
func checkLength(ctx context.Context, path string) error {
	length, err := fromBackup(ctx, path, func(ctx context.Context, q querier) (int64, error) {
		return first(list(ctx, q, only[int64], `SELECT page_count * page_size FROM pragma_page_count, pragma_page_size`))
	})
	if err != nil {
		return err
	}
	info, err := os.Stat(path)
	if err == nil && info.Size() < length {
		return errCutShort
	}
	return err
}

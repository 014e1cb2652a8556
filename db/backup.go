package db

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const (
	backupFolder = "backups"
	dailyPrefix  = "daily-"
)

// Backup writes a consistent copy of the database to a file, also while others write.
// It replaces an older backup there, but no other file.
func (s *Store) Backup(ctx context.Context, target string) error {
	if err := s.checkTarget(target); err != nil {
		return err
	}
	return copyDatabase(ctx, s.readers, target)
}

func (s *Store) checkTarget(target string) error {
	file, err := os.Open(target)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	start, readErr := io.ReadAll(io.LimitReader(file, 16))
	existing, statErr := file.Stat()
	live, liveErr := os.Stat(s.path)
	switch err := errors.Join(readErr, statErr, liveErr); {
	case err != nil:
		return err
	case os.SameFile(existing, live):
		return fmt.Errorf("%s is the database itself; name another file", target)
	case len(start) > 0 && !bytes.HasPrefix(start, []byte("SQLite format 3")):
		return fmt.Errorf("%s exists and is not a backup; name another file", target)
	}
	return nil
}

// copyDatabase gives the copy its name only when it is whole and on the disk.
func copyDatabase(ctx context.Context, from *pool, target string) (err error) {
	partial := target + "." + rand.Text()[:6] + ".partial"
	// Made here, so that it is private: it holds the cookie key and every link. VACUUM INTO takes an empty file.
	file, err := os.OpenFile(partial, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(partial) }()
	absolute, err := filepath.Abs(partial) // a name that starts with "file:" would be read as a URI
	if err == nil {
		_, err = from.ExecContext(ctx, `VACUUM INTO ?`, absolute)
	}
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		return fmt.Errorf("write %s: %w", target, err)
	}
	return os.Rename(partial, target)
}

func backupPath(database, name string) (string, error) {
	folder := filepath.Join(filepath.Dir(database), backupFolder)
	return filepath.Join(folder, name+".db"), os.MkdirAll(folder, 0o700)
}

// DailyBackup makes today's backup unless there is one, and keeps only the newest. An empty database
// is not backed up, so that a fresh start cannot push good backups out.
func (s *Store) DailyBackup(ctx context.Context, keep int) error {
	used, err := first(list(ctx, s.readers, only[bool], `SELECT EXISTS (SELECT 1 FROM households)`))
	if err != nil || !used {
		return err
	}
	today, err := backupPath(s.path, dailyPrefix+s.now().Format(time.DateOnly))
	if err != nil {
		return err
	}
	if _, err := os.Stat(today); err == nil {
		return nil
	}
	if err := copyDatabase(ctx, s.readers, today); err != nil {
		return err
	}
	return errors.Join(pruneBackups(today, keep), s.emptyLog(ctx))
}

// pruneBackups always keeps today's, which a clock that was once wrong could make look old.
func pruneBackups(today string, keep int) error {
	folder := filepath.Dir(today)
	files, err := os.ReadDir(folder)
	for _, file := range slices.Backward(files) {
		path := filepath.Join(folder, file.Name())
		if !strings.HasPrefix(file.Name(), dailyPrefix) || path == today {
			continue
		}
		if strings.HasSuffix(path, ".db") && keep > 1 {
			keep--
		} else {
			err = errors.Join(err, os.Remove(path))
		}
	}
	return err
}

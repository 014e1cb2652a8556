package db

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"time"
)

const backupFolder = "backups"

// The files in the backup folder that the program itself has written. A name gets a number when another
// database's backup has taken it.
var (
	dailyName   = regexp.MustCompile(`^daily-\d{4}-\d\d-\d\d(_\d+)?\.db$`)
	partialName = regexp.MustCompile(`^(daily|format)-[\d_-]+\.db\.\w+\.partial$`)
)

// DailyBackup makes today's backup, anew if the database has changed since, and keeps only its own newest.
// It never replaces or removes another database's. An empty database is not backed up.
func (s *Store) DailyBackup(ctx context.Context, keep int) error {
	if err := s.removePartialBackups(); err != nil {
		return err
	}
	used, err := first(list(ctx, s.readers, only[bool], `SELECT EXISTS (SELECT 1 FROM households)`))
	if err != nil || !used {
		return err
	}
	isOwn := func(backup string) bool { return s.made(ctx, backup) }
	today, err := freeBackupPath(s.path, "daily-"+s.now().Format(time.DateOnly), isOwn)
	if err != nil {
		return err
	}
	// Set before the copy is made, so that a write during it counts.
	unchanged := s.backedUp.Swap(true)
	if _, err := os.Stat(today); err == nil && unchanged {
		return nil
	}
	if err := s.writeDailyBackup(ctx, today); err != nil {
		s.backedUp.Store(false)
		return err
	}
	return s.pruneBackups(ctx, today, keep)
}

// writeDailyBackup notes the name first, so that a crash cannot leave a backup that the database does not know.
func (s *Store) writeDailyBackup(ctx context.Context, path string) error {
	_, err := s.writer.ExecContext(ctx, `INSERT INTO backups (name) VALUES (?) ON CONFLICT DO NOTHING`, filepath.Base(path))
	if err != nil {
		return blameDisk(err)
	}
	return copyDatabase(ctx, s.readers, path)
}

// OtherBackups lists the daily backups that another database has made, or this one before it was restored to an
// earlier day. They may hold games that it lacks. The newest is last.
func (s *Store) OtherBackups(ctx context.Context) []string {
	return slices.DeleteFunc(s.backupFiles(dailyName), func(backup string) bool { return s.rotates(ctx, backup) })
}

// made reports whether this database has noted a daily backup as its own. Only such a one is ever replaced.
func (s *Store) made(ctx context.Context, backup string) bool {
	noted, err := first(list(ctx, s.readers, only[bool], `SELECT EXISTS (SELECT 1 FROM backups WHERE name = ?)`, filepath.Base(backup)))
	return err == nil && noted && s.isOwnBackup(ctx, backup)
}

// rotates reports whether a daily backup is removed once it is old enough. Besides those that the database has
// noted, that goes for its backups in format 1, which noted none.
func (s *Store) rotates(ctx context.Context, backup string) bool {
	if s.made(ctx, backup) {
		return true
	}
	version, err := storedVersion(ctx, backup, len(migrationNames(migrationFiles)))
	return err == nil && version == 1 && s.isOwnBackup(ctx, backup)
}

// pruneBackups keeps today's backup and the newest others, keep in all. Today's stays even if others have
// later dates, as after the clock has been wrong.
func (s *Store) pruneBackups(ctx context.Context, today string, keep int) error {
	others := slices.DeleteFunc(s.backupFiles(dailyName), func(backup string) bool { return backup == today || !s.rotates(ctx, backup) })
	surplus := min(max(len(others)+1-keep, 0), len(others))
	return removeFiles(others[:surplus])
}

// removePartialBackups clears away what a crash left half written.
func (s *Store) removePartialBackups() error { return removeFiles(s.backupFiles(partialName)) }

// backupFiles lists the paths in the backup folder whose names match, sorted.
func (s *Store) backupFiles(names *regexp.Regexp) []string {
	folder := filepath.Join(filepath.Dir(s.path), backupFolder)
	files, _ := os.ReadDir(folder) // there is no folder before the first backup, and any other fault shows when one is written
	var paths []string
	for _, file := range files {
		if names.MatchString(file.Name()) {
			paths = append(paths, filepath.Join(folder, file.Name()))
		}
	}
	return paths
}

func removeFiles(paths []string) error {
	var err error
	for _, path := range paths {
		err = errors.Join(err, os.Remove(path))
	}
	return err
}

// freeBackupPath is the first of NAME.db, NAME_2.db, … in the backup folder that is free, or holds one's own backup.
func freeBackupPath(database, name string, isOwn func(backup string) bool) (string, error) {
	folder := filepath.Join(filepath.Dir(database), backupFolder)
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", err
	}
	path := filepath.Join(folder, name+".db")
	for number := 2; ; number++ {
		_, err := os.Stat(path)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			return path, nil
		case err != nil:
			return "", err
		case isOwn(path):
			return path, nil
		}
		path = filepath.Join(folder, fmt.Sprintf("%s_%d.db", name, number))
	}
}

package db

import (
	"context"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
)

const backupFolder = "backups"

var dailyName = regexp.MustCompile(`^daily-\d{4}-\d\d-\d\d\.db(\.\w+\.partial)?$`)

// Backup copies the database as it is at one moment, without holding up writes.
// It replaces an older backup at the target, but no other file.
func (s *Store) Backup(ctx context.Context, target string) error {
	if err := checkTarget(target); err != nil {
		return err
	}
	return copyDatabase(ctx, s.readers, target)
}

// checkTarget refuses to overwrite anything but a backup. The SQLite header tells a backup from a served
// database, since only the served one is in WAL mode.
func checkTarget(target string) error {
	const writeVersionAt, walMode, applicationIDAt, headerSize = 18, 2, 68, 100
	if _, err := os.Stat(filepath.Dir(target)); err != nil {
		return fmt.Errorf("there is no folder %s", filepath.Dir(target))
	}
	if info, err := os.Stat(target); err == nil && info.IsDir() {
		return fmt.Errorf("%s is a folder; name a file in it, such as %s", target, filepath.Join(target, FileName))
	}
	file, err := os.Open(target)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	header, err := io.ReadAll(io.LimitReader(file, headerSize))
	switch {
	case err != nil:
		return err
	case len(header) == 0:
		return nil
	case len(header) < headerSize || binary.BigEndian.Uint32(header[applicationIDAt:]) != applicationID:
		return fmt.Errorf("%s exists and is not a backup; name another file", target)
	case header[writeVersionAt] == walMode:
		return fmt.Errorf("%s is a server's own database; name another file", target)
	}
	return nil
}

// copyDatabase gives the copy its name only when it is whole and on the disk.
func copyDatabase(ctx context.Context, from *pool, target string) error {
	partial := target + "." + rand.Text()[:6] + ".partial"
	// Create the file before SQLite does, so that only its owner can read the cookie key and the links in it.
	// VACUUM INTO accepts a file that exists if it is empty.
	file, err := os.OpenFile(partial, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(partial) }()
	absolute, err := filepath.Abs(partial) // a name that starts with "file:" would be read as a URI
	if err == nil {
		_, err = from.ExecContext(ctx, `VACUUM INTO ?`, absolute)
	}
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return fmt.Errorf("write %s: %w", target, err)
	}
	return os.Rename(partial, target)
}

func backupPath(database, name string) (string, error) {
	folder := filepath.Join(filepath.Dir(database), backupFolder)
	return filepath.Join(folder, name+".db"), os.MkdirAll(folder, 0o700)
}

// DailyBackup makes today's backup, anew if the database has changed since, and keeps only the newest. An empty database
// is not backed up, so that a fresh start cannot push good backups out.
func (s *Store) DailyBackup(ctx context.Context, keep int) error {
	used, err := first(list(ctx, s.readers, only[bool], `SELECT EXISTS (SELECT 1 FROM households)`))
	if err != nil || !used {
		return err
	}
	today, err := backupPath(s.path, "daily-"+s.now().Format(time.DateOnly))
	if err != nil {
		return err
	}
	if made, err := os.Stat(today); err == nil && !s.lastWrite().After(made.ModTime()) {
		return nil
	}
	if err := copyDatabase(ctx, s.readers, today); err != nil {
		return err
	}
	return errors.Join(pruneBackups(today, keep), s.clearWAL(ctx))
}

func (s *Store) lastWrite() time.Time { return time.Unix(0, s.writtenAt.Load()) }

// pruneBackups keeps today's backup and the newest others, keep in all. Today's stays even if others have
// later dates, as after the clock has been wrong. It also removes what a crash left half written on other days.
func pruneBackups(today string, keep int) error {
	folder := filepath.Dir(today)
	files, err := os.ReadDir(folder)
	kept := 1 // today's
	for _, file := range slices.Backward(files) {
		path := filepath.Join(folder, file.Name())
		if !dailyName.MatchString(file.Name()) || strings.HasPrefix(path, today) {
			continue
		}
		if kept < keep && !strings.HasSuffix(path, ".partial") {
			kept++
			continue
		}
		err = errors.Join(err, os.Remove(path))
	}
	return err
}

package db

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// CopyBackup copies the newest daily backup to another folder, unless it is there already. It then removes old copies
// by the rule for daily backups. It replaces and removes only files that this database has put there.
//
// The folder may be on a share that hangs. So SQLite never opens a file in it, and no connection is held meanwhile.
// The copy is checked by reading it back: it must have the same bytes as the backup, which has passed checkCopy.
func (s *Store) CopyBackup(ctx context.Context, folder string, keep int) error {
	newest := s.newestBackup(ctx, "*")
	if newest == "" {
		return nil
	}
	if err := removePartialBackups(folder); err != nil {
		return err
	}
	copied, err := s.writeCopy(ctx, newest, folder)
	if err != nil {
		return err
	}
	return s.pruneCopies(ctx, copied, keep)
}

// LastGoodCopy is when CopyBackup last wrote a sound backup to a folder, which need not be there now.
// It is zero if it never has.
func (s *Store) LastGoodCopy(ctx context.Context, folder string) time.Time {
	copiedAt, err := first(list(ctx, s.readers, only[int64], `
		SELECT copied_at FROM backup_copies WHERE folder = ? AND name GLOB 'daily-*' AND copied_at IS NOT NULL
		ORDER BY copied_at DESC LIMIT 1`, folder))
	if err != nil {
		return time.Time{}
	}
	return time.UnixMilli(copiedAt)
}

// writeCopy notes the checksum first, so that a crash cannot leave a copy that the database does not know.
func (s *Store) writeCopy(ctx context.Context, backup, folder string) (copied string, err error) {
	source, err := os.Open(backup) // only once, since the hour's backup may take its name meanwhile
	if err != nil {
		return "", err
	}
	defer func() { _ = source.Close() }()
	sum, err := checksum(source)
	if err != nil {
		return "", err
	}
	isThere := false
	copied, err = freePath(folder, withoutNumber(backup), func(path string) bool {
		found := fileChecksum(path)
		isThere = found == sum
		return isThere || s.wroteCopy(ctx, path, found)
	})
	if err != nil {
		return "", err
	}
	name := filepath.Base(copied)
	if err := s.noteCopy(ctx, `INSERT OR IGNORE INTO backup_copies (name, checksum, folder) VALUES (?, ?, ?)`, name, sum, folder); err != nil {
		return "", err
	}
	if !isThere {
		if err := copyAndReadBack(source, copied, sum); err != nil {
			return "", err
		}
	}
	return copied, s.noteCopy(ctx, `
		UPDATE backup_copies SET copied_at = ? WHERE name = ? AND checksum = ? AND folder = ? AND copied_at IS NULL`,
		s.now().UnixMilli(), name, sum, folder)
}

// noteCopy does not go through write, since this is no change that needs a backup.
func (s *Store) noteCopy(ctx context.Context, query string, args ...any) error {
	_, err := s.writer.ExecContext(ctx, query, args...)
	s.idle.Reset(idleAfter)
	return blameDisk(err)
}

func copyAndReadBack(source *os.File, target, sum string) error {
	if _, err := source.Seek(0, io.SeekStart); err != nil {
		return err
	}
	return replaceFile(target, func(partial string) error {
		if err := fillFile(partial, source); err != nil {
			return err
		}
		if fileChecksum(partial) != sum {
			return errors.New("the copy could not be read back as it was written")
		}
		return nil
	})
}

// pruneCopies reads only the files that it is about to remove. While the newest is damaged, the sound ones all stay.
func (s *Store) pruneCopies(ctx context.Context, newest string, keep int) error {
	names := dailyName
	if damagedName.MatchString(filepath.Base(newest)) {
		names = damagedName
	}
	noted, err := list(ctx, s.readers, only[string], `SELECT DISTINCT name FROM backup_copies`)
	if err != nil {
		return err
	}
	copies := backupFiles(filepath.Dir(newest), names)
	copies = slices.DeleteFunc(copies, func(path string) bool { return !slices.Contains(noted, filepath.Base(path)) })
	surplus := surplusBackups(copies, newest, keep)
	return removeFiles(slices.DeleteFunc(surplus, func(path string) bool { return !s.wroteCopy(ctx, path, fileChecksum(path)) }))
}

// wroteCopy reports whether this database has written a copy with that name and checksum.
func (s *Store) wroteCopy(ctx context.Context, path, sum string) bool {
	noted, err := first(list(ctx, s.readers, only[bool],
		`SELECT EXISTS (SELECT 1 FROM backup_copies WHERE name = ? AND checksum = ?)`, filepath.Base(path), sum))
	return err == nil && noted
}

// withoutNumber is daily-2026-03-14 for both daily-2026-03-14.db and daily-2026-03-14_2.db.
func withoutNumber(backup string) string {
	name, _, _ := strings.Cut(strings.TrimSuffix(filepath.Base(backup), ".db"), "_")
	return name
}

// fileChecksum is empty for a file that cannot be read.
func fileChecksum(path string) string {
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer func() { _ = file.Close() }()
	sum, _ := checksum(file)
	return sum
}

func checksum(content io.Reader) (string, error) {
	hash := sha256.New()
	if _, err := io.Copy(hash, content); err != nil {
		return "", err
	}
	return hex.EncodeToString(hash.Sum(nil)), nil
}

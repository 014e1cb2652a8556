package db

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Backup copies the database as it is at one moment, without holding up writes.
// It replaces an older backup of this database at the target, but no other file, and not with a copy that is damaged.
func (s *Store) Backup(ctx context.Context, target string) error {
	if err := checkTarget(target); err != nil {
		return err
	}
	absolute, err := filepath.Abs(target)
	if err != nil {
		return err
	}
	replaces := isBackup(target)
	if replaces && !s.isOwnBackup(ctx, absolute) {
		return fmt.Errorf("%s is a backup of another database; name another file", target)
	}
	return copyDatabase(ctx, s.readers, target, func(ctx context.Context, copied string) error {
		err := checkCopy(ctx, copied)
		switch {
		case !isDamage(err):
			return err
		case replaces:
			return fmt.Errorf("%w, so the older backup is left as it is; name another file", err)
		}
		s.readers.aside.log.Error("the backup holds damage", "error", err)
		return nil
	})
}

func isBackup(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Size() > 0 && checkTarget(path) == nil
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

// copyDatabase gives the copy its name only when it is whole and on the disk, and has passed a check.
func copyDatabase(ctx context.Context, from *pool, target string, check copyCheck) error {
	return replaceFile(target, func(partial string) error {
		absolute, err := filepath.Abs(partial) // a name that starts with "file:" would be read as a URI
		if err != nil {
			return err
		}
		if _, err := from.ExecContext(ctx, `VACUUM INTO ?`, absolute); err != nil {
			return err
		}
		if err := markAsCopy(ctx, absolute); err != nil {
			return err
		}
		return check(ctx, absolute)
	})
}

type copyCheck func(ctx context.Context, copied string) error

// checkAllowingDamage is the check for a copy that does not replace a good backup. It must open, but may hold the
// damage that the database has.
func checkAllowingDamage(ctx context.Context, copied string) error {
	if err := checkCopy(ctx, copied); !isDamage(err) {
		return err
	}
	return nil
}

// isOwnBackup reports whether a backup was made from this database, at any time. The cookie key tells, since each
// database draws its own. A file that cannot be read is not its own.
func (s *Store) isOwnBackup(ctx context.Context, backup string) bool {
	own, err := storedCookieKey(ctx, s.readers)
	if err != nil {
		return false
	}
	copied, err := fromBackup(ctx, backup, storedCookieKey)
	return err == nil && bytes.Equal(own, copied)
}

// fromBackup opens a backup to read one thing from it.
func fromBackup[T any](ctx context.Context, backup string, read func(context.Context, querier) (T, error)) (found T, err error) {
	connections, err := openPool(backup, readerOptions, 1)
	if err != nil {
		return found, err
	}
	defer func() { _ = connections.Close() }()
	return read(ctx, connections)
}

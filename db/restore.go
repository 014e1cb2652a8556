package db

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// Restore makes a backup the database of a data folder, which it makes if need be. It moves the database that was
// there to a new folder inside, and returns that folder's path, or "" if there was no database.
// It changes nothing if the backup is not sound, or a server is running.
func Restore(ctx context.Context, dir, backup string, now time.Time) (keptIn string, err error) {
	scratch, err := os.MkdirTemp("", "amerikaner-restore")
	if err != nil {
		return "", err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	sound, err := soundCopy(ctx, backup, scratch)
	if err != nil {
		return "", fmt.Errorf("%s cannot be restored: %w", backup, err)
	}
	if err := makeDataFolder(dir); err != nil {
		return "", fmt.Errorf("make the data folder: %w", err)
	}
	lock, err := lockFolder(dir)
	if errors.Is(err, errRunning) {
		return "", fmt.Errorf("the server is running on %s; stop it first", dir)
	}
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, lock.Unlock()) }()
	if err := inheritOwner(lock.Path()); err != nil {
		return "", err
	}
	if err := addRevocations(dir, revocationsBeside(ctx, backup, sound)); err != nil {
		return "", err
	}
	err = replaceFile(filepath.Join(dir, FileName), func(partial string) error {
		if err := errors.Join(copyFile(sound, partial), inheritOwner(partial), ctx.Err()); err != nil {
			return err
		}
		keptIn, err = moveDatabaseAside(dir, now)
		return err
	})
	return keptIn, err
}

// makeDataFolder is os.MkdirAll, but each new folder gets the owner of the one above it.
func makeDataFolder(dir string) error {
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	dir = filepath.Clean(dir)
	parent := filepath.Dir(dir)
	if target, err := os.Readlink(dir); err == nil { // as systemd's /var/lib/amerikaner, which outlives the folder
		if !filepath.IsAbs(target) {
			target = filepath.Join(parent, target)
		}
		return makeDataFolder(target)
	}
	if parent != dir {
		if err := makeDataFolder(parent); err != nil {
			return err
		}
	}
	if err := os.Mkdir(dir, 0o700); err != nil {
		return err
	}
	return inheritOwner(dir)
}

// moveDatabaseAside does not open the database, which may be damaged. SQLite's files beside it go along, since they
// may hold its last saves, and would ruin the database that takes its name.
func moveDatabaseAside(dir string, now time.Time) (keptIn string, err error) {
	names := slices.DeleteFunc([]string{FileName + "-wal", FileName + "-shm", FileName + "-journal", FileName}, func(name string) bool {
		_, err := os.Lstat(filepath.Join(dir, name))
		return errors.Is(err, fs.ErrNotExist)
	})
	if len(names) == 0 {
		return "", nil
	}
	keptIn, err = os.MkdirTemp(dir, "replaced-"+now.Format(time.DateOnly)+"-")
	if err != nil {
		return "", err
	}
	if err := inheritOwner(keptIn); err != nil {
		return "", errors.Join(err, os.Remove(keptIn))
	}
	for i, name := range names {
		if err := os.Rename(filepath.Join(dir, name), filepath.Join(keptIn, name)); err != nil {
			for _, moved := range names[:i] {
				err = errors.Join(err, os.Rename(filepath.Join(keptIn, moved), filepath.Join(dir, moved)))
			}
			return "", errors.Join(err, os.Remove(keptIn))
		}
	}
	return keptIn, syncFolder(keptIn)
}

// revocationsBeside gathers who has been shut out, from the same database's daily backups in the folder of a backup.
// Say that Ola's phone was removed on Tuesday, the disk died on Friday, and Monday's backup is restored from a stick.
// The revokedFile died with the disk, but Tuesday's backup on the stick still keeps the phone out.
func revocationsBeside(ctx context.Context, backup, sound string) []revocation {
	key, keyErr := fromBackup(ctx, sound, storedCookieKey)
	folder, folderErr := filepath.Abs(filepath.Dir(backup))
	if keyErr != nil || folderErr != nil {
		return nil
	}
	var revocations []revocation
	for _, other := range DailyBackupsIn(folder) {
		if otherKey, _ := fromBackup(ctx, other, storedCookieKey); slices.Equal(key, otherKey) {
			found, _ := fromBackup(ctx, other, listRevocations) // it may be damaged, or from before there were any
			revocations = append(revocations, found...)
		}
	}
	return revocations
}

// addRevocations adds to a data folder's revokedFile, for the next start to apply. It makes the file even if there are
// none, so that a backup in an old format is not taken for an upgrade.
func addRevocations(dir string, revocations []revocation) error {
	path := filepath.Join(dir, revokedName)
	file, _, err := readRevoked(path)
	if err != nil {
		return err
	}
	listed := map[string]bool{}
	for _, r := range file.Revocations {
		listed[r.ID] = true
	}
	for _, r := range revocations {
		if !listed[r.ID] {
			listed[r.ID] = true
			file.Revocations = append(file.Revocations, r)
		}
	}
	content, err := json.Marshal(file)
	if err != nil {
		return err
	}
	return replaceFile(path, func(partial string) error {
		return errors.Join(os.WriteFile(partial, content, 0o600), inheritOwner(partial))
	})
}

package db

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"syscall"

	"github.com/gofrs/flock"
)

var errRunning = errors.New("another server is already running")

// lockFolder keeps other servers out of a data folder. The system lets go of the lock if the program crashes.
func lockFolder(dir string) (*flock.Flock, error) {
	lock := flock.New(filepath.Join(dir, "server.lock"))
	locked, err := lock.TryLock()
	if err != nil {
		return nil, fmt.Errorf("lock the data folder: %w", err)
	}
	if !locked {
		return nil, fmt.Errorf("%w on %s; stop it, or choose another folder with --data", errRunning, dir)
	}
	return lock, nil
}

// replaceFile has write fill an empty file, which gets the target's name only when it is whole and on the disk.
// Only its owner can read it.
func replaceFile(target string, write func(partial string) error) error {
	partial := target + "." + rand.Text()[:6] + ".partial"
	file, err := os.OpenFile(partial, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(partial) }()
	if err := errors.Join(write(partial), file.Sync(), file.Close()); err != nil {
		return fmt.Errorf("write %s: %w", target, err)
	}
	if err := os.Rename(partial, target); err != nil {
		return err
	}
	return syncFolder(filepath.Dir(target))
}

// saveJSON replaces a file with a value as JSON. A failure to write is ErrDisk.
func saveJSON(target string, value any) error {
	content, err := json.Marshal(value)
	if err != nil {
		return err
	}
	err = replaceFile(target, func(partial string) error { return os.WriteFile(partial, content, 0o600) })
	if err != nil {
		return fmt.Errorf("%w: %w", ErrDisk, err)
	}
	return nil
}

// fillFile writes all that a reader has to a file, and waits until it is on the disk.
func fillFile(path string, from io.Reader) error {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_TRUNC|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, from)
	return errors.Join(err, file.Sync(), file.Close())
}

func copyFile(from, to string) error {
	file, err := os.Open(from)
	if err != nil {
		return err
	}
	return errors.Join(fillFile(to, file), file.Close())
}

// syncFolder makes the names in a folder survive a power cut. Windows and some network drives have no way to.
func syncFolder(dir string) error {
	if runtime.GOOS == "windows" {
		return nil
	}
	folder, err := os.Open(dir)
	if err != nil {
		return err
	}
	err = folder.Sync()
	if errors.Is(err, errors.ErrUnsupported) || errors.Is(err, syscall.EINVAL) {
		err = nil
	}
	return errors.Join(err, folder.Close())
}

package db

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// downloadFolders is the pattern for the folders in the data folder that hold a Download.
const downloadFolders = "download.*.partial"

// Download is a backup that is erased when it is closed.
type Download struct{ *os.File }

// OpenBackup makes and checks a backup as Backup does, and opens it to be read.
func (s *Store) OpenBackup(ctx context.Context) (*Download, error) {
	// Not in the system's folder for temporary files, which may be in memory.
	folder, err := os.MkdirTemp(filepath.Dir(s.path), downloadFolders)
	if err != nil {
		return nil, errors.Join(ErrDisk, err)
	}
	path := filepath.Join(folder, FileName)
	if err := s.Backup(ctx, path); err != nil {
		return nil, errors.Join(blameDisk(err), os.RemoveAll(folder))
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(folder))
	}
	return &Download{file}, nil
}

// Close erases the backup.
func (d *Download) Close() error {
	return errors.Join(d.File.Close(), os.RemoveAll(filepath.Dir(d.Name())))
}

// removeDownloads clears away those that a crash has left. It ignores a failure, since a server must start anyway.
func (s *Store) removeDownloads() {
	data := filepath.Dir(s.path)
	folders, _ := fs.Glob(os.DirFS(data), downloadFolders)
	for _, folder := range folders {
		_ = os.RemoveAll(filepath.Join(data, folder))
	}
}

//go:build unix

package db

import (
	"os"
	"path/filepath"
	"syscall"
)

// inheritOwner gives a file that root has made the owner of its folder, so that the server can use it after sudo.
// In a folder that root owns and lets the server write in, the database tells who the server is.
func inheritOwner(path string) error {
	if os.Geteuid() != 0 {
		return nil
	}
	folder, err := os.Stat(filepath.Dir(path))
	if err != nil {
		return err
	}
	owner := folder.Sys().(*syscall.Stat_t)
	if database, err := os.Stat(filepath.Join(filepath.Dir(path), FileName)); err == nil && owner.Uid == 0 {
		owner = database.Sys().(*syscall.Stat_t)
	}
	return os.Lchown(path, int(owner.Uid), int(owner.Gid))
}

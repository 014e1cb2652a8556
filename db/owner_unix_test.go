//go:build unix

package db

import (
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

// Only root can give a file away. For anyone else, this shows only that the folder behind a link is made again.
func TestARestoreWithSudoLeavesAllToTheFoldersOwner(t *testing.T) {
	t.Parallel()
	store, _ := openWithAGame(t, time.Now)
	home, user := t.TempDir(), os.Geteuid()
	if user == 0 {
		user = 1234
		must(t, os.Chown(home, user, user))
	}
	link := filepath.Join(home, "amerikaner")
	must(t, os.Symlink("private/amerikaner", link))
	for range 2 {
		_, err := Restore(t.Context(), link, backupOf(t, store), time.Now())
		must(t, err)
	}
	must(t, filepath.Walk(filepath.Join(home, "private"), func(path string, info fs.FileInfo, err error) error {
		if err == nil && int(info.Sys().(*syscall.Stat_t).Uid) != user {
			t.Errorf("%s has another owner", path)
		}
		return err
	}))
}

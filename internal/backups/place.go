package backups

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/shirou/gopsutil/v4/disk"

	"amerikaner/db"
)

// A stick or a share that is not mounted leaves an empty folder, which looks just like a new one. So the second place
// gets a label with a random ID when it is first used, and the data folder gets a note of that label.
const (
	labelName = "amerikaner-backups.txt"
	labelText = "Amerikaner writes backups here only while this file is here. Its ID is %s.\n"
	noteName  = "backup-dir.txt"
)

var errMissing = errors.New("missing")

// findPlace is errMissing unless backups may be written to the second place. It never makes the folder.
func (k *Keeper) findPlace(ctx context.Context) error {
	folder, data := k.options.SecondPlace, filepath.Dir(k.store.BackupFolder())
	if info, err := os.Stat(folder); err != nil || !info.IsDir() {
		return fmt.Errorf("%s is %w: %s", folder, errMissing, whyNoFolder(err))
	}
	note, err := os.ReadFile(filepath.Join(data, noteName))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	label, err := os.ReadFile(filepath.Join(folder, labelName))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	labelledByHand := err == nil && len(label) == 0
	notedFolder, notedLabel, _ := strings.Cut(string(note), "\n")
	switch {
	case notedFolder == folder && notedLabel == string(label) && len(label) > 0:
		return nil
	case notedFolder != folder, labelledByHand, isMountedDisk(folder, data):
		return k.takeIntoUse(ctx, data, string(label))
	}
	return fmt.Errorf("%s is %w: it is not the folder that was there before. Mount the disk, or if this is a new place, put an empty file named %s in it",
		folder, errMissing, labelName)
}

func whyNoFolder(err error) string {
	switch {
	case err == nil:
		return "that is a file, not a folder"
	case errors.Is(err, fs.ErrNotExist):
		return "there is no such folder. Mount the disk, or make the folder"
	}
	return err.Error()
}

// takeIntoUse keeps a label that the place has, since another data folder may have a note of it.
func (k *Keeper) takeIntoUse(ctx context.Context, data, label string) error {
	folder := k.options.SecondPlace
	k.mentionBackupsToRestore(ctx, data)
	if label == "" {
		label = fmt.Sprintf(labelText, rand.Text())
		if err := writeToDisk(filepath.Join(folder, labelName), label); err != nil {
			// Such a folder is most likely a mount point that belongs to root, so it is worth looking again soon.
			return fmt.Errorf("%s is %w, or may not be written to: %w", folder, errMissing, err)
		}
	}
	if diskSize(folder) == diskSize(data) {
		k.options.Log.Warn("--backup-dir seems to be on the same disk as the games; if it is for a stick or a share, mount that", "folder", folder)
	}
	return writeToDisk(filepath.Join(data, noteName), folder+"\n"+label)
}

// mentionBackupsToRestore is for a server that starts empty, since its data folder has been lost.
func (k *Keeper) mentionBackupsToRestore(ctx context.Context, data string) {
	found := db.DailyBackupsIn(k.options.SecondPlace)
	if len(found) == 0 {
		return
	}
	if tables, err := k.store.AllTables(ctx); err == nil && len(tables) == 0 {
		k.options.Log.Warn("this server has no games, but there are backups; to get the games back, stop it and restore the newest",
			"command", fmt.Sprintf("amerikaner restore --data %s %s", data, found[len(found)-1]))
	}
}

// isMountedDisk reports whether a disk of its own is mounted on a folder, as when one stick has taken another's place.
// In a container the folder is always a mount, so it is compared with the data folder too.
func isMountedDisk(folder, data string) bool {
	folder, err := filepath.EvalSymlinks(folder)
	size := diskSize(folder)
	return err == nil && size > 0 && size != diskSize(filepath.Dir(folder)) && size != diskSize(data)
}

// diskSize tells disks apart, on every system and also from inside a container. It is 0 if it is not known.
func diskSize(folder string) uint64 {
	usage, err := disk.Usage(folder)
	if err != nil {
		return 0
	}
	return usage.Total
}

// writeToDisk writes a small file that anyone may read, since systemd can give the server another user ID.
// The old content stays if the disk is full.
func writeToDisk(path, content string) error {
	partial := path + ".partial"
	file, err := os.OpenFile(partial, os.O_CREATE|os.O_TRUNC|os.O_WRONLY, 0o644)
	if err != nil {
		return err
	}
	_, err = file.WriteString(content)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return errors.Join(err, os.Remove(partial))
	}
	return os.Rename(partial, path)
}

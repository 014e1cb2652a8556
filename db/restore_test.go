package db

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/tables"
)

func backupOf(t *testing.T, store *Store) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "backup.db")
	must(t, store.Backup(t.Context(), path))
	return path
}

// restoreAndOpen restores a file in a folder, and starts as a server would.
func restoreAndOpen(t *testing.T, dir, backup string) (store *Store, keptIn string) {
	t.Helper()
	keptIn, err := Restore(t.Context(), dir, backup, time.Now())
	must(t, err)
	store, err = Open(t.Context(), dir, time.Now)
	must(t, err)
	t.Cleanup(func() { _ = store.Close() })
	return store, keptIn
}

func countTables(t *testing.T, store *Store) int {
	t.Helper()
	all, err := store.AllTables(t.Context())
	must(t, err)
	return len(all)
}

func TestAFileThatIsNotSoundChangesNothing(t *testing.T) {
	t.Parallel()
	store, dir := openWithAGame(t, time.Now)
	sound, err := os.ReadFile(backupOf(t, store))
	must(t, errors.Join(err, store.Close()))
	before := filesIn(t, dir)
	fileWith := func(content []byte, statements string) string {
		path := filepath.Join(t.TempDir(), "file.db")
		must(t, os.WriteFile(path, content, 0o600))
		if statements != "" {
			connections, err := openPool(path, "", 1)
			must(t, err)
			_, err = connections.ExecContext(t.Context(), statements)
			must(t, errors.Join(err, connections.Close()))
		}
		return path
	}
	released, err := os.ReadFile("../internal/cli/testdata/released/format-8/" + FileName)
	must(t, err)

	for _, tc := range []struct{ name, path, want string }{
		{"a misspelt name", filepath.Join(dir, "bakup.db"), "no such file"},
		{"a folder", dir, "it is a folder"},
		{"an empty file", fileWith(nil, ""), "it is empty"},
		{"an export", fileWith([]byte(strings.Repeat(`{"games": []}`, 50)), ""), "not a database"},
		{"half a backup", fileWith(sound[:len(sound)/2], ""), "cut short"},
		{"all but the last byte", fileWith(sound[:len(sound)-1], ""), "cut short"},
		{"a damaged game", fileWith(damageEveryGame(sound), ""), "damaged"},
		{"a damaged game in an old format", fileWith(damageEveryGame(released), ""), "damaged"},
		{"recipes", fileWith(nil, "CREATE TABLE recipes (name); PRAGMA user_version = 999"), "another program's"},
		{"a newer format", fileWith(sound, "PRAGMA user_version = 999"), "newer version"},
	} {
		gone := filepath.Join(dir, "gone")
		for _, data := range []string{dir, gone} {
			if _, err := Restore(t.Context(), data, tc.path, time.Now()); err == nil || !strings.Contains(err.Error(), tc.want) {
				t.Errorf("%s: %v", tc.name, err)
			}
		}
		if _, err := os.Stat(gone); !errors.Is(err, fs.ErrNotExist) || !maps.Equal(filesIn(t, dir), before) {
			t.Fatalf("%s changed the data folder", tc.name)
		}
	}
}

func TestARestoreKeepsWhatItReplacesWithItsLog(t *testing.T) {
	t.Parallel()
	store, dir := openWithAGame(t, time.Now)
	backup := backupOf(t, store)
	must(t, store.AddTable(t.Context(), "phone", "Hytta"))
	store.idle.Stop()
	crashed := t.TempDir()
	for _, name := range []string{FileName, FileName + "-wal", revokedName} {
		must(t, copyFile(filepath.Join(dir, name), filepath.Join(crashed, name)))
	}

	restored, keptIn := restoreAndOpen(t, crashed, backup)
	if countTables(t, restored) != 1 || restored.LinksWereReplaced() {
		t.Errorf("the restored database has %d tables, or new links", countTables(t, restored))
	}
	must(t, restored.Close())
	kept := filesIn(t, keptIn)
	if undone, _ := restoreAndOpen(t, crashed, filepath.Join(keptIn, FileName)); countTables(t, undone) != 2 {
		t.Error("the table that was only in the log is lost")
	}
	if !maps.Equal(filesIn(t, keptIn), kept) {
		t.Error("the file that was restored from has changed")
	}
}

func TestADamagedDatabaseIsReplacedAndKept(t *testing.T) {
	t.Parallel()
	store, _ := openWithAGame(t, time.Now)
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, FileName), []byte("rubbish"), 0o600))
	restored, keptIn := restoreAndOpen(t, dir, backupOf(t, store))
	if countTables(t, restored) != 1 || filesIn(t, keptIn)[FileName] != "rubbish" {
		t.Errorf("kept %v", filesIn(t, keptIn))
	}
}

func TestALogBesideABackupIsNotTakenForItsOwn(t *testing.T) {
	t.Parallel()
	store, _ := openWithAGame(t, time.Now)
	backup := backupOf(t, store)
	must(t, store.AddTable(t.Context(), "phone", "Hytta"))
	must(t, copyFile(store.path+"-wal", backup+"-wal"))
	if restored, _ := restoreAndOpen(t, t.TempDir(), backup); countTables(t, restored) != 1 {
		t.Error("the log was applied")
	}
}

func TestAnOldCopyFromTheStickLetsNoRemovedPhoneBackIn(t *testing.T) {
	t.Parallel()
	today := game.Day("2026-03-09")
	store, _ := openWithAGame(t, func() time.Time { return today })
	stick := t.TempDir()
	links, err := store.Links(t.Context(), 1)
	must(t, err)
	must(t, store.Join(t.Context(), "lost", links.Invite, "Ola"))
	playAndCopy(t, store, stick, 5)
	today = today.AddDate(0, 0, 1)
	anne, annesErr := store.PhoneFor(t.Context(), "phone", tables.CurrentTable)
	ola, olasErr := store.PhoneFor(t.Context(), "lost", tables.CurrentTable)
	must(t, errors.Join(annesErr, olasErr, store.RemovePhone(t.Context(), anne, ola.ID)))
	playAndCopy(t, store, stick, 5)

	restored, keptIn := restoreAndOpen(t, filepath.Join(t.TempDir(), "new", "disk"), filepath.Join(stick, "daily-2026-03-09.db"))
	phones, err := restored.Phones(t.Context(), 1)
	must(t, err)
	if len(phones) != 1 || phones[0].ID != anne.ID || !restored.LinksWereReplaced() || keptIn != "" {
		t.Errorf("the phones are %v, the links are as they were, or it kept %q", phones, keptIn)
	}
}

func TestABackupInAnOldFormatIsNotTakenForAnUpgrade(t *testing.T) {
	t.Parallel()
	for _, format := range []string{"format-1", "format-8"} {
		restored, _ := restoreAndOpen(t, t.TempDir(), filepath.Join("../internal/cli/testdata/released", format, FileName))
		if !restored.LinksWereReplaced() {
			t.Errorf("%s: the old links still work", format)
		}
	}
}

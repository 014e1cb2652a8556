package db

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"amerikaner/internal/game"
)

// reopen closes a store, lets something happen to its file, and starts again as a server would.
func reopen(t *testing.T, store *Store, meanwhile func(path string) error) *Store {
	t.Helper()
	must(t, store.Close())
	must(t, meanwhile(store.path))
	reopened, err := Open(t.Context(), filepath.Dir(store.path), store.now)
	must(t, err)
	t.Cleanup(func() { _ = reopened.Close() })
	return reopened
}

func readBackup(t *testing.T, dir, name string) []byte {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(dir, backupFolder, name))
	must(t, err)
	return content
}

func TestALostDatabasesBackupsAreNeitherReplacedNorRotatedOut(t *testing.T) {
	for how, lose := range map[string]func(string) error{"removed": os.Remove, "emptied": func(path string) error { return os.Truncate(path, 0) }} {
		today := time.Date(2026, time.March, 14, 12, 0, 0, 0, time.UTC)
		store, dir := openWithAGame(t, func() time.Time { return today })
		must(t, store.DailyBackup(t.Context(), 2))
		precious := readBackup(t, dir, "daily-2026-03-14.db")

		store = reopen(t, store, lose)
		must(t, store.StartGame(t.Context(), "phone", game.NewID(), endlessSetup("2026-03-14")))
		for range 4 {
			must(t, store.DailyBackup(t.Context(), 2))
			today = today.AddDate(0, 0, 1)
		}
		if got := backupsIn(dir); !slices.Equal(got, []string{"daily-2026-03-14.db", "daily-2026-03-16.db", "daily-2026-03-17.db"}) {
			t.Errorf("%s: kept %v", how, got)
		}
		if !bytes.Equal(readBackup(t, dir, "daily-2026-03-14.db"), precious) {
			t.Errorf("%s: the backup was replaced", how)
		}
		others := store.OtherBackups(t.Context())
		if len(others) != 1 || store.Backup(t.Context(), others[0]) == nil {
			t.Errorf("%s: %v is not known to be another's", how, others)
		}
	}
}

func TestARestoredDatabaseLeavesTheBackupsThatCameAfterIt(t *testing.T) {
	today := time.Date(2026, time.March, 14, 12, 0, 0, 0, time.UTC)
	store, dir := openWithAGame(t, func() time.Time { return today })
	must(t, store.DailyBackup(t.Context(), 5))
	today = today.AddDate(0, 0, 1)
	must(t, store.AddTable(t.Context(), "phone", "Hytta"))
	must(t, store.DailyBackup(t.Context(), 5))

	store = reopen(t, store, func(path string) error { return os.WriteFile(path, readBackup(t, dir, "daily-2026-03-14.db"), 0o600) })
	must(t, store.DailyBackup(t.Context(), 5))
	if !bytes.Contains(readBackup(t, dir, "daily-2026-03-15.db"), []byte("Hytta")) || !slices.Contains(backupsIn(dir), "daily-2026-03-15_2.db") {
		t.Errorf("the newer backup was replaced: %v", backupsIn(dir))
	}
}

func TestTheDaysBackupIsRefreshedAfterACrashAndAfterTheClockIsSetBack(t *testing.T) {
	now := time.Date(2026, time.March, 14, 20, 0, 0, 0, time.UTC)
	store, dir := openWithAGame(t, func() time.Time { return now })
	holds := func(name string) {
		t.Helper()
		must(t, store.DailyBackup(t.Context(), 1))
		if !bytes.Contains(readBackup(t, dir, "daily-2026-03-14.db"), []byte(name)) {
			t.Errorf("the backup lacks %s", name)
		}
	}
	holds("Anne")
	must(t, store.AddTable(t.Context(), "phone", "Hytta"))
	store = reopen(t, store, func(string) error { return nil }) // with no backup at the end, as in a crash
	holds("Hytta")
	now = now.Add(-5 * time.Hour)
	must(t, store.AddTable(t.Context(), "phone", "Jobben"))
	holds("Jobben")
}

func TestRestoringABackupInTheFirstFormatReplacesNoOther(t *testing.T) {
	released, err := os.ReadFile("../cli/testdata/released/format-1/" + FileName)
	must(t, err)
	dir := t.TempDir()
	must(t, os.Mkdir(filepath.Join(dir, backupFolder), 0o700))
	for _, name := range []string{FileName, "backups/format-1.db", "backups/daily-2026-03-01.db", "backups/daily-2026-03-14.db"} {
		must(t, os.WriteFile(filepath.Join(dir, name), released, 0o600))
	}
	store, err := Open(t.Context(), dir, func() time.Time { return time.Date(2026, time.March, 14, 12, 0, 0, 0, time.UTC) })
	must(t, err)
	defer func() { must(t, store.Close()) }()
	must(t, store.DailyBackup(t.Context(), 2))

	for _, name := range []string{"format-1.db", "daily-2026-03-14.db"} {
		if !bytes.Equal(readBackup(t, dir, name), released) {
			t.Errorf("%s was replaced", name)
		}
	}
	kept := backupsIn(dir)
	if !slices.Contains(kept, "format-1_2.db") || !slices.Contains(kept, "daily-2026-03-14_2.db") || slices.Contains(kept, "daily-2026-03-01.db") {
		t.Errorf("kept %v", kept)
	}
}

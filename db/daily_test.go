package db

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/tables"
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
		for range 4 {
			playAndBackUp(t, store, 2)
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
	playAndBackUp(t, store, 5)
	if !bytes.Contains(readBackup(t, dir, "daily-2026-03-15.db"), []byte("Hytta")) || !slices.Contains(backupsIn(dir), "daily-2026-03-15_2.db") {
		t.Errorf("the newer backup was replaced: %v", backupsIn(dir))
	}
}

func TestRestoringThisMorningsCopyLeavesThisEveningsBackup(t *testing.T) {
	t.Parallel()
	store, dir := openWithAGame(t, func() time.Time { return time.Date(2026, time.March, 14, 12, 0, 0, 0, time.UTC) })
	must(t, store.DailyBackup(t.Context(), 5))
	onStick := filepath.Join(t.TempDir(), "backup.db")
	must(t, store.Backup(t.Context(), onStick))
	playAndBackUp(t, store, 5)
	evening := readBackup(t, dir, "daily-2026-03-14.db")

	store = reopen(t, store, func(path string) error { return os.Rename(onStick, path) })
	for range 3 {
		playAndBackUp(t, store, 5)
	}
	if !bytes.Equal(readBackup(t, dir, "daily-2026-03-14.db"), evening) || len(store.OtherBackups(t.Context())) != 1 {
		t.Errorf("the evening's backup was replaced, or is not mentioned: %v", backupsIn(dir))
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
	released, err := os.ReadFile("../internal/cli/testdata/released/format-1/" + FileName)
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

func TestDaysWithNoChangeUseUpNoBackup(t *testing.T) {
	t.Parallel()
	today := time.Date(2026, time.April, 5, 12, 0, 0, 0, time.UTC)
	store, dir := openWithAGame(t, func() time.Time { return today })
	must(t, store.DailyBackup(t.Context(), 2))
	for range 3 { // the server is started, a phone looks at its table, and Litestream keeps count
		today = today.AddDate(0, 0, 1)
		store = reopen(t, store, func(string) error { return nil })
		must(t, store.ChooseTable(t.Context(), tables.Phone{ID: 1}))
		_, err := store.writer.ExecContext(t.Context(), `CREATE TABLE IF NOT EXISTS _litestream_seq (seq); INSERT INTO _litestream_seq VALUES (1)`)
		must(t, err)
		must(t, store.DailyBackup(t.Context(), 2))
	}
	if got := backupsIn(dir); !slices.Equal(got, []string{"daily-2026-04-05.db"}) {
		t.Errorf("kept %v", got)
	}
	must(t, os.RemoveAll(filepath.Join(dir, backupFolder)))
	must(t, store.DailyBackup(t.Context(), 2))
	if got := backupsIn(dir); !slices.Equal(got, []string{"daily-2026-04-08.db"}) {
		t.Errorf("with the last backup gone, it made %v", got)
	}
}

func TestTwelveMonthsWithAChangeKeepTheirLastBackup(t *testing.T) {
	t.Parallel()
	var today time.Time
	store, dir := openWithAGame(t, func() time.Time { return today })
	for _, day := range strings.Fields(`2024-12-24 2025-01-05 2025-01-20 2025-02-01 2025-03-01 2025-04-17 2025-04-18 2025-07-01 2025-08-01
		2025-09-01 2025-10-01 2025-11-01 2025-12-01 2026-02-01 2026-04-02 2026-04-03 2026-04-04`) {
		today = game.Day(day)
		playAndBackUp(t, store, 2)
	}
	want := "2025-01-20 2025-02-01 2025-03-01 2025-04-18 2025-07-01 2025-08-01 2025-09-01 2025-10-01 2025-11-01 2025-12-01 2026-02-01 2026-04-03 2026-04-04"
	if got := strings.NewReplacer("daily-", "", ".db", "").Replace(strings.Join(backupsIn(dir), " ")); got != want {
		t.Errorf("kept %s", got)
	}
}

func TestADamagedCopyTakesThePlaceOfNoSoundBackup(t *testing.T) {
	t.Parallel()
	today := time.Date(2026, time.March, 14, 12, 0, 0, 0, time.UTC)
	store, dir := openWithAGame(t, func() time.Time { return today })
	onStick := filepath.Join(t.TempDir(), "backup.db")
	must(t, store.Backup(t.Context(), onStick))
	must(t, store.DailyBackup(t.Context(), 1))
	sound := readBackup(t, dir, "daily-2026-03-14.db")

	store = reopen(t, store, func(path string) error {
		content, err := os.ReadFile(path)
		must(t, err)
		return os.WriteFile(path, bytes.ReplaceAll(content, []byte(`"first_dealer":0`), []byte(`"first_dealer"?0`)), 0o600)
	})
	for range 3 {
		if err := store.DailyBackup(t.Context(), 1); !errors.Is(err, game.ErrDamaged) {
			t.Errorf("the backup reports %v", err)
		}
		startGame(t, store, "phone", game.NewID(), endlessSetup("2026-03-14"))
		today = today.AddDate(0, 0, 1)
	}
	got := backupsIn(dir)
	if !slices.Equal(got, []string{"daily-2026-03-14.db", "damaged-2026-03-16.db"}) || !bytes.Equal(readBackup(t, dir, got[0]), sound) {
		t.Errorf("kept %v, or replaced the sound one", got)
	}
	if err := store.Backup(t.Context(), onStick); !errors.Is(err, game.ErrDamaged) || checkCopy(t.Context(), onStick) != nil {
		t.Errorf("the backup on the stick was replaced (%v)", err)
	}
	must(t, store.Backup(t.Context(), onStick+"2"))

	damaged, err := store.DamagedGames(t.Context(), 1)
	must(t, err)
	must(t, store.EraseDamaged(t.Context(), 1, damaged[0].ID))
	must(t, store.DailyBackup(t.Context(), 1))
	if got := backupsIn(dir); !slices.Equal(got, []string{"daily-2026-03-17.db"}) {
		t.Errorf("once the damage is gone, it keeps %v", got)
	}
}

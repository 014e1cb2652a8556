package db

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
)

func openWithAGame(t *testing.T, now func() time.Time) (store *Store, dir string) {
	t.Helper()
	dir = t.TempDir()
	store, err := Open(t.Context(), dir, now)
	must(t, err)
	t.Cleanup(func() { _ = store.Close() })
	setup := game.Setup{Players: []tables.Player{{Name: "Anne"}, {Name: "Ola"}}, Rules: scoring.Defaults(2), Date: "2026-03-14"}
	startGame(t, store, "phone", game.NewID(), setup)
	return store, dir
}

func backupsIn(dir string) []string {
	names, _ := fs.Glob(os.DirFS(filepath.Join(dir, backupFolder)), "*")
	return names
}

func TestOnlyTheNewestDailyBackupsAreKept(t *testing.T) {
	today := time.Date(2026, time.February, 26, 12, 0, 0, 0, time.UTC)
	store, dir := openWithAGame(t, func() time.Time { return today })
	_, err := backUpBeforeMigrating(t.Context(), store.path, 1)
	must(t, err)
	must(t, os.WriteFile(filepath.Join(dir, backupFolder, "daily-2020-01-01.db.gz"), nil, 0o600))
	must(t, os.WriteFile(filepath.Join(dir, backupFolder, "daily-2020-01-01.db.ABCDEF.partial"), nil, 0o600))
	for range 10 {
		playAndBackUp(t, store, 3)
		today = today.Add(12 * time.Hour)
	}
	want := []string{"daily-2020-01-01.db.gz", "daily-2026-02-28.db", "daily-2026-03-01.db", "daily-2026-03-02.db", "daily-2026-03-03.db", "format-1.db"}
	if got := backupsIn(dir); !slices.Equal(got, want) {
		t.Errorf("kept %v", got)
	}
}

func playAndBackUp(t *testing.T, store *Store, keep int) {
	t.Helper()
	startGame(t, store, "phone", game.NewID(), endlessSetup("2026-03-14"))
	must(t, store.DailyBackup(t.Context(), keep))
}

func TestTodaysBackupFollowsTheEveningsGames(t *testing.T) {
	store, dir := openWithAGame(t, time.Now)
	must(t, store.DailyBackup(t.Context(), 1))
	must(t, store.Rename(t.Context(), tables.Phone{TableID: 1}, tables.Rename{Kind: tables.ATable, Subject: 1, To: "Hytta"}))
	must(t, store.DailyBackup(t.Context(), 1))
	if backup, err := os.ReadFile(filepath.Join(dir, backupFolder, backupsIn(dir)[0])); err != nil || !bytes.Contains(backup, []byte("Hytta")) {
		t.Errorf("the backup is the morning's (%v)", err)
	}
}

func TestAnotherProgramsDatabaseIsNeitherOpenedNorReplaced(t *testing.T) {
	store, _ := openWithAGame(t, time.Now)
	other := filepath.Join(t.TempDir(), FileName)
	connections, err := openPool(other, "", 1)
	must(t, err)
	_, err = connections.ExecContext(t.Context(), "CREATE TABLE recipes (name)")
	must(t, errors.Join(err, connections.Close()))
	if _, err := Open(t.Context(), filepath.Dir(other), time.Now); err == nil || store.Backup(t.Context(), other) == nil {
		t.Error("it was taken for ours")
	}
}

func TestAMigrationIsBackedUpFirstAndIsAllOrNothing(t *testing.T) {
	store, dir := openWithAGame(t, time.Now)
	must(t, store.Close())
	scripts := fstest.MapFS{}
	for _, name := range migrationNames(migrationFiles) {
		scripts[name] = &fstest.MapFile{}
	}
	current := len(scripts)
	versionOf := func(path string) int {
		version, err := storedVersion(t.Context(), path, current+1)
		must(t, err)
		return version
	}

	scripts["migrations/999.sql"] = &fstest.MapFile{Data: []byte("DELETE FROM households")}
	if err := migrate(t.Context(), store.path, scripts); err == nil || versionOf(store.path) != current {
		t.Errorf("a migration that orphans the games went through: %v", err)
	}
	scripts["migrations/999.sql"].Data = []byte("ALTER TABLE games ADD COLUMN place TEXT")
	must(t, migrate(t.Context(), store.path, scripts))
	backups := backupsIn(dir)
	if len(backups) != 1 || versionOf(filepath.Join(dir, backupFolder, backups[0])) != current || versionOf(store.path) != current+1 {
		t.Errorf("the backups are %v", backups)
	}
}

// SQLite's own switch stands in for the file's permissions, which root ignores.
func TestAConnectionThatIsStuckReadOnlyIsReplaced(t *testing.T) {
	store, _ := openWithAGame(t, time.Now)
	_, err := store.writer.ExecContext(t.Context(), "PRAGMA query_only = on")
	must(t, err)
	_, err = store.writer.ExecContext(t.Context(), "DELETE FROM games")
	if !errors.Is(blameDisk(err), ErrDisk) {
		t.Fatalf("a write to it gives %v", err)
	}
	must(t, store.Rename(t.Context(), tables.Phone{TableID: 1}, tables.Rename{Kind: tables.ATable, Subject: 1, To: "Hytta"}))
}

func TestADownloadIsAWholeBackupAndLeavesNoFile(t *testing.T) {
	t.Parallel()
	store, dir := openWithAGame(t, time.Now)
	leftovers := func() []string {
		names, _ := fs.Glob(os.DirFS(dir), "download*")
		return names
	}
	download, err := store.OpenBackup(t.Context())
	must(t, err)
	content, err := io.ReadAll(download)
	must(t, errors.Join(err, download.Close()))
	saved := filepath.Join(t.TempDir(), "saved.db")
	must(t, os.WriteFile(saved, content, 0o600))
	must(t, checkCopy(t.Context(), saved))
	if !bytes.Contains(content, []byte("Anne")) || len(leftovers()) > 0 {
		t.Errorf("it lacks the game, or left %v", leftovers())
	}

	cutShort, err := store.OpenBackup(t.Context())
	must(t, err)
	must(t, cutShort.File.Close()) // as in a crash
	reopen(t, store, func(string) error { return nil })
	if len(leftovers()) > 0 {
		t.Errorf("after a crash it left %v", leftovers())
	}
}

package db

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/tables"
)

func TestAFolderIsServedOnceButCanBeReadMeanwhile(t *testing.T) {
	t.Parallel()
	store, dir := openWithAGame(t, time.Now)
	if _, err := Open(t.Context(), dir, time.Now); err == nil || !strings.Contains(err.Error(), "another server") {
		t.Errorf("a second server gets %v", err)
	}
	reader, err := OpenToRead(t.Context(), dir)
	must(t, err)
	must(t, reader.Close())
	reopen(t, store, func(string) error { return nil })
}

// openCopy serves a copy of one file from a new folder.
func openCopy(t *testing.T, file string) *Store {
	t.Helper()
	content, err := os.ReadFile(file)
	must(t, err)
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, FileName), content, 0o600))
	store, err := Open(t.Context(), dir, time.Now)
	must(t, err)
	t.Cleanup(func() { _ = store.Close() })
	return store
}

func TestTheFileOfAnIdleServerHoldsEveryGame(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		store, _ := openWithAGame(t, time.Now)
		longRead, err := store.readers.QueryContext(t.Context(), `SELECT id FROM games`)
		must(t, err)
		longRead.Next()
		startGame(t, store, "phone", game.NewID(), endlessSetup("2026-03-14"))
		time.Sleep(5 * time.Second)
		must(t, longRead.Err())
		must(t, longRead.Close())
		time.Sleep(5 * time.Second)

		games, err := openCopy(t, store.path).Find(t.Context(), history.Filter{Table: 1})
		if err != nil || len(games) != 2 {
			t.Errorf("the copy has %d games (%v)", len(games), err)
		}
		if wait, err := first(list(t.Context(), store.writer, only[int], `PRAGMA busy_timeout`)); wait != 5000 {
			t.Errorf("a save now waits %d ms (%v)", wait, err)
		}
	})
}

func TestAnUpgradeKeepsTheLinksButRestoringItsBackupDoesNot(t *testing.T) {
	t.Parallel()
	const released = "../internal/cli/testdata/released/format-8/"
	invite, err := os.ReadFile(released + "invite.txt")
	must(t, err)
	inviteWorks := func(store *Store) bool {
		_, err := store.Invitation(t.Context(), strings.TrimSpace(string(invite)))
		return err == nil
	}
	upgraded := openCopy(t, released+FileName)
	if !inviteWorks(upgraded) || upgraded.LinksWereReplaced() {
		t.Error("the upgrade replaced the links")
	}
	onNewDisk := openCopy(t, filepath.Join(filepath.Dir(upgraded.path), backupFolder, "format-8.db"))
	if inviteWorks(onNewDisk) || !onNewDisk.LinksWereReplaced() {
		t.Error("a restore on a new disk kept the links")
	}
	oldBackup, err := os.ReadFile(released + FileName)
	must(t, err)
	if inviteWorks(reopen(t, upgraded, func(path string) error { return os.WriteFile(path, oldBackup, 0o600) })) {
		t.Error("restoring a backup from before the upgrade kept the links")
	}
}

func TestWhoIsAskedToLookOverThePhonesAfterAnUpgrade(t *testing.T) {
	t.Parallel()
	for journal, isBackup := range map[string]bool{"WAL": false, "DELETE": true} {
		content, err := os.ReadFile("../internal/cli/testdata/released/format-8/" + FileName)
		must(t, err)
		file := filepath.Join(t.TempDir(), FileName)
		must(t, os.WriteFile(file, content, 0o600))
		older, err := openPool(file, "_journal_mode="+journal, 1)
		must(t, err)
		_, err = older.ExecContext(t.Context(), `SELECT count(*) FROM games`)
		must(t, errors.Join(err, older.Close()))

		store := openCopy(t, file)
		var newcomer tables.Phone
		must(t, store.write(t.Context(), "join", func(tx *transaction) error {
			newcomer, err = store.addPhone(t.Context(), tx, "newcomer", tables.Phone{TableID: 1})
			return err
		}))
		for _, phone := range []tables.Phone{{ID: 1, TableID: 1}, newcomer} {
			if asked, err := store.Reminders(t.Context(), phone); err != nil || (asked.Review == tables.AfterRestore) != isBackup {
				t.Errorf("from a backup: %t; phone %d is asked: %v (%v)", isBackup, phone.ID, asked, err)
			}
		}
	}
}

func TestARemovalThatMissedItsFileIsWrittenThereAtTheNextStart(t *testing.T) {
	t.Parallel()
	store, _ := openWithAGame(t, time.Now)
	backup := filepath.Join(t.TempDir(), "backup.db")
	must(t, store.Backup(t.Context(), backup))
	before, err := os.ReadFile(store.revokedPath())
	must(t, err)
	must(t, store.RemovePhone(t.Context(), tables.Phone{ID: 1, TableID: 1}, 1))

	store = reopen(t, store, func(string) error { return os.WriteFile(store.revokedPath(), before, 0o600) }) // as after a crash
	store = reopen(t, store, func(path string) error { return os.Rename(backup, path) })
	if phones, err := store.PhonesOf(t.Context(), "phone"); err != nil || len(phones) > 0 {
		t.Error("the phone is back")
	}
}

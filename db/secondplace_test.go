package db

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"amerikaner/internal/game"
)

// filesIn has the content of every file in and below a folder, by its name there.
func filesIn(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := os.ReadFile(filepath.Join(dir, name))
		files[name] = string(content)
		return err
	}))
	return files
}

func playAndCopy(t *testing.T, store *Store, stick string, keep int) {
	t.Helper()
	playAndBackUp(t, store, keep)
	must(t, store.CopyBackup(t.Context(), stick, keep))
}

func TestTheSecondPlaceHasWhatTheDataFolderHas(t *testing.T) {
	t.Parallel()
	today := time.Date(2026, time.February, 26, 12, 0, 0, 0, time.UTC)
	store, _ := openWithAGame(t, func() time.Time { return today })
	stick := t.TempDir()
	must(t, os.WriteFile(filepath.Join(stick, "daily-2020-01-01.db.ABCDEF.partial"), nil, 0o600))
	for range 10 {
		today = today.Add(12 * time.Hour)
		playAndCopy(t, store, stick, 2)
	}
	if copies := filesIn(t, stick); len(copies) != 3 || !maps.Equal(copies, filesIn(t, store.BackupFolder())) {
		t.Errorf("it has %v", slices.Sorted(maps.Keys(copies)))
	}

	copiedAt := today
	today = today.AddDate(0, 0, 1)
	store = reopen(t, store, func(string) error { return nil })
	must(t, store.DailyBackup(t.Context(), 2))
	must(t, store.CopyBackup(t.Context(), stick, 2))
	if last := store.LastGoodCopy(t.Context(), stick); !last.Equal(copiedAt) || len(filesIn(t, stick)) != 3 {
		t.Errorf("with nothing changed, the last copy is from %v", last)
	}
}

func TestCopiesThatADatabaseDidNotMakeAreLeftAlone(t *testing.T) {
	t.Parallel()
	for how, wasRestored := range map[string]bool{"started empty": false, "restored to the morning": true} {
		today := time.Date(2026, time.March, 14, 12, 0, 0, 0, time.UTC)
		store, dir := openWithAGame(t, func() time.Time { return today })
		stick, morning := t.TempDir(), filepath.Join(t.TempDir(), "morning.db")
		playAndCopy(t, store, stick, 1)
		must(t, store.Backup(t.Context(), morning))
		playAndCopy(t, store, stick, 1)
		evening := filesIn(t, stick)["daily-2026-03-14.db"]

		store = reopen(t, store, func(string) error {
			err := os.RemoveAll(dir)
			if wasRestored {
				_, err = Restore(t.Context(), dir, morning, today)
			}
			return err
		})
		for range 6 {
			playAndCopy(t, store, stick, 1)
			today = today.Add(8 * time.Hour)
		}
		copies := filesIn(t, stick)
		if names := slices.Sorted(maps.Keys(copies)); !slices.Equal(names, []string{"daily-2026-03-14.db", "daily-2026-03-16.db"}) {
			t.Errorf("%s: kept %v", how, names)
		}
		if copies["daily-2026-03-14.db"] != evening {
			t.Errorf("%s: the evening's copy was replaced", how)
		}
	}
}

func TestACopyThatHasRottedGetsASoundOneBesideIt(t *testing.T) {
	t.Parallel()
	store, _ := openWithAGame(t, func() time.Time { return game.Day("2026-03-14") })
	stick := t.TempDir()
	playAndCopy(t, store, stick, 1)
	must(t, os.Truncate(filepath.Join(stick, "daily-2026-03-14.db"), 5000))
	must(t, store.CopyBackup(t.Context(), stick, 1))
	must(t, checkCopy(t.Context(), filepath.Join(stick, "daily-2026-03-14_2.db")))
}

func TestACopyThatReadsBackWrongGetsNoName(t *testing.T) {
	t.Parallel()
	source, err := os.Open("secondplace.go")
	must(t, err)
	defer func() { must(t, source.Close()) }()
	stick := t.TempDir()
	if err := copyAndReadBack(source, filepath.Join(stick, "copy.db"), fileChecksum("daily.go")); err == nil || len(filesIn(t, stick)) > 0 {
		t.Errorf("the copy was kept (%v)", err)
	}
}

func damageEveryGame(content []byte) []byte {
	return bytes.ReplaceAll(content, []byte(`"first_dealer":0`), []byte(`"first_dealer"?0`))
}

func TestDamageStaysAProblemAndPushesOutNoSoundCopy(t *testing.T) {
	t.Parallel()
	today := game.Day("2026-03-14")
	store, _ := openWithAGame(t, func() time.Time { return today })
	stick := t.TempDir()
	playAndCopy(t, store, stick, 1)
	sound := store.LastGoodBackup(t.Context())

	store = reopen(t, store, func(path string) error {
		content, err := os.ReadFile(path)
		return errors.Join(err, os.WriteFile(path, damageEveryGame(content), 0o600))
	})
	for range 2 { // the second time, nothing has changed
		today = today.AddDate(0, 0, 1)
		if err := store.DailyBackup(t.Context(), 1); !errors.Is(err, game.ErrDamaged) {
			t.Errorf("the backup reports %v", err)
		}
		must(t, store.CopyBackup(t.Context(), stick, 1))
	}
	if names := slices.Sorted(maps.Keys(filesIn(t, stick))); !slices.Equal(names, []string{"daily-2026-03-14.db", "damaged-2026-03-15.db"}) {
		t.Errorf("kept %v", names)
	}
	if sound.IsZero() || !store.LastGoodBackup(t.Context()).Equal(sound) || !store.LastGoodCopy(t.Context(), stick).Equal(game.Day("2026-03-14")) {
		t.Error("the damaged backup counts as a good one")
	}
}

package db

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheWriterHasItsSettings(t *testing.T) {
	store, err := Open(t.Context(), filepath.Join(t.TempDir(), "new folder #1 100%", "på hytta"), time.Now)
	must(t, err)
	defer func() { must(t, store.Close()) }()
	// The driver ignores a misspelt option.
	for pragma, want := range map[string]string{
		"journal_mode": "wal", "synchronous": "2", "foreign_keys": "1", "busy_timeout": "5000", "secure_delete": "1",
		"fullfsync": "1", "checkpoint_fullfsync": "1",
	} {
		got, err := first(list(t.Context(), store.writer, only[string], "PRAGMA "+pragma))
		if err != nil || got != want {
			t.Errorf("%s = %q, %v; want %q", pragma, got, err, want)
		}
	}
	if _, err := store.readers.ExecContext(t.Context(), "DELETE FROM secrets"); err == nil {
		t.Error("a reader could write")
	}
}

func TestANewerDatabaseIsRefusedUntouched(t *testing.T) {
	dir := t.TempDir()
	store, err := Open(t.Context(), dir, time.Now)
	must(t, err)
	_, err = store.writer.ExecContext(t.Context(), "PRAGMA user_version = 999")
	must(t, errors.Join(err, store.Close()))
	before, err := os.ReadFile(filepath.Join(dir, FileName))
	must(t, err)

	if _, err := Open(t.Context(), dir, time.Now); !errors.Is(err, ErrNewer) {
		t.Errorf("error = %v, want ErrNewer", err)
	}
	if after, err := os.ReadFile(filepath.Join(dir, FileName)); err != nil || !bytes.Equal(before, after) {
		t.Errorf("the file was changed (%v)", err)
	}
}

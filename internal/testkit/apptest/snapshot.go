package apptest

import (
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"amerikaner/db"
)

// Snapshot is an app's data folder and clock. Starting from one is much quicker than playing its games again.
type Snapshot struct {
	files   fstest.MapFS
	elapsed time.Duration
}

// Snapshot stops the app, and keeps what it has stored. Uploads are only in memory, so they are not kept.
func (a *App) Snapshot() Snapshot {
	a.t.Helper()
	a.Stop()
	snapshot := Snapshot{files: fstest.MapFS{}, elapsed: time.Duration(a.elapsed.Load())}
	folder := os.DirFS(a.Dir)
	Must(a.t, fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(folder, name)
		snapshot.files[name] = &fstest.MapFile{Data: content}
		return err
	}))
	return snapshot
}

// Start starts an app on its own copy of the snapshot.
func (s Snapshot) Start(t testing.TB) *App {
	t.Helper()
	dir := t.TempDir()
	Must(t, os.CopyFS(dir, s.files))
	app := NewIn(t, dir)
	app.Wait(s.elapsed)
	return app
}

// Once holds a value that many tests need, and that only the first of them has to make.
type Once[T any] struct {
	mu    sync.Mutex
	value *T
}

// Get returns the value, and builds it if need be. If building ends one test, the next tries again.
func (o *Once[T]) Get(build func() T) T {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.value == nil {
		o.value = new(build())
	}
	return *o.value
}

var emptyDatabase Once[[]byte]

// EmptyFolder is a data folder whose database has had its migrations, which take longer than most tests do.
func EmptyFolder(t testing.TB) string {
	t.Helper()
	content := emptyDatabase.Get(func() []byte {
		app := NewIn(t, t.TempDir())
		app.Tamper(`DELETE FROM secrets`) // so that each copy draws its own cookie key, as a new server does
		return app.Snapshot().files[db.FileName].Data
	})
	dir := t.TempDir()
	Must(t, os.WriteFile(filepath.Join(dir, db.FileName), content, 0o600))
	return dir
}

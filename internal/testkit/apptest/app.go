// Package apptest runs the whole app for tests, on a real database, and uses it as a phone with no script would.
package apptest

import (
	"crypto/rand"
	"log/slog"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"amerikaner/db"
	"amerikaner/handlers"
	"amerikaner/handlers/web"
	"amerikaner/internal/demo"
	"amerikaner/internal/tables"
)

// App is a server on loopback, with a clock that only tests move.
type App struct {
	URL     string
	Dir     string
	Store   *db.Store
	Handler *web.Server
	t       testing.TB
	elapsed atomic.Int64
	// Stop ends the app before the test does, so that another can start on its folder.
	Stop func()
}

// New starts an app with an empty database.
func New(t testing.TB) *App { return NewIn(t, EmptyFolder(t)) }

// NewIn starts an app on a data folder.
func NewIn(t testing.TB, dir string) *App {
	t.Helper()
	app := &App{t: t, Dir: dir}
	store, err := db.Open(t.Context(), dir, app.Now)
	Must(t, err)
	app.Store = store
	app.Handler = handlers.New(store, web.Options{Now: app.Now, Log: slog.New(slog.NewTextHandler(t.Output(), nil))})
	server := httptest.NewServer(app.Handler)
	app.URL = server.URL
	app.Stop = sync.OnceFunc(func() {
		app.Handler.CloseStreams()
		server.Close()
		Must(t, store.Close())
	})
	t.Cleanup(app.Stop)
	return app
}

// Now starts at 19:00 UTC on 14 March 2026.
func (a *App) Now() time.Time {
	return time.Date(2026, time.March, 14, 19, 0, 0, 0, time.UTC).Add(time.Duration(a.elapsed.Load()))
}

// Wait moves the clock.
func (a *App) Wait(d time.Duration) { a.elapsed.Add(int64(d)) }

// Must ends a test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Missing skips a test for want of a tool or a file, unless REQUIRE_BROWSER says that it must run.
func Missing(t testing.TB, why string) {
	t.Helper()
	if os.Getenv("REQUIRE_BROWSER") != "" {
		t.Fatal(why)
	}
	t.Skip(why)
}

// Root is the top folder of the checkout.
func Root(t testing.TB) string {
	t.Helper()
	dir, err := os.Getwd()
	Must(t, err)
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
	}
	t.Fatal("no folder above this test has a go.mod")
	return ""
}

// OutsideCase is the path of a file in the outside collection of cases, which is kept beside the
// checkout. Where that is absent, the test ends as Missing says.
func OutsideCase(t testing.TB, name string) string {
	t.Helper()
	path := filepath.Join(Root(t), "..", "shared", "cases", name)
	if _, err := os.Stat(path); err != nil {
		Missing(t, "the outside cases are not beside this checkout: "+err.Error())
	}
	return path
}

// Seed gives the app a table of simulated games, and returns a phone that sits at it.
func (a *App) Seed(games int) *Phone {
	a.t.Helper()
	phone := a.Phone()
	a.SeedFor(phone, games)
	return phone
}

// SeedFor seats a phone at a new table of simulated games.
func (a *App) SeedFor(phone *Phone, games int) {
	a.t.Helper()
	device := rand.Text()
	_, err := a.Store.Import(a.t.Context(), device, tables.CurrentTable, demo.WithSeasons(demo.Games(games, 1, a.Now())))
	Must(a.t, err)
	owner, err := a.Store.PhoneFor(a.t.Context(), device, tables.CurrentTable)
	Must(a.t, err)
	table, err := a.Store.Table(a.t.Context(), owner.TableID)
	Must(a.t, err)
	phone.Open("/join/"+table.Invite).Submit("#join", "").Location()
}

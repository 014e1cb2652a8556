// Package web has what the handlers of every room share: the App, its middleware and cookies, who gets in, and how an
// answer is sent.
//
// A handler takes a VisitorRequest, a TableRequest or a GameRequest. The wrapper around it in the list of routes, such
// as AtGame, checks access and loads what the request is about.
//
// # A form acts on what was seen
//
// Several phones share a table, so the data may have changed between showing a form and receiving it. A form therefore
// says in hidden fields what it showed, and the handler compares:
//
//   - "table" names the table, so that switching tables in another tab does not move the form.
//   - "row" and "revision" name the version that is changed. If another phone came first, the answer is 409.
//   - "was-FIELD" holds the value that was shown, so that only the fields that the player changed are saved.
//   - "changes", "games", "mark" and "secret" say what a stop, an erasure, a choice or a new link was meant for.
//
// A form without these fields acts on things as they are. Every form is safe to send twice: see repeats.go.
package web

import (
	"context"
	"log/slog"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"github.com/labstack/echo/v4"

	"amerikaner/internal/fair"
	"amerikaner/internal/game"
	"amerikaner/internal/health"
	"amerikaner/internal/paths"
	"amerikaner/internal/tables"
)

// Options is what an App needs besides its store.
type Options struct {
	Now func() time.Time
	Log *slog.Logger
	// BaseURL starts the links that players share. If it is empty, they start with the address that the request came
	// to. It has no slash at the end. If it has a path, the app is served under that: see BasePath.
	BaseURL string
	// HomeURL is the server's address on the home network, for QR codes shown on the server itself.
	HomeURL string
	// TrustedProxies are those whose X-Forwarded-For and X-Forwarded-Proto headers are believed.
	TrustedProxies []netip.Prefix
	// Closed means that only a member of some table, or whoever has the start link, may make a table.
	Closed bool
	// OpenInvite is for the demo. Every visitor who has no table joins the table of this invite.
	OpenInvite string
	// Health tells how the server is doing. It does not wait for a backup or a network. It is nil on a phone and in tests.
	Health func() health.Report
}

// App is the web app, on the server or on a phone with no signal.
type App struct {
	// OnPhone is set where the app runs as WebAssembly.
	OnPhone bool
	Runtime Runtime
	Router  *echo.Echo
	Hub     *Hub
	Options Options
	Base    BasePath
	// origin is the scheme and host of the base URL.
	origin    string
	store     Store
	sentForms *sentForms
	largeWork fair.Queues[largeWork]
	// zones caches time zones by name, since loading one reads a file.
	zones sync.Map
}

// Runtime is what differs between the server and a phone with no signal, apart from the Store.
type Runtime interface {
	// Identify tells which device a request comes from.
	Identify(c echo.Context) (device string, err error)
	// NeedsStartLink reports whether a device may not make a table.
	NeedsStartLink(ctx context.Context, device string) (bool, error)
	// CountNewTable is an error if the request may not make a table now. Call it before any write that would.
	CountNewTable(r VisitorRequest) error

	// The rest are methods of db.Store. On a phone they return nothing.
	Links(ctx context.Context, table int64) (tables.Links, error)
	OpenQuestions(ctx context.Context, table int64) (int, error)
	Reminders(ctx context.Context, phone tables.Phone) (tables.Reminders, error)
	Recovery(ctx context.Context, table int64) (tables.Recovery, error)
	DamagedGames(ctx context.Context, table int64) ([]game.Damaged, error)
}

func newApp(store Store, runtime Runtime, options Options) *App {
	app := &App{Options: options, store: store, Runtime: runtime, Router: echo.New(), Hub: newHub(), sentForms: newSentForms()}
	app.origin, app.Base = SplitBaseURL(options.BaseURL)
	app.Router.HTTPErrorHandler = app.handleError
	app.Router.Use(recoverPanics(), secureHeaders)
	return app
}

// Get adds a route for a page. The wrapper around its handler decides who gets in: see access.go.
func (app *App) Get(path paths.Pattern, h echo.HandlerFunc) {
	app.Router.Match([]string{http.MethodGet, http.MethodHead}, string(path), h)
}

// Post adds a route for a form, which is read before the handler runs.
func (app *App) Post(path paths.Pattern, h echo.HandlerFunc) {
	app.Router.POST(string(path), h, readForm)
}

// PostLarge adds a route whose handler reads the body itself, since it may be larger than a form.
func (app *App) PostLarge(path paths.Pattern, h echo.HandlerFunc) { app.Router.POST(string(path), h) }

// ServeHTTP routes a request.
func (app *App) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	app.serveUnderPath(w, r, app.Router.ServeHTTP)
}

package web

import (
	"context"
	"log/slog"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"github.com/labstack/echo/v4"

	"amerikaner/internal/game"
	"amerikaner/internal/paths"
	"amerikaner/internal/tables"
)

// Options is what a Server needs besides its store.
type Options struct {
	Now func() time.Time
	Log *slog.Logger
	// BaseURL starts the links that are passed on. Empty is whatever address the request came to.
	BaseURL string
	// HomeURL is the server's address on the home network, for QR codes shown on the server itself.
	HomeURL string
	// TrustedProxies may say who the player is, and that the connection is HTTPS.
	TrustedProxies []netip.Prefix
	// OpenInvite is for the demo: every visitor with no table joins the one that it leads to.
	OpenInvite string
}

// App is the web app, on the server or on a phone with no signal.
type App struct {
	// OnPhone is set where the app runs as WebAssembly.
	OnPhone bool
	Runtime Runtime
	Router  *echo.Echo
	Hub     *hub
	Options Options
	store   Store
	answers *answers
	// zones caches time zones by name, since loading one reads a file.
	zones sync.Map
}

// Runtime is what only the server can answer. On a phone it has nothing to say.
type Runtime interface {
	// Identify tells which device a request comes from.
	Identify(c echo.Context) (device string, err error)
	// CountNewTable is an error if the request's address has made too many tables lately.
	CountNewTable(c echo.Context) error

	// These are described in package db.
	Links(ctx context.Context, table int64) (tables.Links, error)
	OpenQuestions(ctx context.Context, table int64) (int, error)
	AskedToReview(ctx context.Context, phone tables.Phone) (bool, error)
	DamagedGames(ctx context.Context, table int64) ([]game.Damaged, error)
}

func newApp(store Store, place Runtime, options Options) *App {
	s := &App{Options: options, store: store, Runtime: place, Router: echo.New(), Hub: newHub(), answers: newAnswers()}
	s.Router.HTTPErrorHandler = s.handleError
	s.Router.Use(recoverPanics(), secureHeaders)
	return s
}

// Get adds a route for a page. The wrapper around its handler decides who gets in: see access.go and guests.go.
func (s *App) Get(path paths.Pattern, h echo.HandlerFunc) {
	s.Router.Match([]string{http.MethodGet, http.MethodHead}, string(path), h)
}

// Post adds a route for a form, which is read before the handler runs.
func (s *App) Post(path paths.Pattern, h echo.HandlerFunc) {
	s.Router.POST(string(path), h, readForm)
}

// PostLarge adds a route whose handler reads the body itself, since it may be larger than a form.
func (s *App) PostLarge(path paths.Pattern, h echo.HandlerFunc) { s.Router.POST(string(path), h) }

func (s *App) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.Router.ServeHTTP(w, r) }

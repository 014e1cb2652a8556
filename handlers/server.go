// Package handlers answers requests: routes, cookies, forms and live streams. Only it knows echo.
//
// It runs on the server, and as WebAssembly on a phone with no signal. What only the server does has a host as its
// receiver, in files that are left out of that build.
package handlers

import (
	"log/slog"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"github.com/labstack/echo/v4"

	"amerikaner/internal/game"
	"amerikaner/internal/tables"
	"amerikaner/views"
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

// Server is the web app.
type Server struct {
	options Options
	store   store
	place   place
	router  *echo.Echo
	hub     *hub
	answers *answers
	// zones caches time zones by name, since loading one reads a file.
	zones sync.Map
}

// place is where the app runs: on the host, or on a phone.
type place interface {
	http.Handler
	identify(c echo.Context) (device string, err error)
	countFirstTable(r tableRequest) error
	askedToReview(r tableRequest) (bool, error)
	damagedGames(r request, table int64) []game.Damaged
	tablesLinks(r tableRequest, table tables.Table, gameID string) (views.Links, error)
	otherDisputedGame(r gameRequest) (id string, err error)
}

func newServer(store store, options Options) *Server {
	s := &Server{options: options, store: store, router: echo.New(), hub: newHub(), answers: newAnswers()}
	s.router.HTTPErrorHandler = s.handleError
	s.router.Use(recoverPanics(), secureHeaders)
	s.addRoutes()
	return s
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.place.ServeHTTP(w, r) }

// Package handlers answers requests: routes, cookies, forms and live streams. Only it knows echo.
package handlers

import (
	"log/slog"
	"net/http"
	"sync"
	"time"

	"github.com/gorilla/sessions"
	"github.com/labstack/echo/v4"

	"amerikaner/db"
)

// Options is what a Server needs besides its store.
type Options struct {
	Now func() time.Time
	Log *slog.Logger
}

// Server is the web app.
type Server struct {
	options Options
	store   *db.Store
	cookies *sessions.CookieStore
	router  *echo.Echo
	// zones caches time zones by name, since loading one reads a file.
	zones sync.Map
}

// New returns the web app for a store.
func New(store *db.Store, options Options) *Server {
	s := &Server{options: options, store: store, cookies: newCookieStore(store.CookieKey()), router: echo.New()}
	s.router.HTTPErrorHandler = s.handleError
	s.addRoutes()
	return s
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.router.ServeHTTP(w, r) }

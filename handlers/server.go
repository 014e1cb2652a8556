// Package handlers answers requests: routes, cookies, forms and live streams. Only it knows echo.
package handlers

import (
	"log/slog"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"github.com/gorilla/sessions"
	"github.com/labstack/echo/v4"

	"amerikaner/db"
	"amerikaner/internal/limits"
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
	store   *db.Store
	cookies *sessions.CookieStore
	router  *echo.Echo
	uploads *uploads
	hub     *hub
	answers *answers
	// drawing has a place for each picture that can be drawn at once.
	drawing chan struct{}
	// spareCookie takes the place of a session cookie that another database has set.
	spareCookie string

	newTables, wrongLinks allowance
	// zones caches time zones by name, since loading one reads a file.
	zones sync.Map
}

// New returns the web app for a store.
func New(store *db.Store, options Options) *Server {
	s := &Server{
		options:     options,
		store:       store,
		cookies:     newCookieStore(store.CookieKey()),
		router:      echo.New(),
		uploads:     newUploads(),
		hub:         newHub(),
		answers:     newAnswers(),
		drawing:     make(chan struct{}, limits.PicturesAtOnce),
		spareCookie: sessionCookie + "-" + tagOf(store.CookieKey()),
		newTables:   newAllowance(limits.NewTables),
		wrongLinks:  newAllowance(limits.WrongLinks),
	}
	s.router.IPExtractor = addressReader(options.TrustedProxies)
	s.router.HTTPErrorHandler = s.handleError
	s.addRoutes()
	return s
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if isStream(r) {
		s.serveStream(w, r)
	} else {
		s.router.ServeHTTP(w, r)
	}
}

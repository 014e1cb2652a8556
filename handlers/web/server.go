//go:build !js

package web

import (
	"net/http"

	"github.com/gorilla/sessions"

	"amerikaner/db"
	"amerikaner/internal/limits"
)

// Server is the app on the server, with all that a phone cannot do by itself.
type Server struct {
	*App
	// DB is the same store as a request's Store, with the methods that only the server has.
	DB      *db.Store
	cookies *sessions.CookieStore
	// spareCookie is the name to use when the usual cookie was signed by another database. See lastingCookie.
	spareCookie string

	newTables, wrongLinks rateLimit
}

// serverRuntime answers from the database, and tells devices apart by their cookies.
type serverRuntime struct {
	*db.Store
	*Server
}

// NewServer returns an app for the server, with no routes yet.
func NewServer(store *db.Store, options Options) *Server {
	s := &Server{
		DB:          store,
		cookies:     newCookieStore(store.CookieKey()),
		spareCookie: sessionCookie + "-" + ShortHash(store.CookieKey()),
		newTables:   newRateLimit(limits.NewTables),
		wrongLinks:  newRateLimit(limits.WrongLinks),
	}
	s.App = newApp(store, serverRuntime{store, s}, options)
	s.Router.IPExtractor = addressReader(options.TrustedProxies)
	s.Router.Pre(forgiveTyping)
	s.Router.Use(refuseCrossOrigin(s.origin))
	return s
}

// ServeHTTP routes a request.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.serveUnderPath(w, r, s.route) }

// route sends an event stream another way than the rest: see serveStream.
func (s *Server) route(w http.ResponseWriter, r *http.Request) {
	if isStream(r) {
		s.serveStream(w, r)
	} else {
		s.Router.ServeHTTP(w, r)
	}
}

//go:build !js

package handlers

import (
	"net/http"

	"github.com/gorilla/sessions"

	"amerikaner/db"
	"amerikaner/internal/limits"
	"amerikaner/internal/xlsx"
)

// host is the app on the server, with all that a phone cannot do by itself.
type host struct {
	*Server
	// store is the Server's own, with all its methods.
	store   *db.Store
	cookies *sessions.CookieStore
	// spareCookie takes the place of a session cookie that another database has set.
	spareCookie string
	uploads     *uploads
	// drawing has a place for each picture that can be drawn at once.
	drawing chan struct{}

	newTables, wrongLinks allowance
}

var workbook = fileFormat{".xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", xlsx.Write}

// New returns the web app for a store.
func New(store *db.Store, options Options) *Server {
	s := &host{
		Server:      newServer(store, options),
		store:       store,
		cookies:     newCookieStore(store.CookieKey()),
		spareCookie: sessionCookie + "-" + tagOf(store.CookieKey()),
		uploads:     newUploads(),
		drawing:     make(chan struct{}, limits.PicturesAtOnce),
		newTables:   newAllowance(limits.NewTables),
		wrongLinks:  newAllowance(limits.WrongLinks),
	}
	s.place = s
	s.router.IPExtractor = addressReader(options.TrustedProxies)
	s.router.Pre(forgiveTyping)
	s.router.Use(refuseCrossOrigin(options.BaseURL))
	s.addHostRoutes()
	return s.Server
}

func (s *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if isStream(r) {
		s.serveStream(w, r)
	} else {
		s.router.ServeHTTP(w, r)
	}
}

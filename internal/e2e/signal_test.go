package e2e_test

import (
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"path"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"amerikaner/internal/testkit/apptest"
)

type weather int

const (
	fine weather = iota
	// cut drops every connection.
	cut
	badGateway
	// hanging never answers.
	hanging
	// slow passes each request on at once, and its answer only after the service worker has stopped waiting for it.
	slow
	// answerLost passes the next push on, drops its answer, and is then cut.
	answerLost
	// noPushes lets pages through, but no push.
	noPushes
	// noPosts lets pages and streams through.
	noPosts
	// likeSafari15 is fine, but drops the part of the worker's policy that Safari 15 does not know.
	likeSafari15
)

// signal is a proxy on loopback that stands for a phone's connection. Unlike the browser's own
// offline mode it also cuts the open stream, and the page is not told.
type signal struct {
	*httptest.Server
	mu  sync.Mutex
	now weather
	// hungProbes counts the requests for /healthz that the browser has given up.
	hungProbes atomic.Int64
}

func newSignal(t *testing.T, server string) *signal {
	target, err := url.Parse(server)
	apptest.Must(t, err)
	proxy := httputil.NewSingleHostReverseProxy(target)
	proxy.ErrorLog = log.New(io.Discard, "", 0)
	s := &signal{}
	// Some browsers keep a page for the back button whatever it says, and this makes Chromium do so too.
	proxy.ModifyResponse = func(r *http.Response) error {
		if r.Header.Get("Cache-Control") == "no-store" {
			r.Header.Set("Cache-Control", "no-cache")
		}
		if s.weather() == slow {
			time.Sleep(3 * time.Second)
		}
		if s.weather() == likeSafari15 {
			policy := r.Header.Get("Content-Security-Policy")
			r.Header.Set("Content-Security-Policy", strings.ReplaceAll(policy, "'wasm-unsafe-eval'", ""))
		}
		return nil
	}
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		now := s.weather()
		switch {
		case now == cut, now == noPosts && r.Method == http.MethodPost, now == noPushes && path.Base(r.URL.Path) == "push":
			panic(http.ErrAbortHandler)
		case now == badGateway:
			w.WriteHeader(http.StatusBadGateway)
		case now == hanging:
			_, _ = io.Copy(io.Discard, r.Body) // only then does the server notice the browser giving up
			<-r.Context().Done()
			if r.URL.Path == "/healthz" {
				s.hungProbes.Add(1)
			}
		case now == answerLost && r.Method == http.MethodPost && path.Base(r.URL.Path) == "push":
			proxy.ServeHTTP(httptest.NewRecorder(), r)
			s.set(cut)
		default:
			proxy.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(func() {
		s.set(cut)
		s.Close()
	})
	return s
}

func (s *signal) weather() weather {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.now
}

func (s *signal) set(now weather) {
	s.mu.Lock()
	s.now = now
	s.mu.Unlock()
	if now == cut || now == badGateway {
		s.CloseClientConnections()
	}
}

// table is a game of four that a browser shows through a signal, and another phone that is always online.
type table struct {
	*phone
	signal *signal
	other  *apptest.Phone
	game   string
}

func newTable(t *testing.T, server, fields string) table {
	t.Helper()
	signal := newSignal(t, server)
	p := newPhone(t, signal.URL)
	p.plain.Base = server
	game := p.plain.Start(fields)
	other := p.plain.Member(game)
	p.open(game)
	return table{phone: p, signal: signal, other: other, game: game}
}

// reconnect brings the signal back, and goes on to the page's next try.
func (t table) reconnect() {
	t.signal.set(fine)
	t.wait(retryTime)
}

// settled waits until the phone has sent everything, and checks it and the server against each other.
func (t table) settled(rows int, totals string) {
	t.t.Helper()
	t.until(`!Object.keys(localStorage).some(key => key.startsWith("outbox")) && !document.querySelector(".unsent, #offline")`)
	t.shows(totals)
	t.other.Open(t.game).Shows(totals).Has(rows, "#sheet tbody tr")
}

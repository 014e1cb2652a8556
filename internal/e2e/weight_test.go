package e2e_test

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"amerikaner/internal/testkit/apptest"
	"amerikaner/static"
)

// meter notes what a browser asks the app for, and the bytes that it gets.
type meter struct {
	mu    sync.Mutex
	names []string
	bytes int
}

type meteredWriter struct {
	http.ResponseWriter
	*meter
}

func (w meteredWriter) Write(p []byte) (int, error) {
	w.mu.Lock()
	w.bytes += len(p)
	w.mu.Unlock()
	return w.ResponseWriter.Write(p)
}

func (w meteredWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }

func (m *meter) take() (names []string, bytes int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	names, bytes, m.names, m.bytes = m.names, m.bytes, nil, 0
	return names, bytes
}

func TestTheGamePageIsLightAndARepeatVisitFetchesOnlyItAndItsStream(t *testing.T) {
	t.Parallel()
	app, m := apptest.New(t), &meter{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		m.mu.Lock()
		m.names = append(m.names, path.Base(r.URL.Path))
		m.mu.Unlock()
		app.Handler.ServeHTTP(meteredWriter{w, m}, r)
	}))
	t.Cleanup(func() { app.Handler.CloseStreams(); server.Close() })
	p := newPhone(t, server.URL)
	p.plain.Base = app.URL
	game := p.plain.Start(four + "&target=100")
	p.plain.Play(game, slices.Concat(wholeGame, wholeGame[:4])...)

	visit := func() (names []string, bytes int) {
		m.take()
		p.open(game)
		await(p, "the stream", "true", func(bool) bool {
			more, size := m.take()
			names, bytes = append(names, more...), bytes+size
			return slices.Contains(names, "events")
		})
		return names, bytes
	}
	names, bytes := visit()
	if bytes > 28_000 {
		t.Errorf("a first visit takes %d bytes for %v", bytes, names)
	}
	// The page does not wait for its icons and its manifest.
	needed := slices.DeleteFunc(names, func(n string) bool { return strings.HasPrefix(n, "icon") || n == "manifest.json" })
	if len(needed) > 4 {
		t.Errorf("a first visit needs more than a page, a stylesheet, a script and a stream: %v", needed)
	}
	// The browser fetches its tab's icon when it likes, so that may still be the first visit's.
	if names, _ := visit(); !slices.Equal(slices.DeleteFunc(names, func(n string) bool { return n == "icon.svg" }), []string{path.Base(game), "events"}) {
		t.Errorf("a repeat visit fetches %v", names)
	}
}

func TestTheAppIsAtMostFourAndAHalfMegabytes(t *testing.T) {
	t.Parallel()
	newHome(t)
	file, err := os.Stat(filepath.Join(cabinFolder, "app.wasm.gz"))
	apptest.Must(t, err)
	size := int(file.Size())
	for _, address := range static.PageURLs() {
		asset, _ := static.Find(strings.TrimPrefix(address, static.URL("")))
		size += len(asset.Gzipped)
	}
	if size > 4_500_000 {
		t.Errorf("it is %d bytes", size)
	}
}

package apptest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"log/slog"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"amerikaner/handlers"
	"amerikaner/handlers/web"
	"amerikaner/internal/forms"
	"amerikaner/internal/offline/phonestore"
	"amerikaner/internal/offline/replica"
)

// MemoryStore is a phonestore.KeyValueStore in memory.
type MemoryStore struct {
	Texts map[string]string
	// Full refuses every write.
	Full bool
}

// NewMemoryStore is empty.
func NewMemoryStore() *MemoryStore { return &MemoryStore{Texts: map[string]string{}} }

// Get gives a text for each key.
func (s *MemoryStore) Get(keys []string) (texts []string, err error) {
	for _, key := range keys {
		texts = append(texts, s.Texts[key])
	}
	return texts, nil
}

// List gives the texts whose keys start with a prefix.
func (s *MemoryStore) List(prefix string) ([]string, error) {
	return s.Get(slices.DeleteFunc(slices.Sorted(maps.Keys(s.Texts)), func(key string) bool { return !strings.HasPrefix(key, prefix) }))
}

// Put stores all or none.
func (s *MemoryStore) Put(texts map[string]string) error {
	if s.Full {
		return phonestore.ErrFull
	}
	maps.Copy(s.Texts, texts)
	maps.DeleteFunc(s.Texts, func(_, text string) bool { return text == "" })
	return nil
}

// Away is a phone with no signal, whose requests its own copy answers. It reads its storage anew for each, as a
// service worker does that has been stopped.
type Away struct {
	*Phone
	Storage *MemoryStore
	// Ahead is how far its clock is ahead of the server's.
	Ahead time.Duration
	// Online is the same phone with a signal.
	Online  *Phone
	app     *App
	cursors map[int64]string
}

// TakeAway gives a phone a copy of its tables.
func (a *App) TakeAway(phone *Phone) *Away {
	a.t.Helper()
	away := &Away{Storage: NewMemoryStore(), Online: phone, app: a, cursors: map[int64]string{}}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		store, err := phonestore.Open(away.Storage, away.now)
		if err != nil {
			a.t.Error(err)
			return
		}
		handlers.NewOnPhone(store, web.Options{Now: away.now, Log: slog.New(slog.NewTextHandler(a.t.Output(), nil))}).ServeHTTP(w, r)
	}))
	a.t.Cleanup(server.Close)
	away.Phone = NewPhone(a.t, server.URL)
	away.ComeHome()
	return away
}

func (a *Away) now() time.Time { return a.app.Now().Add(a.Ahead) }

// Request is the form that sends what is waiting.
func (a *Away) Request() url.Values {
	unsent, err := a.Storage.List(phonestore.UnsentPrefix)
	Must(a.t, err)
	read := func(text string) replica.Game {
		var w replica.Unsent
		Must(a.t, json.Unmarshal([]byte(text), &w))
		return w.Game
	}
	slices.SortFunc(unsent, func(x, y string) int {
		one, other := read(x), read(y)
		return cmp.Or(cmp.Compare(one.Log[0].At, other.Log[0].At), cmp.Compare(one.Serial, other.Serial))
	})
	snapshots, err := a.Storage.List(phonestore.SnapshotPrefix)
	Must(a.t, err)
	fields := url.Values{"clock": {strconv.FormatInt(a.now().UnixMilli(), 10)}, forms.UnsentField: unsent, forms.SnapshotField: snapshots}
	for table, cursor := range a.cursors {
		fields.Add(forms.CursorField, fmt.Sprint(table, " ", cursor))
	}
	return fields
}

// Send sends what is waiting, and keeps it, as a phone does that loses the answer.
func (a *Away) Send() (update replica.Update) {
	a.t.Helper()
	Must(a.t, json.Unmarshal([]byte(a.Online.Post("/copy", a.Request()).Want(http.StatusOK).Body), &update))
	return update
}

// ComeHome is Send, and takes the answer. It does only the everyday part of what static/worker/changes.js does.
func (a *Away) ComeHome() replica.Update {
	a.t.Helper()
	update := a.Send()
	put := func(key string, value any) {
		text, err := json.Marshal(value)
		Must(a.t, err)
		a.Storage.Texts[key] = string(text)
	}
	put(phonestore.TablesKey, update.Tables)
	for _, changed := range update.Games {
		put(phonestore.ListingPrefix+changed.Game.ID, changed.Listing)
		put(phonestore.GamePrefix+changed.Game.ID, changed.Game)
	}
	for _, id := range update.Arrived {
		delete(a.Storage.Texts, phonestore.UnsentPrefix+id)
	}
	maps.Copy(a.cursors, update.Cursors)
	if update.More {
		return a.ComeHome()
	}
	return update
}

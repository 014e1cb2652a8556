package apptest

import (
	"embed"
	"encoding/json"
	"os"
	"path"
	"path/filepath"
	"testing"
	"time"

	"github.com/gorilla/securecookie"

	"amerikaner/db"
)

//go:embed testdata/released/phones-8
var releasedPhones embed.FS

// The games of the released phones. The README in testdata/released/phones-8 lists their rounds.
const (
	ReleasedOutboxGame = "/games/djw5uyo67oe4ktvy"
	ReleasedWorkerGame = "/games/hidttfkhsmd6m4yn"
	// ReleasedNewGame was begun with no signal.
	ReleasedNewGame = "/games/gmijbbhvyufqkwks"
)

// ReleasedPhone is all that a browser held when a release left it with no signal.
type ReleasedPhone struct {
	Cookies      map[string]string `json:"cookies"`
	LocalStorage map[string]string `json:"localStorage"`
	IndexedDB    map[string]string `json:"indexedDB"`
}

// LoadReleasedPhone reads "outbox.json" or "worker.json", and writes the server's database into a data folder.
func LoadReleasedPhone(t testing.TB, name, data string) ReleasedPhone {
	t.Helper()
	read := func(name string) []byte {
		content, err := releasedPhones.ReadFile(path.Join("testdata/released/phones-8", name))
		Must(t, err)
		return content
	}
	Must(t, os.WriteFile(filepath.Join(data, db.FileName), read(db.FileName), 0o600))

	var phone ReleasedPhone
	Must(t, json.Unmarshal(read(name), &phone))
	phone.renewCookie(t, data)
	return phone
}

// renewCookie signs the same cookie with today's date. A signature expires, and the fixture must last.
func (p ReleasedPhone) renewCookie(t testing.TB, data string) {
	t.Helper()
	store, err := db.Open(t.Context(), data, time.Now)
	Must(t, err)
	signer := securecookie.New(store.CookieKey(), nil).MaxAge(0).SetSerializer(securecookie.NopEncoder{})
	Must(t, store.Close())

	const name = "amerikaner"
	var device []byte
	Must(t, signer.Decode(name, p.Cookies[name], &device))
	p.Cookies[name], err = signer.Encode(name, device)
	Must(t, err)
}

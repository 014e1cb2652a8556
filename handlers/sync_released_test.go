package handlers_test

import (
	"encoding/json"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"amerikaner/internal/testkit/apptest"
)

// releasedPhone serves the database that a release left, on the day after, and returns the phone of a fixture.
func releasedPhone(t *testing.T, name string) (phone *apptest.Phone, stored apptest.ReleasedPhone, clock string) {
	data := t.TempDir()
	stored = apptest.LoadReleasedPhone(t, name, data)
	app := apptest.NewIn(t, data)
	app.Wait(time.Date(2027, time.January, 2, 12, 0, 0, 0, time.UTC).Sub(app.Now()))

	phone = app.Phone()
	address, err := url.Parse(app.URL)
	apptest.Must(t, err)
	for name, value := range stored.Cookies {
		phone.Client.Jar.SetCookies(address, []*http.Cookie{{Name: name, Value: value}})
	}
	return phone, stored, strconv.FormatInt(app.Now().UnixMilli(), 10)
}

func TestTheOutboxThatAReleaseLeftArrives(t *testing.T) {
	t.Parallel()
	const game = apptest.ReleasedOutboxGame
	phone, stored, clock := releasedPhone(t, "outbox.json")
	phone.Open(game).Shows("9 9 2 1")

	var entries []struct{ ID, Fields string }
	apptest.Must(t, json.Unmarshal([]byte(stored.LocalStorage["outbox "+game]), &entries))
	push := url.Values{"clock": {clock}, "draft": {stored.LocalStorage["draft "+game]}}
	for _, entry := range entries {
		push.Add("entry", entry.Fields+"&id="+entry.ID)
	}

	// The second time is a phone that has lost the answer.
	for range 2 {
		answer := phone.Post(game+"/push", push).Want(http.StatusOK)
		if verdict := answer.Header.Get("Amerikaner-Draft"); verdict != "current" {
			t.Errorf("the draft is %q, want it to be the next round", verdict)
		}
		phone.Open(game).Shows("13 12 1 0").Has(3, "#sheet tbody tr").Has(0, "#disputed")
	}
}

func TestTheGamesThatAReleasesWorkerLeftArrive(t *testing.T) {
	t.Parallel()
	phone, stored, clock := releasedPhone(t, "worker.json")
	phone.Open(apptest.ReleasedWorkerGame).Shows("12 11 10 9")
	phone.Get(apptest.ReleasedNewGame).Want(http.StatusNotFound)

	var progress struct{ Cursors map[string]string }
	apptest.Must(t, json.Unmarshal([]byte(stored.IndexedDB["progress"]), &progress))
	request := url.Values{"clock": {clock}, "cursor": {"1 " + progress.Cursors["1"]}}
	for key, text := range stored.IndexedDB {
		if strings.HasPrefix(key, "waiting/") {
			request.Add("waiting", text)
		}
	}

	// The second time is a phone that has lost the answer.
	for range 2 {
		var update struct{ Arrived []string }
		apptest.Must(t, json.Unmarshal([]byte(phone.Post("/copy", request).Want(http.StatusOK).Body), &update))
		for _, game := range []string{apptest.ReleasedWorkerGame, apptest.ReleasedNewGame} {
			if !slices.Contains(update.Arrived, path.Base(game)) {
				t.Errorf("%s is not among those that arrived: %v", game, update.Arrived)
			}
		}
		phone.Open(apptest.ReleasedWorkerGame).Shows("15 2 12 1").Has(3, "#sheet tbody tr").Has(0, "#disputed")
		phone.Open(apptest.ReleasedWorkerGame+"/changes").Says("#changes", "Anne bid 10", "Anne bid 9", "Anne bid 7", "Phone 2")
		phone.Open(apptest.ReleasedNewGame).Shows("10 12").Says("#stakes", "Liv bids 8")
		phone.Open("/history").Has(3, "a.game-card")
		phone.Open("/players").Has(5, "#players a")
	}
}

package handlers_test

import (
	"encoding/json"
	"net/http"
	"path"
	"slices"
	"strings"
	"testing"

	"amerikaner/internal/offline/phonestore"
	"amerikaner/internal/offline/replica"
	"amerikaner/internal/testkit/apptest"
)

// rewrite changes a game that waits on a phone.
func rewrite(t *testing.T, away *apptest.Away, game string, change func(*replica.Unsent)) {
	t.Helper()
	key := phonestore.UnsentPrefix + path.Base(game)
	var w replica.Unsent
	apptest.Must(t, json.Unmarshal([]byte(away.Storage.Texts[key]), &w))
	change(&w)
	text, err := json.Marshal(w)
	apptest.Must(t, err)
	away.Storage.Texts[key] = string(text)
}

// growTo corrects the last round until the log has some length.
func growTo(length int) func(*replica.Unsent) {
	return func(w *replica.Unsent) {
		for correction := w.Game.Log[len(w.Game.Log)-1]; len(w.Game.Log) < length; {
			correction.Number++
			w.Game.Log = append(w.Game.Log, correction)
		}
	}
}

func TestARequestForACopyThatIsPastALimitIsToldWhich(t *testing.T) {
	t.Parallel()
	tr := newTrip(t)
	tr.away.Start(four)
	for _, tc := range []struct {
		field  string
		values []string
		status int
		limit  string
	}{
		{"waiting", []string{strings.Repeat("x", 8_000_001)}, http.StatusRequestEntityTooLarge, "at most 8 MB"},
		{"waiting", slices.Repeat(tr.away.Request()["waiting"], 26), http.StatusUnprocessableEntity, "at most 25 games"},
		{"cursor", slices.Repeat([]string{"1 "}, 1001), http.StatusUnprocessableEntity, "at most 1000 tables"},
	} {
		sent := tr.away.Request()
		sent[tc.field] = tc.values
		tr.away.Online.Post("/copy", sent).Want(tc.status).Says(".alert", tc.limit)
	}
}

func TestALogThatIsTooLongIsToldTheLimitFromAPhoneAndFromAFile(t *testing.T) {
	t.Parallel()
	tr := newTrip(t)
	game := tr.away.Start(four)
	tr.away.Play(game, "0:9 1 2=2 3=1")
	rewrite(t, tr.away, game, growTo(5001))
	refusal(t, tr.away, game, "at most 5000 times")
	file := tr.away.Open("/unsent/export.json").Body
	tr.owner.Upload(file).Want(http.StatusUnprocessableEntity).Says(".alert", "Game 1", "at most 5000 times")
}

package handlers_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"reflect"
	"slices"
	"testing"

	"amerikaner/cli"
	"amerikaner/internal/apptest"
)

type outsideRound struct {
	Kind, Bidder, Partner string
	Bid                   int
	Tricks                map[string]int
}

type outsideGame struct {
	Note    string
	Players []string
	Rules   map[string]any
	Rounds  []outsideRound
	Result  map[string]any
}

func outsideGames(t *testing.T) (string, []outsideGame) {
	t.Helper()
	path := apptest.OutsideCase(t, "outside.json")
	content, err := os.ReadFile(path)
	apptest.Must(t, err)
	return path, gamesIn[outsideGame](t, content)
}

func gamesIn[T any](t *testing.T, file []byte) []T {
	t.Helper()
	var read struct{ Games []T }
	if err := json.Unmarshal(file, &read); err != nil || len(read.Games) == 0 {
		t.Fatalf("no games (%v) in %s", err, file)
	}
	return read.Games
}

func (g outsideGame) check(t *testing.T, result map[string]any) {
	t.Helper()
	for key, want := range g.Result {
		if !reflect.DeepEqual(result[key], want) {
			t.Errorf("%s: %s = %v, want %v", g.Note, key, result[key], want)
		}
	}
}

func (r outsideRound) short(players []string) string {
	short := fmt.Sprint(slices.Index(players, r.Bidder), ":", r.Kind)
	if r.Kind == "bid" {
		short = fmt.Sprint(slices.Index(players, r.Bidder), ":", r.Bid)
	}
	if r.Partner == "" {
		short += " none"
	} else {
		short += fmt.Sprint(" ", slices.Index(players, r.Partner))
	}
	for name, tricks := range r.Tricks {
		short += fmt.Sprint(" ", slices.Index(players, name), "=", tricks)
	}
	return short
}

func TestOutsideGamesThroughTheForms(t *testing.T) {
	_, games := outsideGames(t)
	phone := apptest.New(t).Phone()
	for _, g := range games {
		fields := url.Values{"player": g.Players}
		for name, value := range g.Rules {
			fields.Set(name, fmt.Sprint(value))
		}
		game := phone.Start(fields.Encode())
		for _, round := range g.Rounds {
			phone.Play(game, round.short(g.Players))
		}
		totals := fmt.Sprint(g.Result["totals"])
		phone.Open(game).Shows(totals[1 : len(totals)-1])
		g.check(t, gamesIn[outsideGame](t, []byte(phone.Open(game+"/export.json").Body))[0].Result)
	}
}

func TestOutsideGamesThroughTheScoreCommand(t *testing.T) {
	path, games := outsideGames(t)
	var out bytes.Buffer
	if code := cli.Run(t.Context(), []string{"score", "--json", path}, &out, t.Output()); code != 0 {
		t.Fatalf("exit code %d", code)
	}
	results := gamesIn[map[string]any](t, out.Bytes())
	for i, g := range games {
		g.check(t, results[i])
	}
}

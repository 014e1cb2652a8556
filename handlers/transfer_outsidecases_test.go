package handlers_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"amerikaner/internal/cli"
	"amerikaner/internal/testkit/apptest"
)

type outsideRound struct {
	Kind, Bidder, Partner string
	Bid                   int
	Tricks, Points        map[string]int
	Seated                []string
	Replaces              map[string]string
	Deal                  map[string]int
}

type outsideGame struct {
	Note            string
	Players, Seated []string
	Rules           map[string]any
	Rounds          []outsideRound
	Result          map[string]any
}

// forEachOutsideFile takes the plain games, and those in which people come and go.
func forEachOutsideFile(t *testing.T, test func(t *testing.T, path string, games []outsideGame)) {
	for _, name := range []string{"outside.json", "lineups.json"} {
		t.Run(name, func(t *testing.T) {
			path := apptest.OutsideCase(t, name)
			content, err := os.ReadFile(path)
			apptest.Must(t, err)
			test(t, path, gamesIn[outsideGame](t, content))
		})
	}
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

// lineupFields names everyone by name, which works also for those who are in the game.
func (r outsideRound) lineupFields(players []string) string {
	fields := url.Values{}
	for _, name := range r.Seated {
		fields.Add("seated", "+"+name)
	}
	for name, points := range r.Points {
		fields.Set("start-+"+name, fmt.Sprint(points))
	}
	for name, replaced := range r.Replaces {
		fields.Set("replaces-+"+name, fmt.Sprint(slices.Index(players, replaced)))
	}
	for name, value := range r.Deal {
		fields.Set(name, fmt.Sprint(value))
	}
	return fields.Encode()
}

func TestOutsideGamesThroughTheForms(t *testing.T) {
	t.Parallel()
	forEachOutsideFile(t, func(t *testing.T, _ string, games []outsideGame) {
		phone := apptest.New(t).Phone()
		for _, g := range games {
			fields := url.Values{"player": g.Players}
			if g.Seated != nil {
				fields["player"] = g.Seated
			}
			for name, value := range g.Rules {
				fields.Set(name, fmt.Sprint(value))
			}
			game := phone.Start(fields.Encode())
			for _, round := range g.Rounds {
				if round.Kind == "lineup" {
					phone.Open(game+"/lineup").Submit("#lineup", round.lineupFields(g.Players)).Location()
				} else {
					phone.Play(game, round.short(g.Players))
				}
			}
			page := phone.Open(game)
			for seat, want := range g.Result["totals"].([]any) {
				if got := strings.ReplaceAll(page.Words(fmt.Sprintf("[data-total='%d']", seat)), "−", "-"); got != fmt.Sprint(want) {
					t.Errorf("%s: seat %d has %s, want %v", g.Note, seat, got, want)
				}
			}
			g.check(t, gamesIn[outsideGame](t, []byte(phone.Open(game+"/export.json").Body))[0].Result)
		}
	})
}

func TestOutsideGamesThroughImportAndExport(t *testing.T) {
	t.Parallel()
	forEachOutsideFile(t, func(t *testing.T, path string, games []outsideGame) {
		file, err := os.ReadFile(path)
		apptest.Must(t, err)
		for range 2 { // the second time from the export, with its change logs
			phone := apptest.New(t).Phone()
			phone.Upload(string(file)).Has(0, ".notice").Submit("#confirm", "").Location()
			file = []byte(phone.Open("/export.json").Body)
			exported := gamesIn[outsideGame](t, file)
			for i, g := range games {
				g.check(t, exported[i].Result)
			}
		}
	})
}

func TestOutsideGamesThroughTheScoreCommand(t *testing.T) {
	t.Parallel()
	forEachOutsideFile(t, func(t *testing.T, path string, games []outsideGame) {
		var out bytes.Buffer
		if code := cli.Run(t.Context(), []string{"score", "--json", path}, &out, t.Output()); code != 0 {
			t.Fatalf("exit code %d", code)
		}
		results := gamesIn[map[string]any](t, out.Bytes())
		for i, g := range games {
			g.check(t, results[i])
		}
	})
}

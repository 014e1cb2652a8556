package cli_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"amerikaner/db"
	"amerikaner/internal/testkit/apptest"
)

// fixtures is a folder in testdata. Its files were written by a release, and must never be changed or removed.
type fixtures struct {
	t   *testing.T
	dir string
}

func (f fixtures) read(name string) string {
	content, err := os.ReadFile(filepath.Join(f.dir, name))
	apptest.Must(f.t, err)
	return string(content)
}

// openDatabase serves a copy of the database with today's code, and returns a phone at its table.
func (f fixtures) openDatabase() *apptest.Phone {
	_, owner := f.serve()
	return owner
}

func (f fixtures) serve() (*apptest.App, *apptest.Phone) {
	data := f.t.TempDir()
	apptest.Must(f.t, os.WriteFile(filepath.Join(data, db.FileName), []byte(f.read(db.FileName)), 0o600))
	app := apptest.NewIn(f.t, data)
	owner := app.Phone()
	owner.Open("/join/"+strings.TrimSpace(f.read("invite.txt"))).Submit("#join", "").Location()
	return app, owner
}

func TestWhatAReleaseWroteOpensWhole(t *testing.T) {
	t.Parallel()
	releases, err := filepath.Glob("testdata/released/*")
	if err != nil || len(releases) == 0 {
		t.Fatalf("no fixtures: %v", err)
	}
	for _, release := range releases {
		files := fixtures{t, release}
		owner := files.openDatabase()
		importer := apptest.NewPhone(t, owner.Base)
		importer.Upload(files.read("export.json")).Submit("#confirm", "").Location()

		exported := decoded(t, files.read("export.json"))
		delete(exported, "version") // today's export has the newest
		for _, phone := range []*apptest.Phone{owner, importer} {
			holdsAllOf(t, path.Base(release), decoded(t, phone.Open("/export.json").Body), exported)
			for _, card := range phone.Open("/history").Find("a.game-card").EachIter() {
				phone.Open(card.AttrOr("href", ""))
				phone.Open(card.AttrOr("href", "") + "/changes")
			}
		}
		guest := apptest.NewPhone(t, owner.Base)
		guest.Open("/join").Submit("#paste-link", "link="+owner.Open("/tables/1").Attribute("#guest", "href")).Follow().Says("#join", "as a guest")
		owner.Open("/tables/1/bin").Has(1, ".game-card")
		owner.Open(owner.Open("/").Attribute(".playing", "href")).Says("#stakes", "Kari bids 8")
	}
}

// shelf.json is what a phone held of the database beside it, with a new game and a round of an old one waiting.
func TestWhatAReleaseKeptOnAPhoneOpensAndComesHome(t *testing.T) {
	t.Parallel()
	files := fixtures{t, "testdata/released/format-8"}
	app, owner := files.serve()
	app.Wait(24 * time.Hour)
	away := app.TakeAway(owner)
	var stored map[string]json.RawMessage
	apptest.Must(t, json.Unmarshal([]byte(files.read("shelf.json")), &stored))
	clear(away.Storage.Texts)
	for key, text := range stored {
		away.Storage.Texts[key] = string(text)
	}
	hasItAll := func(phone *apptest.Phone) {
		games := phone.Open("/history").Has(3, "a.game-card").Find("a.game-card")
		phone.Open(games.Eq(0).AttrOr("href", "")).Shows("5 7").Says(".totals", "Olav", "Åse")
		phone.Open(games.Eq(1).AttrOr("href", "")).Shows("11 10 10 9")
		phone.Open(games.Eq(2).AttrOr("href", "")).Shows("11 10 10 7 4")
		phone.Open(games.Eq(2).AttrOr("href", "")+"/changes").Says("#changes", "Kari bid 9", "Olav", "Phone 2")
		phone.Open("/seasons/1").Says("main", "Våren")
	}
	hasItAll(away.Phone)
	away.ComeHome()
	hasItAll(owner)
}

// games.json has 255 random games of two to six players, under every mix of house rules.
// scores.json is what the first release printed for them. If a score differs, today's code is wrong.
func TestGamesScoreAsAtTheFirstRelease(t *testing.T) {
	t.Parallel()
	code, today, problem := run(t, "score", "--json", "testdata/scores/games.json")
	if code != 0 {
		t.Fatal(problem)
	}
	then := fixtures{t, "testdata/scores"}.read("scores.json")
	holdsAllOf(t, "score", decoded(t, today), decoded(t, then))
}

func decoded(t *testing.T, file string) (document map[string]any) {
	apptest.Must(t, json.Unmarshal([]byte(file), &document))
	return document
}

// holdsAllOf lets a later release add fields, but not drop or change one.
func holdsAllOf(t *testing.T, where string, got, want any) {
	t.Helper()
	switch want := want.(type) {
	case map[string]any:
		fields, _ := got.(map[string]any)
		for name, value := range want {
			holdsAllOf(t, where+"."+name, fields[name], value)
		}
	case []any:
		items, _ := got.([]any)
		if len(items) != len(want) {
			t.Fatalf("%s has %d items, want %d", where, len(items), len(want))
		}
		for i := range want {
			holdsAllOf(t, fmt.Sprint(where, ".", i), items[i], want[i])
		}
	default:
		if got != want {
			t.Errorf("%s = %v, want %v", where, got, want)
		}
	}
}

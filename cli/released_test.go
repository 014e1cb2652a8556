package cli_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"amerikaner/db"
	"amerikaner/internal/apptest"
)

// The files in testdata/released were written by a release, and must never be changed or removed.
func TestWhatAReleaseWroteOpensWhole(t *testing.T) {
	releases, err := filepath.Glob("testdata/released/*")
	if err != nil || len(releases) == 0 {
		t.Fatalf("no fixtures: %v", err)
	}
	for _, release := range releases {
		read := func(name string) string {
			content, err := os.ReadFile(filepath.Join(release, name))
			apptest.Must(t, err)
			return string(content)
		}
		data := t.TempDir()
		apptest.Must(t, os.WriteFile(filepath.Join(data, db.FileName), []byte(read(db.FileName)), 0o600))
		app := apptest.NewIn(t, data)
		owner := app.Phone()
		owner.Open("/join/"+strings.TrimSpace(read("invite.txt"))).Submit("#join", "").Location()
		importer := app.Phone()
		importer.Upload(read("export.json")).Submit("#confirm", "").Location()

		for _, phone := range []*apptest.Phone{owner, importer} {
			holdsAllOf(t, path.Base(release), decoded(t, phone.Open("/export.json").Body), decoded(t, read("export.json")))
			for _, card := range phone.Open("/history").Find("a.game-card").EachIter() {
				phone.Open(card.AttrOr("href", ""))
				phone.Open(card.AttrOr("href", "") + "/changes")
			}
		}
		owner.Open("/tables/1/bin").Has(1, ".game-card")
		owner.Open(owner.Open("/").Attribute(".playing", "href")).Says("h1", "Kari bids 8")
	}
}

func decoded(t *testing.T, file string) (document any) {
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

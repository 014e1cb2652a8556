package game_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"amerikaner/internal/game"
	"amerikaner/internal/tables"
	"amerikaner/internal/testkit/scoringtest"
	"amerikaner/scoring"
)

func TestMain(m *testing.M) { scoringtest.Main(m) }

// An Editor remembers the score between revisions, and Append starts afresh each time.
func TestAnEditorTakesAndRefusesWhatAppendDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := scoring.Defaults(4)
		rules.Target = 20
		players := []tables.Player{{Name: "Anne"}, {Name: "Bjørn"}, {Name: "Kari"}, {Name: "Ola"}, {Name: "Eva"}}
		setup := game.Setup{Players: players, Seated: []int{0, 1, 2, 3}, Rules: rules, Date: "2026-03-14"}
		phone, at := tables.Phone{ID: 1}, time.Date(2026, time.March, 14, 19, 0, 0, 0, time.UTC)
		g := game.Start("abcdefgh", setup, phone, at)
		editor := g.Edit()
		for step := range rapid.IntRange(1, 20).Draw(t, "revisions") {
			rev := someRevision(t, g, fmt.Sprint("x", step))
			before, rowsBefore := g, slices.Clone(g.Rows)
			after, want := g.Append(phone, at, rev)
			if want == nil {
				g = after
			}
			if got := editor.Add(phone, at, rev); !reflect.DeepEqual(got, want) {
				t.Fatalf("the editor answers %v, want %v", got, want)
			}
			if replayed := game.Replay(g.Log); keysOf(editor.Rows) != keysOf(replayed.Rows) {
				t.Fatalf("the editor has the rows %v, want %v", keysOf(editor.Rows), keysOf(replayed.Rows))
			}
			if !slices.Equal(before.Rows, rowsBefore) {
				t.Fatal("Append changed the game that it was called on")
			}
		}
	})
}

// someRevision adds a last row half the time, and otherwise inserts, corrects or removes one.
func someRevision(t *rapid.T, g game.Game, spareKey string) game.Revision {
	target := game.Target{Key: spareKey, Number: 1}
	if len(g.Rows) > 0 {
		row := rapid.SampledFrom(g.Rows).Draw(t, "row")
		switch rapid.IntRange(0, 5).Draw(t, "kind") {
		case 0:
			target.Before = row.Key
		case 1:
			target = row.Next()
		case 2:
			return row.Next().Removal()
		}
	}
	return target.With(scoringtest.RowAt(t, g.SeatingAt(target)))
}

package game_test

import (
	"slices"
	"testing"
	"time"

	"amerikaner/internal/game"
)

func TestUndoTakesWhatWasJustPutInOrElseTheLastRow(t *testing.T) {
	two := []string{"r1#1 " + nine, "r2#1 " + eight}
	for _, tc := range []struct {
		name string
		log  []string
		want int
	}{
		{"an empty sheet", nil, 0},
		{"two rounds", two, 2},
		{"a round was inserted first", append(slices.Clip(two), "xa#1<r1 "+ten), 1},
		{"the first round was corrected", append(slices.Clip(two), "r1#2 "+ten), 2},
		{"the rules changed after an insert", append(slices.Clip(two), "xa#1<r1 "+ten, "game#2 target=100"), 3},
	} {
		if got := played(t, tc.log...).UndoPosition(); got != tc.want {
			t.Errorf("%s: row %d, want %d", tc.name, got, tc.want)
		}
	}
}

func TestUndoneRowsComeBackOneByOneUntilSomethingIsEntered(t *testing.T) {
	g := played(t, "r1#1 "+nine, "r2#1 "+eight, "r2#2 removed", "r1#2 removed")
	if _, found := g.With(revision(t, "r3#1 "+ten)).LastUndone(); found {
		t.Error("an undo is still offered after a new round")
	}
	for _, wantRound := range []int{1, 2} {
		undone, found := g.LastUndone()
		if !found || undone.Line.Number != wantRound {
			t.Fatalf("offers round %d (%v), want %d", undone.Line.Number, found, wantRound)
		}
		back, err := g.Restore(undone.Target, undone.Version)
		if err != nil {
			t.Fatal(err)
		}
		g = g.With(back)
	}
	if _, found := g.LastUndone(); found || !slices.Equal(g.Sheet().Totals, []int{11, 10, 10, 9}) {
		t.Errorf("totals %v, more to bring back: %v", g.Sheet().Totals, found)
	}
}

func TestWhatEachEntryInTheLogBringsBack(t *testing.T) {
	g := played(t, "r1#1 "+nine, "r1#2 "+ten, "r1#3 removed", "r1#4 "+nine)
	var got []int
	for _, entry := range g.Log {
		got = append(got, g.Restorable(entry))
	}
	// The start and the removal offer nothing, and the first version equals today's.
	if want := []int{0, 0, 2, 0, 3}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestWhereANewRowGoes(t *testing.T) {
	playing := played(t, "r1#1 "+nine).Score()
	finished := played(t, "r1#1 "+nine, "r2#1 "+winning).Score()
	round, insert := game.Target{Key: "r1", Number: 1}, game.Target{Key: "xa", Number: 1, Before: "r1"}
	for _, tc := range []struct {
		name   string
		got    game.Target
		kind   game.Kind
		before string
	}{
		{"an adjustment during play", playing.NewRow("xb"), game.Insertion, ""},
		{"an adjustment after the end", finished.NewRow("xb"), game.Insertion, "r2"},
		{"a rival round during play", playing.KeepBoth(round, "xb"), game.NextRound, ""},
		{"a rival round after the end", finished.KeepBoth(round, "xb"), game.Insertion, "r2"},
		{"a rival insert", finished.KeepBoth(insert, "xb"), game.Insertion, "r1"},
	} {
		if tc.got.Kind() != tc.kind || tc.got.Before != tc.before {
			t.Errorf("%s is a %s before %q, want a %s before %q", tc.name, tc.got.Kind(), tc.got.Before, tc.kind, tc.before)
		}
	}
}

func TestTheEndCanBeUndoneOnlyThatEvening(t *testing.T) {
	night := time.Date(2026, time.March, 15, 5, 55, 0, 0, time.UTC)
	for _, tc := range []struct {
		last          string
		then, nextDay game.UndoEnd
	}{
		{"r2#1 " + winning, game.ByRemoving, game.CannotUndo},
		{"game#2 stopped", game.ByResuming, game.CannotUndo},
		{"game#2 abandoned", game.ByResuming, game.ByResuming},
	} {
		g, err := played(t, "r1#1 "+nine).Append(anne, night, revision(t, tc.last))
		if err != nil {
			t.Fatal(err)
		}
		then, _ := g.Score().UndoEnd(night.Add(4 * time.Minute))
		nextDay, _ := g.Score().UndoEnd(night.Add(5 * time.Minute))
		if then != tc.then || nextDay != tc.nextDay {
			t.Errorf("after %s: %v at 05:59 and %v at 06:00, want %v and %v", tc.last, then, nextDay, tc.then, tc.nextDay)
		}
	}
}

package game_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"amerikaner/internal/game"
	"amerikaner/internal/tables"
	"amerikaner/internal/testkit/scoringtest"
	"amerikaner/scoring"
)

// Whatever is played, removed, backdated and moved, the sheet stays legal and its log can be read again.
// Each backdated line-up is taken back by one Undo.
func TestABackdatedLineupKeepsTheSheetLegalAndCanBeUndone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := scoring.Defaults(4)
		rules.Target = 500
		players := []tables.Player{{Name: "Anne"}, {Name: "Bjørn"}, {Name: "Kari"}, {Name: "Ola"}, {Name: "Eva"}, {Name: "Per"}}
		setup := game.Setup{Players: players, Seated: []int{0, 1, 2, 3}, Rules: rules, Date: "2026-03-14"}
		phone, at := tables.Phone{ID: 1}, time.Date(2026, time.March, 14, 19, 0, 0, 0, time.UTC)
		g := game.Start("abcdefgh", setup, phone, at)
		for step := range rapid.IntRange(5, 30).Draw(t, "revisions") {
			rev := someBackdating(t, g, fmt.Sprint("x", step))
			after, err := g.Append(phone, at, rev)
			if err != nil || len(after.Log) == len(g.Log) {
				continue
			}
			if err := after.ForScoring().Check(); err != nil {
				t.Fatalf("the sheet is not legal: %v", err)
			}
			if read, err := game.FromLog(slices.Clone(after.Log)); err != nil || !sameRows(read, after) {
				t.Fatalf("the log gives another sheet: %v", err)
			}
			if rev.IsBackdated() && !rev.IsRestore() && (rev.Moves() || rev.Kind().AddsRow()) {
				undone, err := after.Append(phone, at, undoOf(after))
				if err != nil || !sameRows(undone, g) {
					t.Fatalf("Undo gives another sheet: %v", err)
				}
			}
			g = after
		}
	})
}

// someBackdating is an ordinary revision, a takeover in front of a row, a moved line-up, or an earlier version of a row.
func someBackdating(t *rapid.T, g game.Game, spareKey string) game.Revision {
	if len(g.Rows) == 0 || rapid.Bool().Draw(t, "ordinary") {
		return someRevision(t, g, spareKey)
	}
	row := rapid.SampledFrom(g.Rows).Draw(t, "row")
	place := fmt.Sprint(rapid.IntRange(1, len(g.Rows)+1).Draw(t, "place"))
	scored := g.Score()
	if row.Round.Kind == scoring.Lineup {
		plan := scored.PlanOf(row)
		plan.Target, _ = scored.PlaceLineup(plan.Target, place)
		return plan.Target.With(plan.Round())
	}
	if old := rapid.SampledFrom(g.Log).Draw(t, "version"); old.Kind().HasRound() && rapid.Bool().Draw(t, "restores") {
		if rev, err := g.Restore(g.Newest(old.Key).Next(), old.Number); err == nil {
			return rev
		}
	}
	target, _ := scored.PlaceLineup(game.Target{Key: spareKey, Number: 1}, place)
	plan := scored.NewPlan(target)
	if plan.TakeOver(rapid.IntRange(0, 5).Draw(t, "substitute"), rapid.SampledFrom(plan.Seated).Draw(t, "replaced")) != nil {
		return g.NextRound().With(scoringtest.RoundAt(t, scored.Sheet.Seating()))
	}
	return target.With(plan.Round())
}

// undoOf is what the Undo button writes.
func undoOf(g game.Game) game.Revision {
	target := g.Rows[g.UndoPosition()-1].Next()
	if version := g.UndoVersion(); version > 0 {
		rev, _ := g.Restore(target, version)
		return rev
	}
	return target.Removal()
}

func sameRows(a, b game.Game) bool {
	return slices.EqualFunc(a.Rows, b.Rows, func(x, y game.Revision) bool { return x.Key == y.Key && x.Round.Equal(*y.Round) })
}

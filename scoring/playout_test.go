package scoring_test

import (
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"amerikaner/internal/testkit/scoringtest"
)

func TestAPlayoutDealsAndEndsAsTheSheetDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start := scoringtest.Evening(t)
		start.Stop = ""
		for start.Sheet().Over() {
			start.Rounds = start.Rounds[:len(start.Rounds)-1]
		}
		seating := start.Sheet().Seating()
		playout := start.Sheet().Playout()
		for range 2 {
			game := start
			for sheet := game.Sheet(); !sheet.Over() && len(game.Rounds) < len(start.Rounds)+10; sheet = game.Sheet() {
				if !slices.Equal(playout.DealtIn(), sheet.DealtIn()) {
					t.Fatalf("dealt in %v, want %v", playout.DealtIn(), sheet.DealtIn())
				}
				round := scoringtest.RoundAt(t, seating)
				if !round.Kind.IsRound() {
					break
				}
				game.Rounds = append(slices.Clip(game.Rounds), round)
				got := playout.Add(seating.Rules.SampleOf(round), round.Named())
				if want := game.Sheet().End; !reflect.DeepEqual(got, want) {
					t.Fatalf("end = %+v, want %+v", got, want)
				}
			}
			playout.Restart()
		}
	})
}

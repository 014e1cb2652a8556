package scoring_test

import (
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"amerikaner/internal/testkit/scoringtest"
	"amerikaner/scoring"
)

func TestATallyEndsAGameAsItsSheetDoesAfterEveryRow(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game := scoringtest.Evening(t)
		game.Stop = rapid.SampledFrom([]scoring.Stop{"", "", scoring.StopFinished, scoring.StopAbandoned}).Draw(t, "stop")
		rows := game.Rounds
		seating := game.Start()
		tally := scoring.NewTally(game)
		for count := 0; ; count++ {
			game.Rounds = rows[:count]
			sheet := game.Sheet()
			if !reflect.DeepEqual(tally.End(), sheet.End) || tally.EndingRow() != sheet.EndingRow() {
				t.Fatalf("after %d rows: %+v at row %d, want %+v at row %d", count, tally.End(), tally.EndingRow(), sheet.End, sheet.EndingRow())
			}
			if !reflect.DeepEqual(tally.Seating(), seating) {
				t.Fatalf("after %d rows: %+v, want %+v", count, tally.Seating(), seating)
			}
			if count == len(rows) {
				return
			}
			rows[count].WithPrevious = rapid.IntRange(0, 3).Draw(t, "belongs to the row above") == 0
			tally.Add(rows[count])
			seating = seating.After(rows[count])
		}
	})
}

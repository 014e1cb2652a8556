package scoring_test

import (
	"reflect"
	"testing"

	"amerikaner/scoring"
)

// A field that Equal forgets would make a correction of only that field look like no change, and be dropped.
func TestRoundsThatDifferInAnyFieldAreNotEqual(t *testing.T) {
	blank := scoring.Round{Kind: scoring.Paper}
	filled := reflect.ValueOf(scoring.Round{
		Kind: scoring.Bid, Bidder: 1, Partner: 2, Bid: 9, Tricks: map[int]int{0: 1}, Points: []int{1},
		Note: "note", Trump: scoring.Hearts, Called: "A", WithPrevious: true, DealtIn: []int{0}, Lineup: &scoring.SeatChange{},
	})
	for i := range filled.NumField() {
		changed := blank
		reflect.ValueOf(&changed).Elem().Field(i).Set(filled.Field(i))
		if changed.Equal(blank) {
			t.Errorf("%s makes no difference: compare it in Round.Equal, and fill it in here", filled.Type().Field(i).Name)
		}
	}
}

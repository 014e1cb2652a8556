package tables_test

import (
	"slices"
	"testing"

	"amerikaner/internal/tables"
)

func TestEachSeatHasAColourOfItsOwn(t *testing.T) {
	for name, c := range map[string]struct{ own, want []int }{
		"all differ":                   {[]int{7, 2, 12}, []int{7, 2, 12}},
		"the later seat gives way":     {[]int{3, 3, 1}, []int{3, 2, 1}},
		"nobody is stored":             {[]int{0, 0, 0}, []int{1, 2, 3}},
		"a later seat keeps its own":   {[]int{0, 1, 1, 2}, []int{3, 1, 4, 2}},
		"a joiner leaves others alone": {[]int{3, 3, 1, 3}, []int{3, 2, 1, 4}},
		"out of range":                 {[]int{13, -1}, []int{1, 2}},
		"more than there are colours":  {slices.Repeat([]int{5}, 14), []int{5, 1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 12, 1, 2}},
	} {
		var players []tables.Player
		for _, colour := range c.own {
			players = append(players, tables.Player{Colour: colour})
		}
		if got := tables.DistinctColours(players); !slices.Equal(got, c.want) {
			t.Errorf("%s: %v, want %v", name, got, c.want)
		}
	}
}

func TestSomeoneAboutToJoinHasTheirOwnColour(t *testing.T) {
	planned := []tables.Player{{ID: 1, Name: "Anne", Colour: 3}, {Name: "liv"}, {Name: "Per"}}
	got := tables.DistinctColours(tables.Coloured(planned, []tables.Player{{ID: 2, Name: "Liv", Colour: 9}}))
	if want := []int{3, 9, 1}; !slices.Equal(got, want) {
		t.Errorf("%v, want %v", got, want)
	}
}

package draw_test

import (
	"slices"
	"testing"

	"amerikaner/internal/limits"
	"amerikaner/scoring"
	"amerikaner/scoring/draw"
)

func TestSizes(t *testing.T) {
	for _, tc := range []struct {
		people, games int
		want          []int
	}{
		{0, 0, nil},
		{2, 0, nil},
		{3, 0, []int{3}},
		{5, 0, []int{5}},
		{6, 0, []int{3, 3}},
		{7, 0, []int{4, 3}},
		{10, 0, []int{5, 5}},
		{11, 0, []int{4, 4, 3}},
		{13, 0, []int{4, 4, 5}},
		{15, 0, []int{5, 5, 5}},
		{16, 0, []int{4, 4, 4, 4}},
		{6, 1, []int{6}},
		{11, 2, []int{5, 6}},
		{13, 4, []int{4, 3, 3, 3}},
		{13, 2, nil},
		{13, 5, nil},
		{13, -1, nil},
	} {
		if got := draw.Sizes(tc.people, tc.games); !slices.Equal(got, tc.want) {
			t.Errorf("%d people at %d games: %v, want %v", tc.people, tc.games, got, tc.want)
		}
	}
	if got := draw.GameChoices(12); !slices.Equal(got, []int{2, 3, 4}) {
		t.Errorf("12 people can have %v games", got)
	}
}

func TestRulesFitTheSizeOfTheGame(t *testing.T) {
	plain := scoring.Deal{Tricks: 13, MinBid: 7}
	kitty := scoring.Deal{Tricks: 12, Kitty: 4, MinBid: 6}
	for _, tc := range []struct {
		name                    string
		seated                  int
		deal, wantDeal          scoring.Deal
		rounds, wantRounds, out int
	}{
		{"four play by the rules as they are", 4, kitty, kitty, 8, 8, 0},
		{"five play a quarter more", 5, kitty, kitty, 8, 10, 1},
		{"the quarter is rounded up", 5, plain, plain, 5, 7, 1},
		{"six play half as many more", 6, plain, plain, 5, 8, 2},
		{"a game to a target gets no number of rounds", 5, plain, plain, 0, 0, 1},
		{"the limit on rounds holds", 6, plain, plain, limits.Rows, limits.Rows, 2},
		{"three have 17 tricks", 3, plain, scoring.Deal{Tricks: 17, MinBid: 9}, 8, 8, 0},
		{"three keep the kitty", 3, kitty, scoring.Deal{Tricks: 16, Kitty: 4, MinBid: 8}, 8, 8, 0},
		{"three may bid anything if four may", 3, scoring.Deal{Tricks: 13}, scoring.Deal{Tricks: 17}, 8, 8, 0},
	} {
		t.Run(tc.name, func(t *testing.T) {
			forFour := scoring.Defaults(4)
			forFour.Shares = scoring.DoubleBidder
			want := forFour
			forFour.Deal, forFour.Rounds = tc.deal, tc.rounds
			want.Deal, want.Rounds = tc.wantDeal, tc.wantRounds
			if tc.out > 0 {
				want.Playing = tc.seated - tc.out
			}
			got := draw.RulesFor(forFour, tc.seated)
			if got != want {
				t.Errorf("rules = %+v, want %+v", got, want)
			}
			if _, err := scoring.ParseRules(tc.seated, got.Values()); err != nil {
				t.Errorf("a game cannot start with these rules: %v", err)
			}
		})
	}
}

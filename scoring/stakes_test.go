package scoring_test

import (
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"amerikaner/internal/testkit/scoringtest"
	"amerikaner/scoring"
)

func TestWhatEachSideNeeds(t *testing.T) {
	for _, tc := range []struct {
		players         int
		rules, contract string
		needs, stops    int
	}{
		{4, "", "0:9 1", 9, 5},
		{4, "", "0:13 1", 13, 1},
		{4, "", "2:amerikaner", 13, 1},
		{4, "pair_amerikaner=25", "2:pair_amerikaner 0", 13, 1},
		{4, "tricks=12", "0:9", 9, 4},
		{3, "", "0:10", 10, 8},
		{5, "", "0:6", 6, 5},
	} {
		sheet := scoringtest.ParseGame(t, tc.players, tc.rules).Sheet()
		stakes := sheet.Stakes(scoring.Hand{Contract: scoringtest.ParseRound(t, tc.contract)})
		if stakes.Needs != tc.needs || stakes.Stops != tc.stops {
			t.Errorf("%+v: needs %d and stops %d", tc, stakes.Needs, stakes.Stops)
		}
	}
}

func TestABidIsCalledMadeOrLostOnlyWhenNoPartnerCouldChangeThat(t *testing.T) {
	sheet := scoringtest.ParseGame(t, 4, "").Sheet()
	for _, tc := range []struct {
		contract     string
		tricks       [4]int
		made, failed bool
	}{
		{"0:9 1", [4]int{5, 3, 2, 2}, false, false},
		{"0:9 1", [4]int{5, 4, 0, 0}, true, false},
		{"0:9 1", [4]int{0, 0, 3, 2}, false, true},
		{"0:9", [4]int{5, 4, 0, 0}, false, false},
		{"0:9", [4]int{8, 1, 1, 1}, true, false},
		{"0:9", [4]int{0, 0, 3, 2}, false, false},
		{"0:9", [4]int{0, 3, 3, 2}, false, true},
		{"0:amerikaner", [4]int{11, 1, 0, 0}, false, true},
	} {
		hand := scoring.Hand{Contract: scoringtest.ParseRound(t, tc.contract)}
		for seat, tricks := range tc.tricks {
			hand.Takers = append(hand.Takers, slices.Repeat([]int{seat}, tricks)...)
		}
		if stakes := sheet.Stakes(hand); stakes.Made() != tc.made || stakes.Failed() != tc.failed {
			t.Errorf("%+v: %+v", tc, stakes)
		}
	}
}

// Stakes tries only some ways to share the tricks that are left. This tries them all.
func TestThoseWhoMayWinAreThoseWhomSomeWayOfPlayingGivesTheGame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		players := rapid.IntRange(2, 5).Draw(t, "players")
		game := scoring.Game{Players: players, Rules: scoringtest.Rules(t, players)}
		nearTheEnd := scoring.NewRound(scoring.Paper)
		nearTheEnd.Points = rapid.SliceOfN(rapid.IntRange(game.Rules.Target-12, game.Rules.Target-1), players, players).Draw(t, "totals")
		game.Rounds = []scoring.Round{scoring.NewRound(scoring.Paper), nearTheEnd}
		game.Rounds[0].Points = make([]int, players)
		contract := scoringtest.Round(t, game.Rules, players)
		if !contract.Kind.HasBidder() {
			return
		}
		tricks := game.Rules.Tricks
		hand := scoring.Hand{Contract: contract, Alone: contract.Partner == scoring.NoSeat}
		hand.Takers = rapid.SliceOfN(rapid.IntRange(0, players-1), max(0, tricks-6), tricks).Draw(t, "takers")

		got := game.Sheet().Stakes(hand).MayWin

		want := map[int]bool{}
		var playOut func(takers []int, from int)
		playOut = func(takers []int, from int) {
			for seat := from; seat < players && len(takers) < tricks; seat++ {
				playOut(append(slices.Clone(takers), seat), seat)
			}
			if len(takers) == tricks {
				played := game
				round := scoring.Hand{Contract: contract, Takers: takers}.Round(game.Sheet().DealtIn())
				played.Rounds = append(slices.Clone(game.Rounds), round)
				for _, winner := range played.Sheet().Winners {
					want[winner] = true
				}
			}
		}
		playOut(hand.Takers, 0)
		if !slices.Equal(got, slices.Sorted(maps.Keys(want))) {
			t.Fatalf("%v may win, want %v", got, want)
		}
	})
}

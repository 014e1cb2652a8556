package scoring_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"amerikaner/internal/testkit/scoringtest"
	"amerikaner/scoring"
)

func TestNoLegalRoundIsEverSuspect(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game := scoringtest.Game(t)
		checker := game.Rules.Checker(game.Players)
		for _, line := range game.Sheet().Lines {
			if s := checker.Suspect(line.Points()); s != nil && !line.Round.Kind.HasPoints() {
				t.Fatalf("%+v gives %v, which is called %+v", line.Round, line.Points(), s)
			}
		}
	})
}

// The checker must agree with trying every round there is, and what it offers instead must be one of them.
func TestTheCheckerAgreesWithTryingEveryRound(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := scoringtest.Rules(t, 3)
		rules.Tricks, rules.MinBid = 4, min(rules.MinBid, 3)
		legal := map[[3]int]bool{{}: true}
		for _, round := range append(rules.Contracts(3), scoring.NewRound(scoring.AllPass)) {
			for choice := range 4 * 4 * 125 {
				round.Bidder, round.Partner, round.Tricks = choice%4-1, choice/4%4-1, map[int]int{}
				for seat, place := range []int{16, 80, 400} {
					if round.CountsTricks(seat) {
						round.Tricks[seat] = choice / place % 5
					}
				}
				if (round.Kind.HasBidder() || choice%16 == 0) && rules.Check(3, round) == nil {
					legal[[3]int(rules.Score(3, round).Points())] = true
				}
			}
		}
		for _, points := range rapid.SliceOfN(rapid.SliceOfN(rapid.IntRange(-5, 8), 3, 3), 40, 40).Draw(t, "rows") {
			if fits := rules.Checker(3).Fits(points); fits != legal[[3]int(points)] {
				t.Fatalf("%v fits: %t", points, fits)
			}
			s := rules.Checker(3).Suspect(points)
			if (s == nil) != legal[[3]int(points)] || s != nil && (s.Flaw == "" || s.Nearest != nil && !legal[[3]int(s.Nearest)]) {
				t.Fatalf("%v: %+v", points, s)
			}
		}
	})
}

func TestWhyARowIsSuspect(t *testing.T) {
	checker := scoring.Defaults(4).Checker(4)
	for _, tc := range []struct {
		points, nearest []int
		flaw            scoring.Flaw
	}{
		{[]int{10, 2, 1, 9}, []int{9, 2, 1, 9}, scoring.PairDiffers},
		{[]int{6, 6, 2, 1}, []int{7, 7, 2, 1}, scoring.NoSuchBid},
		{[]int{9, 9, 4, 1}, []int{9, 9, 3, 1}, scoring.TooManyForMade},
		{[]int{-9, -9, 3, 1}, []int{-9, -9, 4, 1}, scoring.TooFewForFailed},
		{[]int{-9, -9, 9, 5}, []int{-9, -9, 8, 5}, scoring.NotTheWholeDeal},
		{[]int{8, 8, -1, 2}, []int{8, 8, 0, 2}, scoring.DefenderBelowNil},
		{[]int{3, 2, 9, -9}, []int{3, 2, -9, -9}, scoring.PairDiffers},
		{[]int{20, 30, 40, 50}, nil, scoring.NothingFits},
	} {
		if got := checker.Suspect(tc.points); got == nil || got.Flaw != tc.flaw || !slices.Equal(got.Nearest, tc.nearest) {
			t.Errorf("%v: %+v", tc.points, got)
		}
	}
}

package stats_test

import (
	"fmt"
	"slices"
	"testing"

	"amerikaner/internal/testkit/scoringtest"
	"amerikaner/scoring/stats"
)

func gameOfFour(t *testing.T, id, rules string, rounds ...string) *stats.Game {
	return stats.Summarize(stats.Label{ID: id}, []int64{anne, bjørn, kari, ola}, scoringtest.ParseGame(t, 4, rules, rounds...).Sheet())
}

func awardsOf(games ...*stats.Game) []string {
	var all []string
	for _, a := range tally(games).Awards() {
		all = append(all, fmt.Sprintf("%s %v %d/%d", a.Kind, a.Players, a.Figure.Hits, a.Figure.Of))
	}
	return all
}

func TestAwardsMatchThoseWorkedByHand(t *testing.T) {
	const (
		annes  = "0:8 1 2=3 3=1"  // made: 8 8 3 1
		bjørns = "1:11 3 0=1 2=2" // failed: 1 −11 2 −11
	)
	first := gameOfFour(t, "a", "target=0 rounds=5", annes, bjørns, annes, bjørns, annes) // Anne leads all the way
	second := gameOfFour(t, "b", "target=0 rounds=6",
		"2:12 3 0=0 1=1",                     // 0 1 12 12: Anne is 12 behind
		bjørns, bjørns, bjørns, annes, annes, // Kari has 24, and Anne 19
		"paper 9 0 0 0") // not counted
	equal(t, "awards", awardsOf(first, second), []string{
		"surest [1] 5/5", // Kari made her only bid, which is too few
		"boldest [2] 55/5",
		"pair [1 2] 5/5",
		"defender [3] 25/10",
	})

	comeback := gameOfFour(t, "c", "", "paper 0 30 0 0", "paper 5 10 0 0", "paper 20 0 0 0", "paper 20 0 0 0", "paper 9 0 0 0")
	equal(t, "a comeback", awardsOf(comeback), []string{"comeback [1] 35/1"})

	// A bid of 16 is high only because the deal is.
	otherDeal := gameOfFour(t, "d", "tricks=17 target=0", slices.Repeat([]string{"3:16 2 0=1 1=1"}, 5)...)
	if got := awardsOf(first, second, otherDeal); !slices.Contains(got, "boldest [2] 55/5") {
		t.Errorf("with another deal: %q", got)
	}
}

func TestNoAwardIsGivenOnTooLittle(t *testing.T) {
	for why, g := range map[string]*stats.Game{
		"four bids each":            gameOfFour(t, "a", "target=0", slices.Repeat([]string{"0:8 1 2=3 3=1", "1:11 3 0=1 2=2"}, 4)...),
		"the only one is the worst": gameOfFour(t, "a", "target=0", append(slices.Repeat([]string{"0:8 1 2=3 3=3"}, 5), "2:9 3 0=1 1=1")...),
		"a short comeback":          gameOfFour(t, "a", "", "paper 0 30 0 0", "0:amerikaner 1=0 2=0 3=0"),
		"a small comeback":          gameOfFour(t, "a", "", "paper 0 9 0 0", "paper 13 0 0 0", "paper 13 0 0 0", "paper 13 0 0 0", "paper 13 0 0 0"),
	} {
		if got := awardsOf(g); got != nil {
			t.Errorf("%s: %q", why, got)
		}
	}
}

func TestTheRaceFollowsEveryGameWithAResult(t *testing.T) {
	equal(t, "Bjørn's wins", tally(history(t)).Race(bjørn, stats.ByWins), []int{0, 0, 1})
	equal(t, "Kari's points", tally(history(t)).Race(kari, stats.ByPoints), []int{0, 13, 4})
	equal(t, "a stranger's points", tally(history(t)).Race(9, stats.ByPoints), []int{0, 0, 0})
}

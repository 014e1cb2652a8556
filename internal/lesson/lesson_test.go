package lesson_test

import (
	"fmt"
	"slices"
	"testing"

	"amerikaner/internal/lesson"
	"amerikaner/internal/limits"
	"amerikaner/internal/testkit/scoringtest"
	"amerikaner/scoring"
)

func TestTheUsualRound(t *testing.T) {
	r, _ := lesson.WholeRound(scoring.Defaults(4), 4)
	for _, tc := range []struct {
		got  any
		want string
	}{
		{r.Hand, "[spades-K spades-Q spades-J spades-10 spades-4 hearts-A hearts-K hearts-6 diamonds-A diamonds-8 diamonds-3 clubs-9 clubs-5]"},
		{len(r.Sure), "7"},
		{r.Bidding, "[{0 7} {1 8} {2 0} {3 0} {0 9} {1 0}]"},
		{r.Shown, "spades-A"},
		{r.FirstTrick.Cards, "[spades-4 spades-7 spades-A spades-3]"},
		{r.FirstTrick.Winner, "2"},
	} {
		if got := fmt.Sprint(tc.got); got != tc.want {
			t.Errorf("got %s, want %s", got, tc.want)
		}
	}
}

// Each case has a made bid, a failed one, and then whichever are allowed of a failed Amerikaner, a made one with a
// partner, and all passing.
func TestThePointsFollowTheRules(t *testing.T) {
	for _, tc := range []struct {
		players     int
		rules, want string
	}{
		{4, "", "[[9 2 9 1] [-9 3 -9 2] [-52 1 0 0]]"},
		{4, "tricks=12", "[[8 2 8 1] [-8 3 -8 2] [-52 1 0 0]]"},
		{4, "shares=double_bidder pair_amerikaner=25", "[[18 2 9 1] [-18 3 -9 2] [-52 1 0 0] [50 0 25 0]]"},
		{4, "shares=half_partner amerikaner=100", "[[9 2 4 1] [-9 3 -4 2] [-100 1 0 0]]"},
		{4, "failed_bid=zero amerikaner=0 all_pass=minus_per_trick", "[[9 2 9 1] [0 3 0 2] [-4 -3 -3 -3]]"},
		{4, "min_bid=13", "[[13 0 13 0] [-13 1 -13 0] [-52 1 0 0]]"},
		{2, "pair_amerikaner=25", "[[8 3] [-8 5] [-52 1]]"},
		{3, "", "[[11 5 11] [-11 7 -11] [-52 1 0]]"},
		{6, "", "[[5 1 5 1 0 0] [-5 1 -5 1 1 1] [-52 1 0 0 0 0]]"},
	} {
		rules := scoringtest.ParseRules(t, tc.players, tc.rules)
		points := [][]int{lesson.Made(rules, tc.players).Points()}
		for _, line := range lesson.OtherOutcomes(rules, tc.players) {
			points = append(points, line.Points())
		}
		if got := fmt.Sprint(points); got != tc.want {
			t.Errorf("%d with %q: got %s, want %s", tc.players, tc.rules, got, tc.want)
		}
	}
}

func TestEveryDealGetsLegalExamples(t *testing.T) {
	for players := scoring.MinPlayers; players <= scoring.MaxPlayers; players++ {
		for tricks := 1; tricks <= limits.Tricks; tricks++ {
			for lowest := range tricks + 1 {
				short := fmt.Sprintf("tricks=%d kitty=0 min_bid=%d pair_amerikaner=25 all_pass=plus_per_trick low_two=true", tricks, lowest)
				rules := scoringtest.ParseRules(t, players, short)
				for _, line := range append(lesson.OtherOutcomes(rules, players), lesson.Made(rules, players)) {
					if err := rules.Check(players, line.Round); err != nil {
						t.Fatalf("%d with %s: %v", players, short, err)
					}
				}
				if r, ok := lesson.WholeRound(rules, players); ok {
					if fault := faultInCards(r, rules, players) + faultInBidding(r, rules, players); fault != "" {
						t.Fatalf("%d with %s: %s in %+v", players, short, fault, r)
					}
				}
			}
		}
		for _, deal := range scoring.Deals(players) {
			if _, ok := lesson.WholeRound(scoring.Rules{Deal: deal}, players); !ok {
				t.Errorf("%d with %v get no round", players, deal)
			}
		}
	}
}

func faultInCards(r lesson.Round, rules scoring.Rules, players int) string {
	trick := r.FirstTrick.Cards
	seen := map[scoring.Card]bool{}
	for _, card := range slices.Concat(r.Hand, trick[1:]) {
		if seen[card] || card.Rank == "2" {
			return card.String() + " is there twice, or may be out of the deck"
		}
		seen[card] = true
	}
	switch {
	case len(r.Hand) != rules.Tricks || len(trick) != players:
		return "the wrong number of cards"
	case !slices.Contains(r.Hand, trick[0]) || slices.Contains(r.Hand, r.Shown):
		return "a lead that is not held, or a call that is"
	case r.Shown.Suit != trick[0].Suit:
		return "a call or a lead that is no trump"
	case players > 2 && trick[r.Line.Round.Partner] != r.Shown:
		return "a partner without the called card"
	case trick[r.FirstTrick.Winner].String() != "spades-A":
		return "a trick that the ace of trumps loses"
	case !r.Line.Made || r.Line.Taken < len(r.Sure):
		return "sure tricks that were lost"
	}
	return ""
}

func faultInBidding(r lesson.Round, rules scoring.Rules, players int) string {
	var highest lesson.Turn
	passed, next := map[int]bool{}, 0
	for _, turn := range r.Bidding {
		for passed[next] {
			next = (next + 1) % players
		}
		switch {
		case turn.Seat != next:
			return "a bid out of turn"
		case turn.Bid == lesson.Pass:
			passed[turn.Seat] = true
		case turn.Bid <= highest.Bid || turn.Bid < rules.MinBid:
			return "a bid that is too low"
		default:
			highest = turn
		}
		next = (next + 1) % players
	}
	if len(passed) != players-1 || highest != (lesson.Turn{Seat: r.Line.Round.Bidder, Bid: r.Line.Round.Bid}) {
		return "a bidding that does not end in the bid played"
	}
	return ""
}

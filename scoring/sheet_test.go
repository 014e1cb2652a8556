package scoring_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"amerikaner/internal/testkit/scoringtest"
	"amerikaner/scoring"
)

func TestTheEnd(t *testing.T) {
	for _, tc := range []struct {
		name, rules, rounds string
		stop                scoring.Stop
		winners             []int
		endRow              int
	}{
		{name: "51 is not enough", rounds: "paper 51 0 0 0"},
		{"a defender can win", "", "paper 0 0 50 0; 0:9 1 2=2 3=0", "", []int{2}, 2},
		{"the highest of several past the target", "", "paper 45 48 0 0; 0:9 1 2=2 3=0", "", []int{1}, 2},
		{"an Amerikaner from 0 wins at once", "", "0:amerikaner 1=0 2=0 3=0", "", []int{0}, 1},
		{name: "but not from −3", rounds: "paper -3 0 0 0; 0:amerikaner 1=0 2=0 3=0"},
		{name: "a tie plays on", rounds: "paper 45 45 0 0; 0:9 1 2=2 3=0"},
		{"until one leads", "", "paper 54 54 0 0; 2:9 3 0=1 1=1; 2:9 3 0=0 1=1", "", []int{1}, 3},
		{name: "and is past the target still", rounds: "paper 54 40 54 0; 0:9 2 1=0 3=0; paper -20 -2 -21 0"},
		{"a shared win", "tie=shared", "paper 45 45 0 0; 0:9 1 2=2 3=0", "", []int{0, 1}, 2},
		{"a tie to the bidder", "tie=bidding_side", "paper 45 45 0 0; 1:9 0 2=2 3=0", "", []int{1}, 2},
		{"else to the partner", "tie=bidding_side", "paper 0 43 50 0; 0:9 1 2=2 3=0", "", []int{1}, 2},
		{"else to all", "tie=bidding_side", "paper 0 0 50 50; 0:9 1 2=2 3=2", "", []int{2, 3}, 2},
		{"redeals and adjustments are no rounds", "target=0 rounds=2", "paper 1 0 0 0; redeal; adjustment 0 5 0 0; paper 1 0 0 0", "", []int{1}, 4},
		{"the target before the last round", "rounds=5", "paper 52 0 0 0", "", []int{0}, 1},
		{name: "a tie after the last round plays on", rules: "target=0 rounds=1", rounds: "0:9 1 2=2 3=0"},
		{name: "with neither limit it never ends", rules: "target=0", rounds: "paper 999 0 0 0"},
		{"rows after the end do not count", "", "paper 52 0 0 0; paper 0 99 0 0", "", []int{0}, 1},
		{"stopped by hand", "", "paper 5 9 0 0", scoring.StopFinished, []int{1}, 0},
		{"stopped while level", "", "0:9 1 2=2 3=0", scoring.StopFinished, []int{0, 1}, 0},
		{"an adjustment that levels goes to the last bidder", "tie=bidding_side", "paper 42 42 0 0; 1:9 0 2=2 3=0; adjustment 1 1 0 0", "", []int{1}, 3},
		{name: "abandoned stays so when corrected past the target", rounds: "paper 52 0 0 0", stop: scoring.StopAbandoned, endRow: 1},
		{name: "abandoned", rounds: "paper 5 9 0 0", stop: scoring.StopAbandoned},
	} {
		t.Run(tc.name, func(t *testing.T) {
			game := scoringtest.ParseGame(t, 4, tc.rules, strings.Split(tc.rounds, ";")...)
			game.Stop = tc.stop
			got := game.Sheet()
			if !slices.Equal(got.Winners, tc.winners) || got.Position != tc.endRow || got.Over() != (tc.winners != nil || tc.stop != "") {
				t.Errorf("end = %+v, want winners %v at row %d", got.End, tc.winners, tc.endRow)
			}
		})
	}
}

func TestOnlyRoundsMoveTheDeal(t *testing.T) {
	game := scoringtest.ParseGame(t, 3, "", "0:9 1 2=2", "redeal", "adjustment 1 0 0", "paper 1 1 1", "0:9 1 2=2")
	game.FirstDealer = 2
	var dealers []int
	for _, line := range game.Sheet().Lines {
		dealers = append(dealers, line.Dealer)
	}
	dealers = append(dealers, game.Sheet().Dealer)
	if !slices.Equal(dealers, []int{2, 0, 0, 0, 1, 2}) {
		t.Errorf("dealers = %v", dealers)
	}
}

func TestTotalsAreTheSumOfTheCountedRows(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game := scoringtest.Game(t)
		if err := game.Check(); err != nil {
			t.Fatal(err)
		}
		sheet, sum := game.Sheet(), make([]int, game.Players)
		for _, line := range sheet.Counted() {
			for seat, points := range line.Points() {
				sum[seat] += points
			}
		}
		if !slices.Equal(sum, sheet.Totals) {
			t.Fatalf("totals = %v, but the rows add up to %v", sheet.Totals, sum)
		}
		for _, winner := range sheet.Winners {
			if sum[winner] != slices.Max(sum) {
				t.Fatalf("seat %d won with %v", winner, sum)
			}
		}
	})
}

func rotated(round scoring.Round, players int) scoring.Round {
	moved := round
	if round.Bidder != scoring.NoSeat {
		moved.Bidder = (round.Bidder + 1) % players
	}
	if round.Partner != scoring.NoSeat {
		moved.Partner = (round.Partner + 1) % players
	}
	moved.Tricks = map[int]int{}
	for seat, n := range round.Tricks {
		moved.Tricks[(seat+1)%players] = n
	}
	if round.Points != nil {
		moved.Points = slices.Concat(round.Points[players-1:], round.Points[:players-1])
	}
	return moved
}

func TestRotatingTheSeatsRotatesTheResult(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game := scoringtest.Game(t)
		moved := game
		moved.Rounds, moved.FirstDealer = nil, (game.FirstDealer+1)%game.Players
		for _, round := range game.Rounds {
			moved.Rounds = append(moved.Rounds, rotated(round, game.Players))
		}
		before, after := game.Sheet(), moved.Sheet()
		for seat := range game.Players {
			next := (seat + 1) % game.Players
			if before.Totals[seat] != after.Totals[next] || before.Won(seat) != after.Won(next) || (before.Dealer == seat) != (after.Dealer == next) {
				t.Fatalf("seat %d: %v %+v became %v %+v", seat, before.Totals, before.End, after.Totals, after.End)
			}
		}
	})
}

func TestACheckedRoundFitsTheDeal(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := scoringtest.Rules(t, 4)
		round, sum := scoringtest.Round(t, rules, 4), 0
		for seat := range 4 {
			if round.CountsTricks(seat) {
				round.Tricks[seat] = rapid.IntRange(-1, 9).Draw(t, "any tricks")
				sum += max(round.Tricks[seat], 0)
			}
		}
		if rules.Check(4, round) == nil && sum > rules.Tricks {
			t.Fatalf("%+v was accepted in a deal of %d", round, rules.Tricks)
		}
	})
}

func TestPayoutsAgreeWithTheScore(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := scoringtest.Rules(t, 4)
		round := scoringtest.Round(t, rules, 4)
		if !round.Kind.HasTricks() {
			return
		}
		payout := rules.Payouts(round)[round.EnteredTricks()]
		for seat, points := range rules.Score(4, round).Points() {
			want := rules.TrickPayouts(round.Kind)[round.Tricks[seat]]
			switch seat {
			case round.Bidder:
				want = payout.Bidder
			case round.Partner:
				want = payout.Partner
			}
			if points != want {
				t.Fatalf("seat %d scores %d, but the table says %d", seat, points, want)
			}
		}
	})
}

package scoring_test

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"amerikaner/internal/scoringtest"
	"amerikaner/scoring"
)

// A player who redoes the sum from what the explanation says must get the points on the sheet.
func TestAnExplanationsNumbersGiveThePoints(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sheet := scoringtest.Game(t).Sheet()
		for _, line := range sheet.Lines {
			if line.Round.Kind.HasBidder() && (line.Taken != sheet.Rules.Tricks-line.Round.EnteredTricks() || line.Made != (line.Taken >= line.Needed)) {
				t.Fatalf("%+v does not follow from %+v", line.Outcome, line.Round)
			}
			for seat, s := range line.Scores {
				points := s.Base * map[scoring.Reason]int{
					scoring.ContractMade: 1, scoring.TricksWon: 1, scoring.AsWritten: 1, scoring.ContractFailed: -1, scoring.TricksCost: -1,
				}[s.Reason]
				if s.Doubled {
					points *= 2
				}
				if s.Halved {
					points /= 2
				}
				if s.Role == scoring.AsBidder && line.Round.Kind == scoring.Bid && s.Base != line.Round.Bid || s.Role == scoring.AsDefender && s.Base != line.Round.Tricks[seat] {
					t.Fatalf("%+v is not based on %+v", s, line.Round)
				}
				if points != s.Points {
					t.Fatalf("%+v works out to %d", s, points)
				}
			}
		}
	})
}

func TestWhatIfWithTheSameRulesChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game := scoringtest.Game(t)
		same, err := scoring.ParseRules(game.Players, game.Rules.Values())
		if err != nil {
			t.Fatal(err)
		}
		sheet, err := game.Under(same)
		if err != nil || !reflect.DeepEqual(sheet, game.Sheet()) || sheet.DifferingRows(game.Sheet()) != nil {
			t.Fatalf("got %+v, %v", sheet, err)
		}
	})
}

// nearTheEnd draws a game in progress whose totals are close to the target.
func nearTheEnd(t *rapid.T) scoring.Game {
	game := scoringtest.Game(t)
	start := scoring.NewRound(scoring.Adjustment)
	start.Points = rapid.SliceOfN(rapid.IntRange(30, 51), game.Players, game.Players).Draw(t, "totals")
	game.Rounds, game.Stop, game.Rules.Target = []scoring.Round{start}, "", 52
	game.Rules.Rounds = rapid.IntRange(0, 1).Draw(t, "last round")
	return game
}

// wins reports whether seat 0 wins after a real round, in which the defenders took no tricks except those given.
func wins(t *rapid.T, game scoring.Game, round scoring.Round, tricks map[int]int) bool {
	round.Tricks = map[int]int{}
	for s := range game.Players {
		if round.CountsTricks(s) {
			round.Tricks[s] = tricks[s]
		}
	}
	game.Rounds = append(slices.Clone(game.Rounds), round)
	if err := game.Check(); err != nil {
		t.Fatal(err)
	}
	return game.Sheet().Won(0)
}

func TestTheNeededBidWinsAndOneLessDoesNot(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game := nearTheEnd(t)
		need := game.Sheet().Need(0)
		bid := func(n, partner int) scoring.Round { return scoring.Round{Kind: scoring.Bid, Partner: partner, Bid: n} }
		for _, partner := range slices.Concat(need.Partners, need.Overtakers) {
			if wins(t, game, bid(need.Bid, partner), nil) != slices.Contains(need.Partners, partner) {
				t.Fatalf("%+v is wrong about partner %d", need, partner)
			}
			if need.Bid > game.Rules.LowestBid() && wins(t, game, bid(need.Bid-1, partner), nil) {
				t.Fatalf("%+v, but one less wins with partner %d", need, partner)
			}
		}
		if need.Bid == 0 && game.Players > 2 && wins(t, game, bid(game.Rules.Tricks, 1), nil) {
			t.Fatal("no bid should win, but the highest does")
		}
		for _, threat := range need.Threats {
			partner := need.Partners[slices.IndexFunc(need.Partners, func(p int) bool { return p != threat.Seat })]
			if wins(t, game, bid(need.Bid, partner), map[int]int{threat.Seat: threat.Tricks}) ||
				!wins(t, game, bid(need.Bid, partner), map[int]int{threat.Seat: threat.Tricks - 1}) {
				t.Fatalf("%+v is wrong about %+v", need, threat)
			}
		}
	})
}

func TestTheNeededTricksWinAndOneLessDoesNot(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game := nearTheEnd(t)
		game.Rules.FailedBid, game.Rules.Alone = scoring.FailedFree, true // so that nobody else's total moves
		need := game.Sheet().Need(0)
		rival := 1 + scoring.Leaders(game.Sheet().Totals[1:])[0]
		doomed := scoring.Round{Kind: scoring.Bid, Bidder: rival, Partner: scoring.NoSeat, Bid: game.Rules.Tricks}
		if need.Tricks > 0 && !wins(t, game, doomed, map[int]int{0: need.Tricks}) {
			t.Fatalf("%d tricks do not win", need.Tricks)
		}
		fewer := need.Tricks - 1
		if need.Tricks == scoring.NoTricks {
			fewer = game.Rules.Tricks
		}
		if fewer >= 0 && wins(t, game, doomed, map[int]int{0: fewer}) {
			t.Fatalf("%+v, but %d tricks win", need, fewer)
		}
	})
}

func TestANeedWorkedOutByHand(t *testing.T) {
	got := scoringtest.ParseGame(t, 4, "", "paper 44 46 50 10").Sheet().Need(0)
	want := scoring.Need{Bid: 8, Partners: []int{3}, Overtakers: []int{1, 2}, Threats: []scoring.Threat{{Seat: 2, Tricks: 2}}, Amerikaner: true, Tricks: 8, BidMustFail: true}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestTheTrickJudge(t *testing.T) {
	for _, tc := range []struct {
		name, trump, cards string
		lowTwo             bool
		winner             int
		ground             scoring.Ground
		refused            scoring.Code
	}{
		{"all follow suit", "spades", "hearts-9 hearts-K hearts-10 hearts-A", false, 3, scoring.HighestOfSuit, ""},
		{"ten beats nine", "spades", "hearts-9 hearts-10", false, 1, scoring.HighestOfSuit, ""},
		{"a small trump beats an ace", "spades", "hearts-A spades-3 hearts-K", false, 1, scoring.OnlyTrump, ""},
		{"an overtrump", "spades", "hearts-A spades-3 spades-J spades-7", false, 2, scoring.HighestTrump, ""},
		{"a discard cannot win", "spades", "hearts-4 clubs-A hearts-3", false, 0, scoring.HighestOfSuit, ""},
		{"no trump", "none", "hearts-4 spades-A hearts-5", false, 2, scoring.HighestOfSuit, ""},
		{"a led two, as usual", "spades", "hearts-2 hearts-3", false, 1, scoring.HighestOfSuit, ""},
		{"a led two, by the house rule", "spades", "hearts-2 hearts-A spades-A", true, 0, scoring.LedTwo, ""},
		{"a later two, as usual", "spades", "hearts-3 hearts-2", false, 0, scoring.HighestOfSuit, ""},
		{"a later two, by the house rule", "spades", "hearts-3 hearts-2", true, 0, scoring.HighestOfSuit, ""},
		{name: "the same card twice", trump: "spades", cards: "hearts-3 clubs-4 hearts-3", refused: scoring.CardTwice},
		{name: "no such card", trump: "spades", cards: "hearts-1", refused: scoring.BadCard},
		{name: "no cards", trump: "spades", refused: scoring.CardCount},
	} {
		var cards []scoring.Card
		for card := range strings.FieldsSeq(tc.cards) {
			cards = append(cards, scoring.ParseCard(card))
		}
		got, err := scoring.Rules{LowTwo: tc.lowTwo}.Judge(scoring.Suit(tc.trump), cards)
		if problem, _ := errors.AsType[scoring.Problem](err); got.Winner != tc.winner || got.Ground != tc.ground || problem.Code != tc.refused {
			t.Errorf("%s: %+v, %v", tc.name, got, err)
		}
	}
}

func TestTheJudgePointsOutDiscardsAndALateTwo(t *testing.T) {
	cards := []scoring.Card{{Suit: scoring.Hearts, Rank: "5"}, {Suit: scoring.Clubs, Rank: "A"}, {Suit: scoring.Spades, Rank: "2"}}
	got, err := scoring.Rules{LowTwo: true}.Judge(scoring.Spades, cards)
	if want := (scoring.Ruling{Winner: 2, Ground: scoring.OnlyTrump, Discards: []int{1}, LateTwo: true}); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

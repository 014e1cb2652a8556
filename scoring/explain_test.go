package scoring_test

import (
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"amerikaner/internal/refusal"
	"amerikaner/internal/testkit/scoringtest"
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

func TestANeedWorkedOutByHand(t *testing.T) {
	got := scoringtest.ParseGame(t, 4, "", "paper 44 46 50 10").Sheet().Need(0)
	// Only seat 3 would not pass as partner. A bid of 10 gives 54, and leaves seat 2 three tricks, for 53.
	// As a defender, ten tricks do the same, and with them every bid fails.
	want := scoring.Need{
		Bid: scoring.Threshold{Sure: 10, WithLuck: 8}, Partners: []int{3}, Tricks: scoring.Threshold{Sure: 10, WithLuck: 8}, Amerikaner: true,
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func BenchmarkNeed(b *testing.B) {
	for name, game := range map[string]scoring.Game{
		"usual":   scoringtest.ParseGame(b, 4, "", "paper 51 50 46 46"),
		"largest": scoringtest.ParseGame(b, 6, "tricks=30 min_bid=0 alone=true pair_amerikaner=25", "paper 51 50 46 46 40 30"),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				game.Sheet().Need(0)
			}
		})
	}
}

func TestTheTrickJudge(t *testing.T) {
	for _, tc := range []struct {
		name, trump, cards string
		lowTwo             bool
		winner             int
		ground             scoring.Ground
		refused            refusal.Code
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
		if problem := refusal.Of(err); got.Winner != tc.winner || got.Ground != tc.ground || problem.Code != tc.refused {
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

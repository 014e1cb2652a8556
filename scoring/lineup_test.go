package scoring_test

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"amerikaner/internal/refusal"
	"amerikaner/internal/testkit/scoringtest"
	"amerikaner/scoring"
)

// evening scores a game of six players, of whom the first few are seated.
func evening(t *testing.T, seated int, rules string, rounds ...string) scoring.Sheet {
	t.Helper()
	game := scoringtest.ParseEvening(t, 6, seated, rules, rounds...)
	if err := game.Check(); err != nil {
		t.Fatal(err)
	}
	return game.Sheet()
}

func TestTotalsWhenPeopleComeAndGo(t *testing.T) {
	for _, tc := range []struct {
		name            string
		seated          int
		rules           string
		rows            []string
		totals, winners []int
	}{
		{"five at a game for four get 13 cards", 5, "playing=4", []string{"1:9 2 3=3 4=1"}, []int{0, 9, 9, 3, 1, 0}, nil},
		{"Per has 26 and Kari still 17", 4, "", []string{"paper 0 0 17 0", "lineup 0 1 4 3 4<2", "4:9 0 1=2 3=1"}, []int{9, 2, 17, 1, 26, 0}, nil},
		{"a total taken over replaces one's own", 5, "", []string{"paper 1 2 3 4 30", "lineup 0 1 2 3", "lineup 4 1 2 3 4<0"}, []int{1, 2, 3, 4, 1, 0}, nil},
		{"a latecomer starts on what is agreed", 4, "", []string{"lineup 0 1 2 3 5 5+-7"}, []int{0, 0, 0, 0, 0, -7}, nil},
		{"one who has left does not win", 4, "rounds=2", []string{"paper 40 1 2 3", "lineup 1 2 3", "1:9 2 3=4"}, []int{40, 10, 11, 7, 0, 0}, []int{2}},
		{"one who comes back has their total", 4, "", []string{"paper 45 0 0 0", "lineup 1 2 3", "lineup 0 1 2 3", "0:7 1 2=3 3=3"}, []int{52, 7, 3, 3, 0, 0}, []int{0}},
		{"leaving can break a tie", 4, "", []string{"paper 52 52 0 0", "lineup 1 2 3"}, []int{52, 52, 0, 0, 0, 0}, []int{1}},
		{"two who have left do not end the game", 4, "", []string{"paper 52 52 0 0", "lineup 2 3"}, []int{52, 52, 0, 0, 0, 0}, nil},
		{"two who are left have no partners", 3, "", []string{"lineup 0 2", "0:7 2=5"}, []int{7, 0, 5, 0, 0, 0}, nil},
	} {
		sheet := evening(t, tc.seated, tc.rules, tc.rows...)
		if !slices.Equal(sheet.Totals, tc.totals) || !slices.Equal(sheet.Winners, tc.winners) {
			t.Errorf("%s: totals %v and winners %v, want %v and %v", tc.name, sheet.Totals, sheet.Winners, tc.totals, tc.winners)
		}
	}
}

func TestWhoDealsAfterALineup(t *testing.T) {
	// Seat 0 has dealt, so 1 is due.
	for lineup, want := range map[string]int{
		"3 2 1 0":          1,
		"0 4 2 3 4<1":      4,
		"0 3 2":            2,
		"0 4":              0,
		"5 4":              5,
		"0 1 2 3 dealer=3": 3,
	} {
		if got := evening(t, 4, "", "paper 9 9 2 1", "lineup "+lineup).Dealer; got != want {
			t.Errorf("after %s, %d deals, want %d", lineup, got, want)
		}
	}
	if got := evening(t, 4, "", "lineup 3 2 1 0", "paper 9 9 2 1", "redeal").Dealer; got != 3 {
		t.Errorf("the deal goes on to %d, want 3, who now sits left of 0", got)
	}
}

func TestTheDealFollowsTheNumberDealtIn(t *testing.T) {
	for _, tc := range []struct {
		lineups []string
		want    scoring.Deal
	}{
		{[]string{"0 1 2 3 4"}, scoring.Deal{Tricks: 10, MinBid: 5}},
		{[]string{"0 1 2 3 4 playing=4"}, scoring.Deal{Tricks: 12, Kitty: 4, MinBid: 6}},
		{[]string{"0 1 2 3 4", "1 2 3 4"}, scoring.Deal{Tricks: 12, Kitty: 4, MinBid: 6}},
		{[]string{"0 1 2 3 4 kitty=2", "0 1 2", "0 1 2 3 4"}, scoring.Deal{Tricks: 10, Kitty: 2, MinBid: 5}},
		{[]string{"0 1 2 3 tricks=13"}, scoring.Deal{Tricks: 13, MinBid: 7}},
		{[]string{"0 1 2 3 min_bid=0"}, scoring.Deal{Tricks: 12, Kitty: 4}},
		{[]string{"0 1 2 3 4 playing=4", "0 1 2"}, scoring.Deal{Tricks: 17, MinBid: 9}},
	} {
		var rows []string
		for _, lineup := range tc.lineups {
			rows = append(rows, "lineup "+lineup)
		}
		if got := evening(t, 4, "tricks=12", rows...).Seating().Rules.Deal; got != tc.want {
			t.Errorf("after %q the deal is %v, want %v", tc.lineups, got, tc.want)
		}
	}
}

func TestRefusedLineupsAndRounds(t *testing.T) {
	// Five of twelve are seated, and four play.
	for row, want := range map[string]refusal.Code{
		"lineup 0":                       scoring.PlayerCount,
		"lineup 0 1 2 3 4 5 6 7 8":       scoring.PlayerCount,
		"lineup 0 1 2 1":                 scoring.SeatedTwice,
		"lineup 0 1 12":                  scoring.NoSuchSeat,
		"lineup 0 1 5 5<6":               scoring.NobodyToReplace,
		"lineup 0 1 5 5<1":               scoring.ReplacedStays,
		"lineup 0 5 6 5<1 6<1":           scoring.ReplacedTwice,
		"lineup 0 2 5<1":                 scoring.NotSeated,
		"lineup 0 1 dealer=2":            scoring.NotSeated,
		"lineup 0 1 2+5":                 scoring.NotSeated,
		"lineup 0 1 2 3 4 5 6 playing=0": scoring.NeedsPlaying,
		"lineup 0 1 playing=7":           scoring.BadPlaying,
		"lineup 0 1 tricks=5 min_bid=6":  scoring.LowestAboveDeal,
		"5:9 1 2=2 3=1":                  scoring.NotSeated,
		"0:9 5 2=2 3=1":                  scoring.NotSeated,
		"0:9 1 2=2 5=1":                  scoring.NotSeated,
		"0:9 1 2=2":                      scoring.DealtInCount,
		"0:9 1 2=2 3=1 4=0":              scoring.DealtInCount,
		"paper 9 9 2 1 0":                scoring.DealtInCount,
		"adjustment 0 0 0 0 0 5":         scoring.NotSeated,
	} {
		problem, _ := errors.AsType[scoring.RowError](scoringtest.ParseEvening(t, 12, 5, "playing=4", row).Check())
		if refusal.Of(problem.Err).Code != want {
			t.Errorf("%s gives %q, want %q", row, refusal.Of(problem.Err).Code, want)
		}
	}
}

func TestOverACircuitEveryoneSitsOutEquallyOften(t *testing.T) {
	for seated := scoring.MinPlayers; seated <= scoring.MaxSeated; seated++ {
		for playing := scoring.MinPlayers; playing <= min(seated, scoring.MaxPlayers); playing++ {
			seating := scoring.EveryoneSeated(seated, scoring.Rules{Playing: playing})
			slices.Reverse(seating.Seated)
			rests := make([]int, seated)
			for _, dealer := range seating.Seated {
				sitters := seating.Others(seating.Suggest(dealer))
				if slices.Contains(sitters, dealer) != (playing < seated) {
					t.Errorf("%d of %d: %v sit out when %d deals", playing, seated, sitters, dealer)
				}
				next := seating.Suggest(seating.LeftOf(dealer))
				for _, seat := range sitters {
					rests[seat]++
					if 2*playing > seated && !slices.Contains(next, seat) {
						t.Errorf("%d of %d: %d sits out twice in a row", playing, seated, seat)
					}
				}
			}
			if !slices.Equal(rests, slices.Repeat([]int{seated - playing}, seated)) {
				t.Errorf("%d of %d sit out %v times", playing, seated, rests)
			}
		}
	}
}

func TestEightAtAGameForFourAllMeet(t *testing.T) {
	seating := scoring.EveryoneSeated(8, scoring.Rules{Playing: 4})
	met := map[int]bool{}
	for dealer := range 8 {
		if dealtIn := seating.Suggest(dealer); slices.Contains(dealtIn, 0) {
			for _, seat := range dealtIn {
				met[seat] = true
			}
		}
	}
	if len(met) != 8 {
		t.Errorf("seat 0 plays only with %v", met)
	}
}

func TestADealerWhoSitsOutPassesOnTheForcedBid(t *testing.T) {
	seating := scoring.EveryoneSeated(6, scoring.Rules{Playing: 4})
	got := []int{seating.LastToBid(0, []int{0, 1, 2, 3}), seating.LastToBid(0, []int{1, 2, 4, 5}), seating.LastToBid(0, []int{1, 2, 3, 4})}
	if want := []int{0, 5, 4}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestWhatIsNeededIsAmongThoseDealtIn(t *testing.T) {
	// Seat 0 deals and sits out. With 0 as partner, 1 would be overtaken.
	sheet := evening(t, 5, "playing=4", "adjustment 50 45 0 0 0")
	if need := sheet.Need(0); !need.SitsOut {
		t.Errorf("the dealer needs %+v", need)
	}
	if need := sheet.Need(1); need.Bid.Sure != 7 || need.Partners != nil {
		t.Errorf("seat 1 needs %+v", need)
	}
}

func TestWithNoLineupTheDealGoesRoundBySeat(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game := scoringtest.Game(t)
		rounds := 0
		for _, line := range game.Sheet().Lines {
			if want := (game.FirstDealer + rounds) % game.Players; line.Dealer != want {
				t.Fatalf("row %d is dealt by %d, want %d", line.Position, line.Dealer, want)
			}
			rounds = max(rounds, line.Number)
		}
	})
}

func TestWhoeverSatOutOrHasLeftGainsNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game := scoringtest.Evening(t)
		if err := game.Check(); err != nil {
			t.Fatal(err)
		}
		sheet := game.Sheet()
		seated := game.Seated
		for _, line := range sheet.Counted() {
			round := line.Round
			if round.Kind == scoring.Lineup {
				seated = round.Lineup.Seated
			}
			for seat, points := range line.Points() {
				_, defended := round.Tricks[seat]
				played := defended || seat == round.Bidder || seat == round.Partner || slices.Contains(round.DealtIn, seat)
				if points != 0 && (!slices.Contains(seated, seat) || round.Kind.IsRound() && !played) {
					t.Fatalf("seat %d gets %d in row %d", seat, points, line.Position)
				}
			}
		}
		for _, winner := range sheet.Winners {
			if !slices.Contains(seated, winner) {
				t.Fatalf("seat %d has left, and wins", winner)
			}
		}
	})
}

func TestALineupChangesNoEarlierRow(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game := scoringtest.Evening(t)
		before := game.Sheet().Lines
		seating := game.Start()
		for _, round := range game.Rounds {
			seating = seating.After(round)
		}
		game.Rounds = append(game.Rounds, scoringtest.Lineup(t, seating))
		if after := game.Sheet().Lines[:len(before)]; !reflect.DeepEqual(before, after) {
			t.Fatalf("the rows were\n%v\nand are\n%v", before, after)
		}
	})
}

func TestACorrectionBeforeATakeoverMovesTheSubstituteAlike(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const substitute = 5
		game := scoring.Game{Players: 6, Seated: []int{0, 1, 2, 3, 4}, Rules: scoringtest.Rules(t, 4)}
		game.Rules.Playing, game.Rules.Target, game.Rules.Rounds = 4, 0, 0
		for range rapid.IntRange(1, 5).Draw(t, "before") {
			game.Rounds = append(game.Rounds, scoringtest.RoundAt(t, game.Start()))
		}
		corrected, replaced := rapid.IntRange(0, len(game.Rounds)-1).Draw(t, "corrected"), rapid.IntRange(0, 4).Draw(t, "replaced")
		takeover := scoring.NewRound(scoring.Lineup)
		takeover.Lineup = &scoring.SeatChange{Seated: slices.Clone(game.Seated), Replaces: map[int]int{substitute: replaced}}
		takeover.Lineup.Seated[replaced] = substitute
		game.Rounds = append(game.Rounds, takeover, scoringtest.RoundAt(t, game.Start().After(takeover)))

		was := game.Sheet()
		game.Rounds[corrected] = scoringtest.RoundAt(t, game.Start())
		is := game.Sheet()
		want := is.Lines[corrected].Points()[replaced] - was.Lines[corrected].Points()[replaced]
		if got := is.Totals[substitute] - was.Totals[substitute]; got != want {
			t.Fatalf("the substitute moves by %d, want %d", got, want)
		}
	})
}

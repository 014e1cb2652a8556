package scoringtest

import (
	"strconv"
	"strings"
	"testing"

	"amerikaner/scoring"
)

// ParseRules reads rules written as "tricks=12 shares=double_bidder".
func ParseRules(t testing.TB, players int, short string) scoring.Rules {
	t.Helper()
	given := map[string]string{}
	for word := range strings.FieldsSeq(short) {
		name, value, _ := strings.Cut(word, "=")
		given[name] = value
	}
	rules, err := scoring.ParseRules(players, given)
	if err != nil {
		t.Fatalf("rules %q: %v", short, err)
	}
	return rules
}

// ParseRound reads "0:9 1 2=2 3=1" (bidder:bid, partner, seat=tricks), or a kind and its points: "paper 9 9 2 1".
// After the word "lineup" it reads as ParseLineup does.
func ParseRound(t testing.TB, short string) scoring.Round {
	t.Helper()
	number := func(word string) int {
		n, err := strconv.Atoi(word)
		if err != nil {
			t.Fatalf("round %q: %v", short, err)
		}
		return n
	}
	if change, isLineup := strings.CutPrefix(short, "lineup "); isLineup {
		return ParseLineup(t, change)
	}
	words := strings.Fields(short)
	round := scoring.NewRound(scoring.Kind(words[0]))
	if bidder, bid, found := strings.Cut(words[0], ":"); found {
		round.Kind, round.Bidder = scoring.Kind(bid), number(bidder)
		if !round.Kind.HasBidder() {
			round.Kind, round.Bid = scoring.Bid, number(bid)
		}
	}
	round.Tricks = map[int]int{}
	for _, word := range words[1:] {
		switch seat, tricks, found := strings.Cut(word, "="); {
		case found:
			round.Tricks[number(seat)] = number(tricks)
		case round.Kind.HasPoints():
			round.Points = append(round.Points, number(word))
		default:
			round.Partner = number(word)
		}
	}
	return round
}

// ParseGame builds a legal game from the two shorthands.
func ParseGame(t testing.TB, players int, rules string, rounds ...string) scoring.Game {
	t.Helper()
	game := scoring.Game{Players: players, Rules: ParseRules(t, players, rules)}
	for _, round := range rounds {
		game.Rounds = append(game.Rounds, ParseRound(t, round))
	}
	if err := game.Check(); err != nil {
		t.Fatal(err)
	}
	return game
}

// ParseEvening builds a game for some players, of whom the first few are seated at the start. It may be illegal.
func ParseEvening(t testing.TB, players, seated int, rules string, rounds ...string) scoring.Game {
	t.Helper()
	game := scoring.Game{Players: players, Rules: ParseRules(t, seated, rules), Seated: scoring.EveryoneSeated(seated, scoring.Rules{}).Seated}
	for _, round := range rounds {
		game.Rounds = append(game.Rounds, ParseRound(t, round))
	}
	return game
}

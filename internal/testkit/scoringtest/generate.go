// Package scoringtest draws legal rules, rounds and games for property tests.
package scoringtest

import (
	"flag"
	"os"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"amerikaner/scoring"
)

// Main is a TestMain that gives rapid a fixed seed, unless -rapid.seed asks for another.
func Main(m *testing.M) {
	_ = flag.Set("rapid.seed", "52") // importing rapid has defined these flags
	_ = flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

// Rules draws any mix of house rules.
func Rules(t *rapid.T, players int) scoring.Rules {
	tricks := rapid.IntRange(4, 17).Draw(t, "tricks")
	given := map[string]string{
		"tricks":          strconv.Itoa(tricks),
		"min_bid":         strconv.Itoa(rapid.IntRange(0, tricks).Draw(t, "min_bid")),
		"target":          rapid.SampledFrom([]string{"52", "25", "100", "0"}).Draw(t, "target"),
		"rounds":          rapid.SampledFrom([]string{"0", "0", "3", "8"}).Draw(t, "rounds"),
		"amerikaner":      rapid.SampledFrom([]string{"52", "100", "0"}).Draw(t, "amerikaner"),
		"pair_amerikaner": rapid.SampledFrom([]string{"0", "25"}).Draw(t, "pair_amerikaner"),
	}
	for _, s := range scoring.Defaults(players).Settings() {
		if s.Choices != nil {
			given[s.Name] = rapid.SampledFrom(s.Choices).Draw(t, s.Name)
		}
	}
	rules, err := scoring.ParseRules(players, given)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// Round draws a row of any kind that the rules allow, except a line-up.
func Round(t *rapid.T, rules scoring.Rules, players int) scoring.Round {
	kinds := append(slices.Repeat([]scoring.Kind{scoring.Bid}, 6), scoring.Kinds()...)
	kinds = slices.DeleteFunc(kinds, func(k scoring.Kind) bool { return !rules.Allows(k, players) || k == scoring.Lineup })
	round := scoring.NewRound(rapid.SampledFrom(kinds).Draw(t, "kind"))
	if round.Kind.HasPoints() {
		round.Points = rapid.SliceOfN(rapid.IntRange(-20, 20), players, players).Draw(t, "points")
	}
	if round.Kind.HasBidder() {
		round.Bidder = rapid.IntRange(0, players-1).Draw(t, "bidder")
	}
	if round.Kind == scoring.Bid {
		round.Bid = rapid.IntRange(rules.LowestBid(), rules.Tricks).Draw(t, "bid")
	}
	alone := round.Kind == scoring.Bid && rules.Alone && rapid.Bool().Draw(t, "alone")
	if round.Kind.HasPartner() && scoring.HasPartners(players) && !alone {
		round.Partner = (round.Bidder + rapid.IntRange(1, players-1).Draw(t, "partner")) % players
	}
	round.Tricks = map[int]int{}
	for seat := range players {
		if left := rules.Tricks - round.EnteredTricks(); round.Kind == scoring.AllPass && seat == players-1 {
			round.Tricks[seat] = left
		} else if round.CountsTricks(seat) {
			round.Tricks[seat] = rapid.IntRange(0, left).Draw(t, "tricks")
		}
	}
	return round
}

// Game draws a game of two to six players, which may have rows after its end.
func Game(t *rapid.T) scoring.Game {
	players := rapid.IntRange(scoring.MinPlayers, scoring.MaxPlayers).Draw(t, "players")
	game := scoring.Game{
		Players: players, Rules: Rules(t, players), FirstDealer: rapid.IntRange(0, players-1).Draw(t, "dealer"),
		Stop: rapid.SampledFrom([]scoring.Stop{"", "", scoring.StopFinished, scoring.StopAbandoned}).Draw(t, "stop"),
	}
	for range rapid.IntRange(0, 16).Draw(t, "rows") {
		game.Rounds = append(game.Rounds, Round(t, game.Rules, players))
	}
	return game
}

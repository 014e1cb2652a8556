package game_test

import (
	"strconv"
	"strings"
	"testing"

	"amerikaner/internal/game"
	"amerikaner/internal/tables"
	"amerikaner/internal/testkit/scoringtest"
	"amerikaner/scoring"
)

var anne, ola = tables.Phone{ID: 1}, tables.Phone{ID: 2}

// Rounds of a game for four. Anne's Amerikaner ends a game to 52.
const (
	nine    = "0:9 1 2=2 3=1"
	eight   = "2:8 3 0=2 1=1"
	ten     = "1:10 2 0=1 3=1"
	winning = "0:amerikaner 1=0 2=0 3=0"
)

func usualSetup() game.Setup {
	players := []tables.Player{{Name: "Anne"}, {Name: "Bjørn"}, {Name: "Kari"}, {Name: "Ola"}}
	return game.Setup{Players: players, Rules: scoring.Defaults(4), Date: "2026-03-14"}
}

// revision reads "KEY#NUMBER", with "<KEY" added for the row that it goes before, and then the content.
// That is a round as for scoringtest.ParseRound with any cards as "trump=hearts", or "removed". Anne's phone makes it.
func revision(t *testing.T, short string) game.Revision {
	t.Helper()
	target, content, _ := strings.Cut(short, " ")
	target, before, _ := strings.Cut(target, "<")
	key, number, _ := strings.Cut(target, "#")
	n, err := strconv.Atoi(number)
	if err != nil {
		t.Fatal(err)
	}
	rev := game.Revision{Key: key, Number: n, Before: before, Phone: anne}
	if content == "removed" {
		return rev
	}
	if key == game.SetupKey {
		rev.Setup = setupWith(t, content)
		return rev
	}
	content, trump, _ := strings.Cut(content, " trump=")
	round := scoringtest.ParseRound(t, content)
	round.Trump = scoring.Suit(trump)
	rev.Round = &round
	return rev
}

// setupWith takes rules as for scoringtest.ParseRules, "stopped", "abandoned" or "three".
func setupWith(t *testing.T, change string) *game.Setup {
	setup := usualSetup()
	switch change {
	case "stopped":
		setup.Stop = scoring.StopFinished
	case "abandoned":
		setup.Stop = scoring.StopAbandoned
	case "three":
		setup.Players = setup.Players[:3]
	default:
		setup.Rules = scoringtest.ParseRules(t, 4, change)
	}
	return &setup
}

func played(t *testing.T, log ...string) game.Game {
	t.Helper()
	g := game.Replay([]game.Revision{revision(t, "game#1")})
	for _, short := range log {
		g = g.With(revision(t, short))
	}
	return g
}

func keysOf(revisions []game.Revision) string {
	var keys []string
	for _, rev := range revisions {
		keys = append(keys, rev.Key+"#"+strconv.Itoa(rev.Number))
	}
	return strings.Join(keys, " ")
}

func TestARevisionKnowsItsKind(t *testing.T) {
	for short, want := range map[string]game.Kind{
		"game#1": game.SetupChange, "game#2 target=100": game.SetupChange,
		"r1#1 " + nine: game.NextRound, "xa#1 " + nine: game.Insertion, "xa#1<r1 " + nine: game.Insertion,
		"r1#2 " + nine: game.Correction, "xa#3 " + nine: game.Correction, "r1#2 removed": game.Removal,
	} {
		if got := revision(t, short).Kind(); got != want {
			t.Errorf("%s is a %s, want a %s", short, got, want)
		}
	}
}

func TestARestoredRowReturnsToItsPlace(t *testing.T) {
	g := played(t, "r1#1 "+nine, "r2#1 "+eight, "r1#2 removed", "xa#1<r2 "+ten, "r3#1 "+nine, "r1#3 "+nine)
	if got := keysOf(g.Rows); got != "r1#3 xa#1 r2#1 r3#1" {
		t.Errorf("rows = %s", got)
	}
	if got := g.With(revision(t, "r3#2 removed")).NextKey(); got != "r4" {
		t.Errorf("the key after a removed r3 is %s, want r4", got)
	}
}

func TestAnOpenBidBelongsToOneRound(t *testing.T) {
	g := played(t, "r1#1 "+nine)
	bid, err := g.PinBid(scoringtest.ParseRound(t, "2:8"), "")
	if err != nil {
		t.Fatal(err)
	}
	for since, wantOpen := range map[string]bool{
		"r1#2 " + ten: true, "xa#1<r1 " + ten: true,
		"r2#1 " + eight: false, "r1#2 removed": false, "game#2 min_bid=9": false,
	} {
		if open := g.With(revision(t, since)).WithBid(&bid).OpenBid != nil; open != wantOpen {
			t.Errorf("after %s, open = %v", since, open)
		}
	}
}

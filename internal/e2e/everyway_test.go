package e2e_test

import (
	"strconv"
	"strings"
	"testing"

	"amerikaner/internal/testkit/apptest"
)

// way is how a phone keeps score.
type way int

const (
	tapping way = iota
	writing
	counting
)

// wholeGameOnPaper is the points of each round in wholeGame.
var wholeGameOnPaper = []string{
	"9 9 2 1", "3 3 -8 -8", "8 8 1 3", "9 2 1 9", "1 10 10 2", "8 2 8 2", "3 -9 2 -9", "13 13 0 0",
}

// scorer is a phone at the table, and the way that it is set to.
type scorer struct {
	hands
	way way
}

// enters puts round n of wholeGame on the sheet, and checks on the way that some other screens follow the hand.
func (s *scorer) enters(n int, wanted way, others ...hands) {
	if s.way == writing && wanted != writing {
		s.press(".change-bid")
	}
	if wanted == writing && s.way != writing {
		s.press("#write-points")
	}
	wasCounting := s.way == counting
	s.way = wanted

	keys := pointsKeys(wholeGameOnPaper[n])
	if wanted != writing {
		keys = keysOf(wholeGame[n])
		s.press(keys[0])
		keys = keys[1:]
		for _, other := range others {
			other.says("#stakes", "to stop it")
		}
		if wasCounting != (wanted == counting) {
			s.press("#count-tricks")
		}
	}
	if wanted == counting {
		partner := keys[0]
		keys = append(takerKeys(wholeGame[n]), partner)
	}
	for _, key := range keys {
		s.press(key)
	}
	s.press("#save")
}

// takerKeys lists the 13 taps that count a round. The bidder and the partner take turns with their side's tricks.
func takerKeys(round string) []string {
	words := strings.Fields(round)
	var keys []string
	for _, defender := range words[2:] {
		tricks, _ := strconv.Atoi(defender[2:])
		for range tricks {
			keys = append(keys, takerKey(rune(defender[0])))
		}
	}
	for len(keys) < 13 {
		keys = append(keys, takerKey(rune(words[len(keys)%2][0])))
	}
	return keys
}

// playWholeGame has two phones take turns to enter wholeGame, each round in the next of some ways, while a TV shows it.
// All three must be new to the app. The ways must not have a phone tap a bid right after the other's tapped round,
// which the app takes for a stray tap at this speed.
func playWholeGame(app *apptest.App, first, second, tv hands, ways ...way) {
	host := app.Phone()
	game := host.Start(four)
	share := host.Open(game + "/share")
	link := func(id string) string { return strings.TrimPrefix(share.Attribute(id, "href"), app.URL) }
	tv.visit(link("#board"))
	scorers := []*scorer{{hands: first}, {hands: second}}
	for _, s := range scorers {
		s.visit(link("#invite"))
		s.press("#join button")
	}
	for n := range wholeGame {
		for _, screen := range []hands{first, second} {
			screen.says("h1", "Round "+strconv.Itoa(n+1))
		}
		scorers[n%2].enters(n, ways[n%len(ways)], scorers[1-n%2], tv)
	}
	for _, screen := range []hands{first, second, tv} {
		screen.shows(wholeGameTotals)
		screen.says("#winner", "Anne won")
	}
	host.Open(game).Has(len(wholeGame), "#sheet tbody tr")
}

func TestAWholeGameInMixedWays(t *testing.T) {
	t.Parallel()
	onlyInFullRun(t, "a whole game on three screens")
	app := apptest.New(t)
	playWholeGame(app, newPhone(t, app.URL), newPhone(t, app.URL), newPhone(t, app.URL), tapping, writing, counting)
}

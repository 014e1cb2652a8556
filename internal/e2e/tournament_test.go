package e2e_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"amerikaner/internal/testkit/apptest"
)

// countFromExport ranks a tournament's people from the exported games alone, by the rules as they are written: 3 to the
// first and 0 to the last, the average for those who are level, and then the sum of the totals.
func countFromExport(t *testing.T, export string) (ranks map[string][2]int) {
	var file struct {
		Games []struct {
			Tournament struct{ ID string }
			Players    []string
			Result     struct {
				Totals   []int
				Finished bool
			}
		}
	}
	apptest.Must(t, json.Unmarshal([]byte(export), &file))
	const parts = 720 // of a place point
	ranks = map[string][2]int{}
	for _, g := range file.Games {
		if g.Tournament.ID == "" || !g.Result.Finished {
			t.Fatalf("a game is %+v", g)
		}
		lowestFirst := slices.Sorted(slices.Values(g.Result.Totals))
		for seat, name := range g.Players {
			sum, places := 0, 0
			for fromLast, total := range lowestFirst {
				if total == g.Result.Totals[seat] {
					sum += 3 * parts * fromLast / (len(lowestFirst) - 1)
					places++
				}
			}
			ranks[name] = [2]int{ranks[name][0] + sum/places, ranks[name][1] + g.Result.Totals[seat]}
		}
	}
	return ranks
}

func (p *phone) attributes(selector, name string) []string {
	return eval[[]string](p, fmt.Sprintf(`[...document.querySelectorAll(%s)].map(e => e.getAttribute(%q))`, quote(selector), name))
}

// playOwnGame plays the game on a guest's screen to its end. With one round for four, a game of five has two.
func (p *phone) playOwnGame(name string) {
	p.t.Helper()
	p.has(1, "#round")
	game := eval[string](p, "location.pathname")
	seated := p.plain.Seated(game)
	if !slices.Contains(seated, name) {
		p.t.Fatalf("%s has landed with %v", name, seated)
	}
	if len(seated) == 5 {
		p.enter("1:9 2 3=3 4=1")
		p.enter("2:8 0 3=2 4=1")
	} else {
		p.enter("0:9 1 2=3 3=1")
	}
	p.has(1, "#to-tournament")
}

func TestAnEveningOfThirteenOnThreePhonesAndATV(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	organiser, tv, random := newPhone(t, app.URL), newPhone(t, app.URL), rand.New(rand.NewPCG(1, 2))
	organiser.open("/tournaments/new")
	organiser.fillIn("textarea", strings.Join(apptest.People(13), ", "))
	organiser.fillIn("[name=rounds]", "1")
	organiser.scrollAndTap("#tournament > button")
	organiser.has(3, "a[data-game]")
	cup := eval[string](organiser, "location.pathname")
	// The two guests are kept apart, so that each has a game to keep.
	organiser.plain.Open(cup+"/seating").Submit("#draw-again", "kept=Gro&kept-at=1&kept=Ida&kept-at=2").Location()
	share := organiser.plain.Open(cup + "/share")
	tv.resize(1920, 1080)
	tv.open(strings.TrimPrefix(share.Attribute("#board", "href"), app.URL))
	tv.has(0, ".qr")
	organiser.plain.SwitchCodeOnTV(cup)
	tv.has(1, ".qr")
	guests := map[string]*phone{"Gro": newPhone(t, app.URL), "Ida": newPhone(t, app.URL)}
	for name, guest := range guests {
		guest.open(strings.TrimPrefix(share.Attribute("#guest", "href"), app.URL))
		guest.scrollAndTap("[value=" + name + "]")
	}

	for heat := 1; heat <= 3; heat++ {
		tv.says("#board", fmt.Sprint("Heat ", heat))
		for name, guest := range guests {
			guest.playOwnGame(name)
		}
		guests["Gro"].tap("#to-tournament") // she waits there, and Ida at the end of her game
		guests["Gro"].has(1, "#standings")

		// The third game is played on paper.
		organiser.has(1, "a[href$=totals]")
		organiser.scrollAndTap("a[href$=totals]")
		organiser.has(1, "#final-totals")
		for _, field := range organiser.attributes("#final-totals [type=number]", "name") {
			organiser.fillIn(`[name="`+field+`"]`, strconv.Itoa(random.IntN(12)-3))
		}
		organiser.scrollAndTap("#final-totals button")
		organiser.has(1, "#draw > .primary")
		if heat == 3 {
			break
		}
		organiser.scrollAndTap("#who-is-here summary")
		if heat == 1 {
			organiser.fillIn("textarea", "Tor")
		} else {
			organiser.scrollAndTap("label:has([value=Anne])")
			organiser.scrollAndTap("label:has([value=standings])")
		}
		// A live update must leave the form as it is.
		organiser.until(`document.activeElement.blur() || (window.shown = document.querySelector("#tournament-now"))`)
		organiser.plain.Open("/tables/1").Submit("#names", fmt.Sprint("table=Hytta", heat)).Location()
		organiser.until(`!window.shown.isConnected`)
		organiser.scrollAndTap("#draw > button")
		organiser.says("#tournament-now h2", fmt.Sprint("Heat ", heat+1))
		guests["Ida"].tap("#next-game")
	}
	if last := eval[string](organiser, wordsOf("[data-game]")); strings.Contains(last, "Anne") || !strings.Contains(last, "Tor") {
		t.Errorf("the last heat has %s", last)
	}
	organiser.scrollAndTap("#end button")

	ranks := countFromExport(t, organiser.plain.Open("/export.json").Body)
	bestFirst := func(a, b string) int {
		return cmp.Or(cmp.Compare(ranks[b][0], ranks[a][0]), cmp.Compare(ranks[b][1], ranks[a][1]))
	}
	winner := slices.MinFunc(slices.Collect(maps.Keys(ranks)), bestFirst)
	for _, screen := range []*phone{organiser, guests["Gro"], tv} {
		screen.says("#winner", winner)
		if shown := screen.attributes("[data-player]", "data-player"); len(shown) != 14 || !slices.IsSortedFunc(shown, bestFirst) {
			t.Errorf("the standings are %v, and the count is %v", shown, ranks)
		}
	}
	tv.has(0, ".qr")
}

package e2e_test

import (
	"bytes"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"amerikaner/internal/testkit/apptest"
)

// outOfSight lists the rows and the code, if they are not wholly on the screen.
const outOfSight = `[...document.querySelectorAll(".hall li, .hall .qr")].filter(e => {
	const box = e.getBoundingClientRect();
	return box.bottom > innerHeight || box.right > innerWidth || !box.height;
}).map(e => e.textContent)`

const smallestName = `Math.min(...[...document.querySelectorAll(".hall bdi")].map(e => parseFloat(getComputedStyle(e).fontSize)))`

// inTheRoom checks that a board shows everything at once, and that on a TV no name is smaller than some pixels.
func (l look) inTheRoom(name string, smallest float64) {
	l.t.Helper()
	l.open(boardOf(l.plain))
	for _, screen := range []setting{{"1920", 1920, 1080, 100}, {"1280", 1280, 720, 100}, {"tablet", 768, 1024, 100}} {
		l.use(screen)
		l.layout(name + "@" + screen.name)
		l.picture(name + "@" + screen.name)
		if hidden := eval[[]string](l.phone, outOfSight); len(hidden) > 0 || eval[bool](l.phone, `document.documentElement.scrollHeight > innerHeight`) {
			l.t.Errorf("%s@%s must be scrolled, for %q", name, screen.name, hidden)
		}
		if size := eval[float64](l.phone, smallestName); screen.width == 1920 && size < smallest {
			l.t.Errorf("%s has a name of %.0f px", name, size)
		}
	}
}

func (l look) onOneSheet(name, cup string) {
	l.t.Helper()
	l.open(cup + "/print")
	pdf, err := chromedp.Run(l.ctx, printed)
	apptest.Must(l.t, err)
	if pages := bytes.Count(pdf, []byte("/Type /Page\n")); pages != 1 {
		l.t.Errorf("%s takes %d pages", name, pages)
	}
	l.save(name+".pdf", printed)
}

func TestLookAtATournamentsBoard(t *testing.T) {
	t.Parallel()
	long := []string{"Bestemor Ragnhild", "Anne-Margrethe Wammervold", "Åse", "Øyvind", "Kristoffer Hansen", "Kristoffer Holm"}
	// The smallest name on a TV, in pixels, by the number of people.
	sizes := map[int]float64{40: 24}
	if screenshots != "" {
		sizes = map[int]float64{6: 36, 13: 30, 40: 24, 64: 15}
	}
	for people, smallest := range sizes {
		t.Run(fmt.Sprint(people), func(t *testing.T) {
			l := newLook(t)
			cup := l.plain.StartTournament(slices.Concat(long, apptest.People(people-len(long))), "name=Påskecupen")
			l.plain.SwitchCodeOnTV(cup)
			at := func(state string) {
				l.inTheRoom(fmt.Sprint("room-", people, "-", state), smallest)
				l.onOneSheet(fmt.Sprint("room-", people, "-", state), cup)
			}
			score := func(name string) int { return 17*len(name)%130 - int(name[0])%40 }
			at("1-drawn")
			l.plain.FinishHeat(cup, score)
			at("2-between")
			l.plain.Open(cup).Submit("#draw", "").Location()
			at("3-drawn")
			games := l.plain.HeatsGames(cup)
			l.plain.FinishWith(games[0], score)
			at("4-playing")
			l.open(boardOf(l.plain))
			l.runAxe(fmt.Sprint("room-", people), allRules)
			l.inTheDark(fmt.Sprint("room-", people))
			for _, game := range games[1:] {
				l.plain.FinishWith(game, score)
			}
			l.plain.Open(cup).Submit("#end", "").Location()
			at("5-won")
			l.use(usual)
			l.page(fmt.Sprint("room-", people, "-printout"), cup+"/print")
		})
	}
}

func TestLookAtGamesSideBySide(t *testing.T) {
	t.Parallel()
	l := newLook(t)
	l.plain.Play(l.plain.Start(four), wholeGame[:7]...)
	for i, names := range []string{"Bestemor Ragnhild,Eva,Per", "Liv,Tor,Gro,Jon,Ida"} {
		game := l.plain.Start(url.Values{"player": strings.Split(names, ",")}.Encode())
		if i == 0 {
			l.plain.Play(game, "0:amerikaner 1=0 2=0")
		}
		l.inTheRoom(fmt.Sprint("side-by-side-", i+2), 44)
	}
	l.use(usual)
	l.at("side-by-side")
}

package e2e_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"amerikaner/internal/testkit/apptest"
)

// A4 inside its margins, in CSS pixels.
const paperWidth, paperHeight = 688, 1017

// smallestType is in points. It leaves out text that is only for screen readers.
const smallestType = `Math.min(...[...document.querySelectorAll("main *")]
	.filter(e => e.checkVisibility() && !e.closest(".screen-reader-only") && [...e.childNodes].some(n => n.data?.trim()))
	.map(e => parseFloat(getComputedStyle(e).fontSize) * (e.currentCSSZoom ?? 1) * 0.75))`

// printsOn checks a page as it is on paper, and returns how much of the first sheet its table reaches down.
func (p *phone) printsOn(pages int, name, path string) (share float64) {
	p.t.Helper()
	p.open(path)
	pdf, err := chromedp.Run(p.ctx, printed)
	apptest.Must(p.t, err)
	if got := bytes.Count(pdf, []byte("/Type /Page\n")); got != pages {
		p.t.Errorf("%s takes %d pages, want %d", name, got, pages)
	}
	if points := eval[float64](p, smallestType); points < 9 {
		p.t.Errorf("%s has type of %.1f pt", name, points)
	}
	return eval[float64](p, `document.querySelector("table").getBoundingClientRect().bottom + scrollY`) / paperHeight
}

func TestASheetPrintsInReadableTypeAndFillsItsPage(t *testing.T) {
	t.Parallel()
	onlyInFullRun(t, "checking every layout")
	p := newPhone(t, apptest.New(t).URL)
	call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	call(p, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{Width: paperWidth, Height: paperHeight})
	p.printsOn(1, "the blank sheet", "/blank-sheet")

	played := func(players, round string, rounds int) string {
		game := p.plain.Start(fmt.Sprintf("%s&target=0&rounds=%d&tie=shared", players, rounds))
		p.plain.Play(game, slices.Repeat([]string{round}, rounds)...)
		return game
	}
	imported := func(names, rows string) string {
		return p.plain.Upload(names+";Notat\n"+rows).Submit("#confirm", "players=4&target=200").Location()
	}
	const noted, plain = "9;9;2;1;Bjørn hadde sparesset, og Kari glemte å trumfe det siste stikket\n", "-9;-9;3;2;\n"
	for _, tc := range []struct {
		name, game string
		pages      int
	}{
		{"17 rounds for two", played("player=Anne&player=Ola", "0:7 1=5", 17), 1},
		{"23 rounds for four", played(four, "0:9 1 2=2 3=1", 23), 1},
		{"28 rounds for six", played(six, "0:5 1 2=1 3=0 4=1 5=1", 28), 1},
		{"40 rounds for four", played(four, "0:9 1 2=2 3=1", 40), 1},
		{"17 rounds and a note", imported("Anne;Bjørn;Kari;Ola", noted+strings.Repeat(plain, 16)), 1},
		{"20 rounds, half with notes", imported("Eva;Jon;Liv;Per", strings.Repeat(noted+plain, 10)), 1},
		{"70 rounds for six", played(six, "0:5 1 2=1 3=0 4=1 5=1", 70), 2},
	} {
		for _, page := range []string{"", "/print"} {
			if share := p.printsOn(tc.pages, tc.name+page, tc.game+page); share < 0.55 {
				t.Errorf("%s fills %.0f%% of the page", tc.name+page, 100*share)
			}
		}
	}
}

func TestOnPaperTheSheetOfAGameInProgressTakesItsFullHeight(t *testing.T) {
	t.Parallel()
	p := newPhone(t, apptest.New(t).URL)
	p.openGame(four, wholeGame[:7]...)
	call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	room := eval[int](p, `document.querySelector(".scroller").offsetHeight`)
	if sheet := eval[int](p, `document.querySelector("#sheet").offsetHeight`); room < sheet {
		t.Errorf("a sheet of %d px has %d px on the page", sheet, room)
	}
}

package e2e_test

import (
	"testing"

	"github.com/chromedp/chromedp"

	"amerikaner/internal/testkit/apptest"
)

func TestTheFirstRoundTeachesItselfOnce(t *testing.T) {
	t.Parallel()
	p := newPhone(t, apptest.New(t).URL)
	p.openGame(four)
	p.says("#lesson", "The numbers are bids")
	p.says("#save", "★ is Amerikaner")
	p.pick("0:9")
	p.says("#lesson", "When the round is played")
	for _, key := range keysOf(wholeGame[0])[1:] {
		p.tap(key)
	}
	p.tap("#save")
	p.has(0, "#lesson")
	p.says("#legend", "+9 = bidder\n+9 = partner")
	p.play(wholeGame[1])
	p.play(wholeGame[2])
	p.has(0, "#legend")

	p.openGame(four)
	p.has(0, "#lesson")
	p.play(wholeGame[0])
	p.has(0, ".unsent, #legend")
}

func TestTheLessonOutlastsARedealAndAsksForNoPartnerAfterAnAmerikaner(t *testing.T) {
	t.Parallel()
	p := newPhone(t, apptest.New(t).URL)
	p.openGame(four)
	p.tap("[value=redeal]")
	p.until(`!document.querySelector("#lesson").checkVisibility({visibilityProperty: true})`)
	p.tap("#save")
	p.has(1, "#sheet tbody tr:not(.unsent)")
	p.says("#lesson", "The numbers are bids")
	p.tap("[value='0:amerikaner']")
	p.until(`document.querySelector("#lesson").innerText === "When the round is played, tap how many tricks each defender took."`)
}

func TestTheLessonAndTheNewestRowAreWholeAtLargeText(t *testing.T) {
	t.Parallel()
	p := newPhone(t, apptest.New(t).URL)
	for part, rounds := range map[string][]string{"#lesson": nil, "#sheet tbody tr:last-child": wholeGame[:3]} {
		// Short names are set larger, and so leave the sheet less room.
		for _, players := range []string{four, hardFour} {
			p.openGame(players, rounds...)
			for _, s := range append(allSettings, setting{"320-160", 320, 568, 160}) {
				p.use(s)
				cut := eval[float64](p, `document.querySelector(".scroller").getBoundingClientRect().top - document.querySelector("`+part+`").getBoundingClientRect().top`)
				if cut > 1 {
					t.Errorf("%s, %s: the top %v px of %s are out of sight", players, s.name, cut, part)
				}
			}
		}
	}
}

func TestAConfirmationOutlastsTheNextUpdate(t *testing.T) {
	t.Parallel()
	p := newPhone(t, apptest.New(t).URL)
	game := p.openGame(four)
	p.tap("a[href$=menu]")
	p.scrollAndTap("#put-right summary")
	p.scrollAndTap("a[href$=details]")
	p.fillIn("dialog [name=note]", "Påske\r")
	p.has(1, "#done")
	p.plain.Play(game, wholeGame[0])
	p.shows("9 9 2 1")
	p.spot("#done")
}

func TestTheHintExplainsOnlyTheKeysThatAreThere(t *testing.T) {
	t.Parallel()
	p := newPhone(t, apptest.New(t).URL)
	p.openGame(four + "&min_bid=5")
	p.says("#save", "… shows more")
	p.openGame(four + "&amerikaner=0")
	p.until(`document.querySelector("#save").innerText.trim() === "Tap the bid under the name"`)
}

func TestAScreenReaderHearsWhoseKeyItIsAndTheNewTotals(t *testing.T) {
	t.Parallel()
	p := newPhone(t, apptest.New(t).URL)
	p.openGame(five) // Anne deals and sits out
	p.has(1, "[value='1:9'][aria-label='Bjørn bids 9']")
	p.has(1, "[value='2:amerikaner'][aria-label='Kari bids Amerikaner']")
	p.has(1, "#spoken[aria-live=polite]:empty")
	p.play("1:9 2 3=2 4=1")
	p.until(`document.querySelector("#spoken").textContent === "Standings: Anne 0, Bjørn 9, Kari 9, Ola 2, Eva 1"`)

	// Anne has taken over Bjørn's column.
	p.has(1, ".c1 [value='0:9'][aria-label='Anne bids 9']")
	p.has(1, ".c1 [name=tricks-0][value='3'][aria-label='Tricks for Anne 3']")
	p.has(0, "#round [aria-label*=Bjørn]")
}

func TestNoKeyboardStopHidesTheBids(t *testing.T) {
	t.Parallel()
	p := newPhone(t, apptest.New(t).URL)
	p.openGame(four)
	// What lies over the keys has no colour and no words.
	const covered = `(change => getComputedStyle(change).backgroundColor !== "rgba(0, 0, 0, 0)" ||
		change.querySelector("span").checkVisibility({opacityProperty: true, visibilityProperty: true}))(document.querySelector(".change-bid"))`
	p.tabTo("[name=contract]")
	if first := eval[string](p, "document.activeElement.value"); first != "0:7" || eval[bool](p, covered) {
		t.Errorf("the first stop is %q", first)
	}

	p.open(p.plain.Start(four))
	p.pick("0:9")
	p.tap(".change-bid")
	p.until("document.activeElement.blur() || true")
	p.until(`document.querySelector("#sheet").tabIndex = -1, document.querySelector("#sheet").focus() || true`)
	p.do(chromedp.KeyEvent("\t"))
	p.has(1, ".change-bid :focus-visible")
	if eval[bool](p, covered) {
		t.Error(`"change" lies over the bids`)
	}
}

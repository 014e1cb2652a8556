package e2e_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"amerikaner/internal/testkit/apptest"
)

// wholeGame takes Anne to 54 in eight rounds, one of them failed.
var wholeGame = []string{
	"0:9 1 2=2 3=1", "2:8 3 0=3 1=3", "0:8 1 2=1 3=3", "3:9 0 1=2 2=1", "1:10 2 0=1 3=2", "0:8 2 1=2 3=2", "1:9 3 0=3 2=2", "0:13 1 2=0 3=0",
}

const wholeGameTotals = "54 38 16 0"

func TestAWholeGame(t *testing.T) {
	t.Parallel()
	for _, scripts := range []bool{true, false} {
		t.Run(fmt.Sprint("scripts=", scripts), func(t *testing.T) {
			t.Parallel()
			p := newPhone(t, apptest.New(t).URL)
			call(p, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: !scripts})
			p.open("/")
			for seat, name := range []string{"Anne", "Bjørn", "Kari", "Ola"} {
				p.fillIn(fmt.Sprintf("[name=player]:nth-of-type(%d)", seat+1), name)
			}
			p.scrollAndTap("#new-game [type=submit]")
			p.shows("0 0 0 0")
			for _, round := range wholeGame {
				p.inTaps(5, func() { p.play(round) })
			}
			p.shows(wholeGameTotals)
			p.says("#winner", "Anne won with 54 points")

			p.seeSheet()
			p.inTaps(4, func() {
				p.tap("a[href$='/rounds/7']")
				if scripts {
					p.tap("a[href$='/edit']")
				}
				p.scrollAndTap("[name=tricks-0][value='2']")
				p.scrollAndTap(".save")
				if !scripts {
					p.taps++ // the form is on the row's own page
				}
			})
			p.shows("53 56 16 18")
			p.says("#winner", "Bjørn won")

			p.inTaps(1, func() { p.scrollAndTap("#rematch") })
			p.shows("0 0 0 0")
		})
	}
}

func TestSaveSaysWhatItWillWrite(t *testing.T) {
	t.Parallel()
	p := newPhone(t, apptest.New(t).URL)
	p.openGame(four + "&shares=double_bidder")
	height := `document.querySelector("#panel").offsetHeight`
	before := eval[int](p, height)
	p.pick("0:9 1 2=2 3=1")
	p.says("#save", "made with 10 tricks")
	p.says("#save", "Anne +18 · Bjørn +9 · Kari +2 · Ola +1")

	p.tap(".more [name=tricks-2]")
	p.has(1, "[name=tricks-2][value='13']:disabled")
	p.tap("[name=tricks-2][value='9']")
	p.says("#save", "failed with only 3 tricks")
	p.has(1, "[name=tricks-3][value='5']:disabled")
	if after := eval[int](p, height); after != before {
		t.Errorf("the panel went from %d px to %d", before, after)
	}

	p.tap(".change-partner")
	p.tap("[name=partner][value='2']")
	p.tap(".change-bid")
	p.seesNoOpenBid()
	p.tap("[value='2:7']")
	p.checked("contract=2:7&tricks-3=1")
}

func TestRareRounds(t *testing.T) {
	t.Parallel()
	p := newPhone(t, apptest.New(t).URL)
	p.openGame(four + "&alone=true&all_pass=dealer_bids&pair_amerikaner=25&target=200")
	p.tap(".bids .s1 .more")
	p.play("1:amerikaner 0=0 2=1 3=0")
	p.play("redeal")
	p.play("2:8 none 0=1 1=1 3=1")
	p.tap("label[for]")
	p.checked("contract=2:7")
	p.tap(".change-bid")
	p.tap(".bids .s3 .more")
	p.pick("3:pair_amerikaner 0 1=0 2=0")
	p.tap(".cards summary")
	p.tap("[name=suit][value=clubs]")
	p.tap("[name=called][value=K]")
	p.tap("#save")
	p.shows("26 -51 9 26")

	p.openGame(four + "&all_pass=minus_per_trick")
	p.pick("all_pass 0=4 1=3 2=3 3=2")
	p.says("#save", "must add up to 13")
	p.tap("[name=tricks-3][value='3']")
	p.tap("#save")
	p.shows("-4 -3 -3 -3")
}

func TestADoubleTapHitsNothingElse(t *testing.T) {
	t.Parallel()
	p := newPhone(t, apptest.New(t).URL)
	p.openGame(four, wholeGame[:7]...)
	p.stopClock()
	doubleTap := func(selector string) {
		at := p.spot(selector)
		p.tapAt(at)
		p.do(chromedp.MouseClickXY(at.X, at.Y))
	}
	doubleTap("[value='0:13']")
	doubleTap("[name=partner][value='1']")
	p.checked("contract=0:13&partner=1")
	p.tap("[name=tricks-2][value='0']")
	p.tap("[name=tricks-3][value='0']")
	save := p.spot("#save")
	doubleTap("#save")
	p.shows(wholeGameTotals)
	p.until(fmt.Sprintf(`!document.elementFromPoint(%f, %f).closest("a,button,label")`, save.X, save.Y))

	doubleTap("[action$=remove] button")
	p.says(".notice", "Round 8 was removed")
	p.inTaps(1, func() { p.tap("[action$=restore] button") })
	p.shows(wholeGameTotals)
}

func TestAHalfFilledFormSurvivesAReload(t *testing.T) {
	t.Parallel()
	p := newPhone(t, apptest.New(t).URL)
	game := p.openGame(four)
	p.pick("2:8 0 1=3")
	p.says("#stakes", "Kari bids 8")
	p.plain.Open(game).Says("#stakes", "Kari bids 8")
	p.do(chromedp.Reload())
	p.checked("contract=2:8&partner=0&tricks-1=3")
}

func TestTheDealFollowsTheKnownPlayersThatAreTapped(t *testing.T) {
	t.Parallel()
	p := newPhone(t, apptest.New(t).URL)
	p.plain.Start(four + "&player=Per")
	p.open("/games/new")
	for i, name := range []string{"Ola", "Anne", "Per", "Kari", "Bjørn"} {
		p.tap("[data-player='" + name + "']")
		p.until(fmt.Sprintf(`[...document.querySelectorAll(".deal")].filter(e => e.offsetHeight).map(e => e.className).join() === "deal n%d"`, []int{4, 2, 3, 4, 5}[i]))
	}
	p.scrollAndTap(".fold summary")
	p.fillIn("[name=rounds]", "8\t")
	p.tap("#new-game [type=submit]")
	p.says(".totals bdi", "Ola Anne Per Kari Bjørn")
	p.says("h1", "Round 1 of 8 · 10 tricks")
	p.has(0, "progress")
}

// tabTo presses Tab until the focus is on a match.
func (p *phone) tabTo(selector string) {
	p.t.Helper()
	p.until("document.readyState === 'complete' && document.querySelector(" + quote(selector) + ")")
	for range 60 {
		p.do(chromedp.KeyEvent(kb.Tab))
		if eval[bool](p, "document.activeElement.matches("+quote(selector)+")") {
			p.until("document.activeElement.checkVisibility({opacityProperty: true})")
			return
		}
	}
	p.t.Fatalf("Tab never reaches %s", selector)
}

// arrowTo tabs into a group of radio buttons, and moves to a value.
func (p *phone) arrowTo(name, value string) {
	p.t.Helper()
	p.tabTo("[name=" + name + "]")
	for range 60 {
		if eval[string](p, "document.activeElement.value") == value {
			p.do(chromedp.KeyEvent(" "))
			return
		}
		p.do(chromedp.KeyEvent(kb.ArrowRight))
	}
	p.t.Fatalf("the arrow keys never reach %s=%s", name, value)
}

func TestTheKeyboardAlone(t *testing.T) {
	t.Parallel()
	p := newPhone(t, apptest.New(t).URL)
	p.open("/games/new")
	for _, name := range []string{"Anne", "Bjørn", "Kari", "Ola"} {
		p.tabTo("[name=player]")
		p.do(chromedp.KeyEvent(name))
	}
	p.tabTo("#new-game [type=submit]")
	p.do(chromedp.KeyEvent(kb.Enter))
	p.arrowTo("contract", "1:8")
	p.arrowTo("partner", "3")
	p.arrowTo("tricks-0", "9")
	p.arrowTo("tricks-2", "1")
	p.tabTo("#save")
	p.do(chromedp.KeyEvent(kb.Enter))
	p.shows("9 -8 1 -8")

	for _, link := range []string{"a[href$='/rounds/1']", "a[href$='/edit']"} {
		p.tabTo(link)
		p.do(chromedp.KeyEvent(kb.Enter))
	}
	p.has(1, "dialog .entry")
	p.arrowTo("tricks-2", "3")
	p.do(chromedp.KeyEvent(kb.Enter))
	p.shows("9 -8 3 -8")
	p.tabTo("#undo button")
	p.do(chromedp.KeyEvent(kb.Enter))
	p.shows("0 0 0 0")
}

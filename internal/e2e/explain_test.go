package e2e_test

import (
	"context"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"amerikaner/internal/testkit/apptest"
)

func TestACorrectionIsFoundInTheLogAndRestored(t *testing.T) {
	t.Parallel()
	p := newPhone(t, apptest.New(t).URL)
	p.openGame(four, wholeGame[:2]...)
	p.tap("a[href$='/rounds/1']")
	p.tap("a[href$='/edit']")
	p.tap("dialog [name=tricks-2][value='5']")
	p.tap("dialog .save")
	p.shows("-6 -6 -3 -7")
	p.has(1, ".mark")

	p.inTaps(2, func() {
		p.tap("a[href$=menu]")
		p.tap("a[href$=changes]")
	})
	p.says("#changes li", "Anne\u00a0+9\u00a0→\u00a0-9")
	p.tap("#changes button")
	p.shows("12 12 -6 -7")
	p.has(0, "dialog[open]")
}

func TestExplanationsOpenInPlaceAndBackClosesThem(t *testing.T) {
	t.Parallel()
	p := newPhone(t, apptest.New(t).URL)
	game := p.openGame(four, wholeGame[:2]...)
	p.pick("1:8")
	p.until("window.samePage = true")
	p.tap("[data-total='2']")
	p.says("#dialog-title", "Kari: -6 points")
	p.tap("#account a")
	p.until("location.pathname.endsWith('/rounds/1')")
	p.until("history.back() || true")
	p.has(0, "dialog[open]")
	p.until("window.samePage && location.pathname === " + quote(game))
	p.checked("contract=1:8")

	p.tap("a[href$='/rounds/2']")
	p.has(1, "dialog[open]")
	p.do(chromedp.Reload())
	p.says("h1", "Round 2")
	p.until("history.back() || true")
	p.shows("12 12 -6 -7")
}

func TestLookAtTheArguments(t *testing.T) {
	t.Parallel()
	l := newLook(t)
	game := l.openGame(four+"&low_two=true", wholeGame[:7]...)
	l.plain.Open(game+"/rounds/7").Submit("#round", apptest.Round("1:9 3 0=2 2=2")).Location()
	l.open(game)
	l.dialog("row-corrected", "a[href$='/rounds/7']")
	l.dialog("changes", "dialog a[href$=changes]")
	l.closeDialog()
	l.dialog("account", "[data-total='1']")
	l.closeDialog()
	l.tap("a[href$=menu]")
	l.dialog("needs", "dialog a[href$=end]")
	l.closeDialog()
	l.tap("a[href$=menu]")
	l.tap("a[href$=judge]")
	l.tap(".trumps .spades")
	l.has(1, ".trumps [aria-current]")
	for i, card := range []string{"hearts-K", "hearts-2", "spades-10"} {
		l.tap("[value=" + card + "]:enabled")
		l.has(i+1, ".played .playing-card")
	}
	l.says("#ruling", "Spar 10 tar stikket så langt")
	l.at("judge")
	l.inTheDark("judge")

	l.plain.Play(game, "0:13 1 2=0 3=0")
	l.open(game)
	l.at("game-end-two-past")
	l.dialog("end", "#why")
	l.dialog("what-if", "dialog a[href$=what-if]")
	l.dialog("what-if-chosen", ".supposed")
	l.page("game-rules", game+"/rules")
	l.page("rules", "/rules")
	l.inTheDark("rules")
	l.save("rules.pdf", printed)
	l.open("/rules/calculator")
	for _, choice := range []string{"[value='0:9']", "[name=partner][value='2']", "[name=tricks-1][value='4']", "[name=tricks-3][value='1']", ".save"} {
		l.tap(choice)
	}
	l.says(".explanation", "8 stikk")
	l.at("calculator")
}

var printed chromedp.Action[[]byte] = func(ctx context.Context, target *chromedp.Target) ([]byte, error) {
	result, err := cdp.Call(ctx, target, page.PrintToPDF, page.PrintToPDFParams{PreferCSSPageSize: new(true)})
	return result.Data, err
}

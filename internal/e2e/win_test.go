package e2e_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"

	"amerikaner/internal/testkit/apptest"
)

// seeSheet goes from a win to its sheet, and waits until the page has stopped gliding.
func (p *phone) seeSheet() {
	p.t.Helper()
	p.tap("#see-sheet")
	last := 0.0
	await(p, "the page to come to rest", "scrollY", func(now float64) bool {
		time.Sleep(100 * time.Millisecond)
		atRest := now > 0 && now == last
		last = now
		return atRest
	})
}

func TestAWinHasAFlourishOnlyWhenItIsNewAndMotionIsWelcome(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	p := newPhone(t, app.URL)
	p.pretend(`addEventListener("animationstart", () => { window.flourished = true; })`)
	game := p.openGame(four, wholeGame[:7]...)
	p.play(wholeGame[7])
	p.has(1, "#winner:focus")
	p.until("window.flourished && document.getAnimations().length === 0")

	still := func(why string) {
		p.open(game)
		p.spot(".podium .place-1")
		if eval[bool](p, "Boolean(window.flourished) || document.getAnimations().length > 0") {
			t.Errorf("a flourish %s", why)
		}
	}
	call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}},
	})
	still("with reduced motion")
	p.useScheme("light") // which also drops that wish
	app.Wait(time.Hour)
	still("an hour later")
}

func TestTheWinKeepsItsRoomUnderANoticeAndTheSheetIsOneTapAway(t *testing.T) {
	t.Parallel()
	server := apptest.New(t).URL
	signal := newSignal(t, server)
	p := newPhone(t, signal.URL)
	p.plain.Base = server
	p.openGame(four, wholeGame...)
	const room = `[".stage", ".race"].map(part => document.querySelector(part).offsetHeight).join()`
	before := eval[string](p, room)
	signal.set(cut)
	p.spot("#offline")
	if after := eval[string](p, room); after != before {
		t.Errorf("the podium and the race went from %s to %s px", before, after)
	}
	p.spot("#rematch")
	p.inTaps(1, p.seeSheet)
	p.spot("[data-total='0']")
	p.spot("a[href$='/rounds/8']")
	time.Sleep(retryTime + time.Second) // each new try redraws the screen
	p.has(1, "#whole-sheet:focus")
}

func TestAPageOverTheGameWaitsForItsStylesAndAsksAgainIfTheyFail(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	var broken atomic.Bool
	broken.Store(true)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, "site.css") && broken.Load() {
			http.Error(w, "", http.StatusBadGateway)
			return
		}
		app.Handler.ServeHTTP(w, r)
	}))
	t.Cleanup(func() { app.Handler.CloseStreams(); server.Close() })
	p := newPhone(t, server.URL)
	p.plain.Base = app.URL
	p.openGame(four, wholeGame[0])
	const layout = `JSON.stringify([...document.querySelectorAll("#game *")].filter(e => e.checkVisibility()).map(e => e.getBoundingClientRect()))`
	before := eval[string](p, layout)
	p.tap("a[href$=menu]")
	p.has(1, "#warning")
	p.has(0, "dialog[open]")

	broken.Store(false)
	p.tap("a[href$=menu]")
	p.until(`getComputedStyle(document.querySelector("dialog[open] .shortcuts")).display === "grid"`)
	p.has(2, "head [rel=stylesheet]")
	if eval[string](p, layout) != before {
		t.Error("the game screen moved when the other pages' styles came")
	}
}

func TestLookAtAWinThatACorrectionGave(t *testing.T) {
	t.Parallel()
	l := newLook(t)
	game := l.plain.Start(four + "&target=20")
	l.plain.Play(game, "0:9 1 2=2 3=1", "0:9 2 1=2 3=1", "3:7 1 0=0 2=0")
	l.plain.Open(game+"/rounds/1").Submit("#round", apptest.Round("0:11 1 2=1 3=1")).Location()
	l.page("win-by-correction", game)
	l.tap("#undo-change button")
	l.shows("18 18 11 9")
	l.has(1, "#round")
}

package e2e_test

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/network"

	"amerikaner/internal/testkit/apptest"
)

// awaitCachedGame waits until the worker can fall back on a game screen that has a text in it.
func (p *phone) awaitCachedGame(text string) {
	p.t.Helper()
	p.until("navigator.serviceWorker.controller")
	await(p, "the cached game", `caches.match("/current-game").then(page => page.text())`,
		func(page string) bool { return strings.Contains(page, text) })
}

// The server is built without the phone's app, so the phone never gets ready.
func TestLookAtWhatWorksWithNoSignalOnAPhoneThatIsNotReady(t *testing.T) {
	t.Parallel()
	signal := newSignal(t, apptest.New(t).URL)
	l := lookThrough(newPhoneAt(t, signal.URL, signal.URL))
	l.open("/")
	l.until("navigator.serviceWorker.controller")
	signal.set(badGateway)
	l.open("/rules")
	l.says("main", "må ha dekning")
	l.has(0, "#continue")
	l.under("no-signal-no-game", usual)

	signal.set(fine)
	l.openGame(four, wholeGame...)
	l.awaitCachedGame("rematch")
	signal.set(cut)
	call(l.phone, network.ClearBrowserCache, struct{}{})
	for _, path := range []string{"/games/new", "/history", "/rules"} {
		l.open(path)
		l.says("main", "kan spille videre")
	}
	l.until("document.styleSheets[0].cssRules.length")
	l.at("no-signal")

	l.press("#continue")
	l.press("[action$=rematch] button")
	l.says("h1", "Ingen dekning")
	signal.set(fine)
	l.press("[data-reload]")
	l.says("h1", "Runde 1")
}

// The game page fetches these keys at the first touch, which here comes after the signal has gone.
func TestAPhoneThatIsNotReadyHasTheKeysForPointsWithNoSignal(t *testing.T) {
	t.Parallel()
	signal := newSignal(t, apptest.New(t).URL)
	p := newPhoneAt(t, signal.URL, signal.URL)
	game := p.openGame(four)
	p.awaitCachedGame(game)
	signal.set(cut)
	p.open(game)
	p.tap("#write-points")
	p.writePoints("9 9 2 1")
	p.tap("#save")
	p.shows("9 9 2 1")
}

func TestAPhoneThatCannotRunTheAppIsNotCalledReadyAndKeepsItsGame(t *testing.T) {
	t.Parallel()
	signal := newSignal(t, newHome(t).URL)
	signal.set(likeSafari15)
	p := newPhoneAt(t, signal.URL, signal.URL)
	game := p.openGame(four)
	p.awaitCachedGame(game)
	p.open("/")
	p.says("[data-offline=unable]", "only enter rounds in the game that is open")

	signal.set(cut)
	p.open("/history")
	p.says("main", "still works")
	p.press("#continue")
	p.play(wholeGame[0])
	p.has(1, ".unsent")
	signal.set(fine)
	p.wait(retryTime)
	p.has(0, ".unsent")
	p.plain.Open(game).Shows("9 9 2 1")
}

// whoAnswersAnUpload is for when the server is down, so that only the worker could answer.
const whoAnswersAnUpload = `fetch("/import", {method: "POST", body: new FormData()}).then(() => "the worker", () => "nobody")`

func TestAnUploadPassesTheWorkerBy(t *testing.T) {
	t.Parallel()
	tr := newTrip(t)
	tr.open("/import")
	tr.home.Kill()
	if who := eval[string](tr.phone, whoAnswersAnUpload); who != "nobody" {
		t.Errorf("%s answers", who)
	}
	tr.write("#import textarea", "Liv;Per\n7;5")
	tr.press("#import button")
	tr.says("#import .alert", "needs a connection")
	tr.home.start()
	tr.press("#import button")
	tr.has(1, "#confirm")
}

func TestLookAtTheWarningWhileGamesWaitInStorageThatMayBeErased(t *testing.T) {
	t.Parallel()
	tr := newTrip(t)
	// Chromium says yes once a site has been used enough, so the test gives the answer.
	tr.pretend(`let kept = false;
		navigator.storage.persisted = async () => kept;
		navigator.storage.persist = async () => kept = location.search === "?granted"`)
	tr.has(0, "#erasable")
	tr.playAway()
	tr.says("#erasable", "may erase")
	l := lookThrough(tr.phone)
	l.at("erasable-game")
	for _, path := range []string{"/history", "/rules", "/games/new", "/"} {
		tr.open(path)
		tr.has(1, "#erasable")
	}
	l.at("erasable-home")
	if file := eval[string](tr.phone, `fetch(document.querySelector("#erasable a").href).then(file => file.text())`); !strings.Contains(file, "Liv") {
		t.Errorf("the file has %s", file)
	}

	tr.open("/history?granted")
	tr.has(0, "#erasable")

	tr.open("/")
	tr.has(1, "#erasable")
	tr.press("#continue")
	tr.has(1, "#notices #erasable")
	tr.home.start()
	tr.wait(ownAnswersTime)
	tr.has(0, "#erasable")
}

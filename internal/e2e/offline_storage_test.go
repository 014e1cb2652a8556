package e2e_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"

	"amerikaner/db"
	"amerikaner/internal/testkit/apptest"
	"amerikaner/internal/testkit/chromium"
)

// trip is a phone that is ready for no signal, at a table with another phone and one game.
type trip struct {
	*phone
	home   *home
	other  *apptest.Phone
	invite string
}

func newTrip(t *testing.T) trip {
	tr := trip{home: newHome(t)}
	tr.phone = newPhoneAt(t, tr.home.URL, tr.home.URL)
	tr.other, tr.invite = tableAt(tr.home)
	join(tr, tr.invite)
	return tr
}

// playAway leaves the server killed, and a game waiting.
func (tr trip) playAway() {
	tr.home.Kill()
	startShortGame(tr, "Liv", "Anne")
	tr.play("0:7 1=5")
	tr.has(0, ".unsent")
}

func (tr trip) historyHas(games int) {
	tr.t.Helper()
	tr.open("/history")
	tr.has(games, "a.game-card")
}

func TestADroppedCookieErasesNothingAndTheGamesGoOnceThePhoneJoinsAgain(t *testing.T) {
	t.Parallel()
	tr := newTrip(t)
	tr.playAway()
	call(tr.phone, network.ClearBrowserCookies, struct{}{})
	tr.setCookie("lang", "en")
	tr.home.start()
	tr.open("/")
	tr.says("[data-unsent=refused]", "1 game could not be sent")
	tr.tap("[data-unsent] a")
	tr.says(".refused", "no longer at the table")
	tr.home.Kill()
	tr.historyHas(2)
	tr.home.start()
	join(tr, tr.invite)
	tr.has(0, "[data-unsent]")
	tr.other.Open("/history").Has(2, "a.game-card")
}

const readIndexedDB = `new Promise(done => indexedDB.open("amerikaner").onsuccess = opened =>
	opened.target.result.transaction("shelf").objectStore("shelf").getAll().onsuccess = read => done(read.target.result.join()))`

func TestARemovedPhoneKeepsOnlyWhatIsUnsentAndSavesThatWithNoSignal(t *testing.T) {
	t.Parallel()
	tr := newTrip(t)
	tr.playAway()
	tr.do(chromedp.Navigate("about:blank")) // any of our pages would send it before the removal
	tr.home.start()
	tr.other.Open("/tables/1/phones/2/remove").Submit("#confirm", "").Location()
	tr.open("/")
	tr.says("[data-unsent=refused]", "1 game")
	tr.home.Kill()
	tr.historyHas(0)
	if kept := eval[string](tr.phone, readIndexedDB); strings.Contains(kept, "Kari") || !strings.Contains(kept, "Liv") {
		t.Errorf("the phone keeps %s", kept)
	}
	tr.open("/unsent")
	file := eval[string](tr.phone, `fetch(document.querySelector("#save-unsent").href).then(file => file.text())`)
	if strings.Contains(file, "Kari") {
		t.Errorf("the file has more than was waiting: %s", file)
	}
	tr.scrollAndTap(".refused a")
	tr.tap("#confirm button")
	tr.says("main", "Everything has been sent")
	tr.home.start()
	tr.other.Upload(file).Submit("#confirm", "").Follow().Shows("7 5")
}

func TestAfterARestoreThePhoneOffersBackWhatTheServerLacks(t *testing.T) {
	t.Parallel()
	tr := newTrip(t)
	first := tr.other.Open("/").Attribute("#continue", "href")
	earlier := t.TempDir()
	out, err := apptest.RunIn(".", tr.home.binary, "backup", "--data", tr.home.data, filepath.Join(earlier, db.FileName))
	if err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	tr.other.Play(first, wholeGame[0])
	second := tr.other.Start(four)
	tr.other.Play(second, wholeGame[:2]...)
	getReady(tr)

	tr.home.Kill()
	tr.home.data = earlier
	tr.home.start()
	tr.open("/")
	tr.says("[data-unsent=lost]", "2 games")
	tr.home.Kill()
	tr.historyHas(2)
	tr.home.start()
	tr.other.Open(first).Shows("0 0 0 0")
	tr.open("/unsent")
	tr.scrollAndTap("#send-back button")
	tr.says("main", "Everything has been sent")
	tr.other.Open(first).Shows("9 9 2 1")
	tr.other.Open(second).Shows("12 12 -6 -7")
}

func TestAnUpgradeKeepsWhatIsUnsentAndReplacesTheApp(t *testing.T) {
	t.Parallel()
	tr := newTrip(t)
	tr.playAway()
	newer := t.TempDir()
	apptest.Must(t, os.CopyFS(newer, os.DirFS(cabinFolder)))
	apptest.Must(t, os.WriteFile(filepath.Join(newer, "version"), []byte("newer"), 0o600))
	var err error
	tr.home.binary, err = apptest.BuildWithPhoneApp(newer)
	apptest.Must(t, err)
	tr.home.start()
	getReady(tr)
	tr.other.Open("/history").Has(2, "a.game-card")
	await(tr.phone, "the newer app alone", `caches.keys().then(names => names.filter(name => name.startsWith("app")).join())`,
		func(names string) bool { return names == "app /static/newer/app.wasm" })
	tr.home.Kill()
	tr.historyHas(2)
}

// inOwnBrowser starts a browser that keeps its storage in a folder, uses it, and closes it as a user would.
func inOwnBrowser(h *home, profile string, use func(*phone)) {
	browser, stop, err := chromium.Start(chromedp.UserDataDir(profile), chromedp.Flag("accept-lang", "en"))
	apptest.Must(h.t, err)
	defer stop()
	p := &phone{t: h.t, ctx: browser, base: h.URL}
	p.resize(390, 664)
	p.pretend(pageClock)
	use(p)
	apptest.Must(h.t, chromedp.Cancel(browser))
}

func TestAFullPhoneSaysSoAndKeepsTheRound(t *testing.T) {
	t.Parallel()
	h, profile := newHome(t), t.TempDir()
	other, invite := tableAt(h)
	game := other.Open("/").Attribute("#continue", "href")
	inOwnBrowser(h, profile, func(p *phone) { join(p, invite) })
	h.Kill()
	// A browser that stayed open would remember for half a minute how much room there was.
	inOwnBrowser(h, profile, func(p *phone) {
		call(p, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: p.base, QuotaSize: new(1.0)})
		p.open(game)
		p.play(wholeGame[0])
		p.says("#notices", "The phone is full")
		p.has(1, ".unsent")
		call(p, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: p.base})
		p.wait(retryTime)
		p.has(0, ".unsent")
		p.shows("9 9 2 1")
	})
}

// The phone has no table, and is an iPhone's Safari on a connection that saves data.
func TestLookAtAPhoneThatGetsReadyAndPlaysAway(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	l := lookThrough(newPhoneAt(t, h.URL, h.URL))
	l.pretend(`navigator.standalone = false;
		Object.defineProperty(navigator, "connection", {value: {saveData: true}});
		navigator.storage.persisted = async () => true;
		navigator.storage.persist = async () => window.persisted = true;`)
	l.open("/")
	l.has(1, "[data-offline=ask]")
	if kept := eval[[]string](l.phone, `caches.keys().then(names => names.filter(name => name.startsWith("app")))`); len(kept) > 0 {
		t.Errorf("it has fetched %v unasked", kept)
	}
	l.wholePage("offline-ask")
	l.scrollAndTap("[data-offline=ask]")
	l.says("[data-offline=ready]", "Hjem-skjerm")
	l.until("window.persisted")

	h.Kill()
	l.open("/games/new")
	l.write("[name=player]:nth-of-type(1)", "Liv")
	l.write("[name=player]:nth-of-type(2)", "Anne")
	l.press("#new-game [type=submit]")
	l.play("0:7 1=5")
	l.says("#on-phone", "Ingen dekning")
	l.under("offline-game", usual)
	l.open("/")
	l.says("[data-unsent=waiting]", "1 spill venter")
	l.wholePage("offline-home")
	l.page("offline-unsent", "/unsent")
	l.open("/import")
	l.under("offline-import", usual)
	l.open("/table")
	l.under("offline-table", usual)
}

func TestThePhoneWorksWithNoSignalAfterTheBrowserHasBeenClosed(t *testing.T) {
	t.Parallel()
	h, profile := newHome(t), t.TempDir()
	other, invite := tableAt(h)
	inOwnBrowser(h, profile, func(p *phone) { join(p, invite) })
	inOwnBrowser(h, profile, func(p *phone) { trip{phone: p, home: h}.playAway() })
	h.start()
	inOwnBrowser(h, profile, func(p *phone) {
		p.open("/")
		p.says(".lead", "Liv")
	})
	other.Open("/history").Has(2, "a.game-card")
}

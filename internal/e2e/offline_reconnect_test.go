package e2e_test

import (
	"bytes"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"path/filepath"
	"testing"

	"amerikaner/db"
	"amerikaner/internal/testkit/apptest"
)

// These tests keep a game open while the signal comes back.

func newOpenGame(t *testing.T) table {
	h := newHome(t)
	signal := newSignal(t, h.URL)
	other, invite := tableAt(h)
	p := table{phone: newPhoneAt(t, signal.URL, signal.URL), signal: signal, other: other, game: other.Open("/").Attribute("#continue", "href")}
	join(p, invite)
	p.open(p.game)
	return p
}

func TestOneScorerPlaysOnThroughTheMiddleOfARound(t *testing.T) {
	t.Parallel()
	p := newOpenGame(t)
	p.signal.set(cut)
	p.play(wholeGame[0])
	p.has(1, "#on-phone")
	p.pick(wholeGame[1])
	p.signal.set(fine)
	p.tap("#save")
	p.has(0, "#on-phone, .unsent")
	p.other.Open(p.game).Shows("12 12 -6 -7").Has(0, "#disputed")
}

func TestARoundThatOnePushMissedIsSentWithNoFurtherTap(t *testing.T) {
	t.Parallel()
	p := newOpenGame(t)
	p.signal.set(noPosts)
	p.play(wholeGame[0])
	p.has(1, "#on-phone")
	p.signal.set(fine)
	p.wait(ownAnswersTime)
	p.has(0, "#on-phone")
	p.other.Open(p.game).Shows("9 9 2 1")
}

func TestAnOpenRematchFollowsItsGameToAnotherAddress(t *testing.T) {
	t.Parallel()
	p := newOpenGame(t)
	p.other.Play(p.game, "0:amerikaner 1=0 2=0 3=0")
	getReady(p)
	p.open(p.game)
	p.signal.set(cut)
	p.press("[action$=rematch] button")
	p.says("h1", "Round 1")
	p.play(wholeGame[0])
	p.other.Open(p.game+"/house-rules").Submit("#house-rules", "target=50").Location()
	others := p.other.Post(p.game+"/rematch", nil).Location()
	p.pick(wholeGame[1])
	p.signal.set(fine)
	p.tap("#save")
	p.until("location.pathname !== " + quote(others))
	p.shows("12 12 -6 -7")
	p.other.Open(eval[string](p.phone, "location.pathname")).Shows("12 12 -6 -7")
	p.open(others)
	p.shows("0 0 0 0")
}

func TestALanguageThatIsChosenWithNoSignalStays(t *testing.T) {
	t.Parallel()
	p := newOpenGame(t)
	p.signal.set(cut)
	p.open("/table")
	p.press("[action='/language'] button")
	p.says("#tabs", "Historikk")
	p.signal.set(fine)
	p.open("/")
	// The server hears of it with the next update of the copy, which may end after the home page has said "ready".
	await(p.phone, "a page from the server in Norwegian", `fetch("/import").then(page => page.text()).then(page => page.includes('<html lang="nb">'))`,
		func(found bool) bool { return found })
	p.open("/import")
	p.until(`document.documentElement.lang === "nb" && document.querySelector("#import")`)
}

// narrowDoor is a proxy that does something of its own with a request for a copy that names a player.
func narrowDoor(t *testing.T, server string, answers map[string]int) *httptest.Server {
	target, err := url.Parse(server)
	apptest.Must(t, err)
	proxy := httputil.NewSingleHostReverseProxy(target)
	proxy.ErrorLog = log.New(io.Discard, "", 0)
	door := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body) // one that breaks off is passed on as it is
		for name, status := range answers {
			if r.URL.Path == "/copy" && bytes.Contains(body, []byte(name)) {
				w.WriteHeader(status)
				return
			}
		}
		r.Body = io.NopCloser(bytes.NewReader(body))
		proxy.ServeHTTP(w, r)
	}))
	t.Cleanup(door.Close)
	return door
}

func TestAGameThatCannotGetThroughHoldsUpNoOther(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	door := narrowDoor(t, h.URL, map[string]int{"Goliat": http.StatusRequestEntityTooLarge, "Treg": http.StatusGatewayTimeout})
	p := newPhoneAt(t, door.URL, door.URL)
	other, invite := tableAt(h)
	join(p, invite)
	h.Kill()
	for _, name := range []string{"Goliat", "Treg", "Liv"} {
		startShortGame(p, name, "Anne")
	}
	h.start()
	p.open("/")
	p.says("[data-unsent=refused]", "1 game")
	p.says("[data-unsent=waiting]", "1 game")
	other.Open("/history").Has(2, "a.game-card").Says("main", "Liv")
	p.open("/unsent")
	p.says(".refused", "too large to send")
}

func TestLookAtWhatARestoreHasLost(t *testing.T) {
	t.Parallel()
	tr, earlier := newTrip(t), t.TempDir()
	if out, err := apptest.RunIn(".", tr.home.binary, "backup", "--data", tr.home.data, filepath.Join(earlier, db.FileName)); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	tr.other.Open("/players/4/edit").Submit("#rename", "name=Olav").Location()
	tr.other.Open("/seasons/new").Submit("#season", "name=Våren&from=2026-03-01&ranking=wins").Location()
	getReady(tr)
	tr.home.Kill()
	tr.home.data = earlier
	tr.home.start()
	tr.open("/")
	tr.says("[data-unsent=restored]", "older backup")
	tr.tap("[data-unsent] a")
	tr.says(".lacking", "Ola is now called Olav")
	lookThrough(tr.phone).page("offline-restored", "/unsent")
	tr.scrollAndTap("#send-back button")
	tr.has(0, "#send-back")
	tr.other.Open("/seasons").Says("main", "Våren")
}

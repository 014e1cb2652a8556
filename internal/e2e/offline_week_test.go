package e2e_test

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/serviceworker"

	"amerikaner/internal/testkit/apptest"
)

var cabinFolder string

var cabinBinary = sync.OnceValues(func() (binary string, err error) {
	if cabinFolder, err = os.MkdirTemp("", "cabin"); err != nil {
		return "", err
	}
	if err := apptest.PackPhoneApp(cabinFolder); err != nil {
		return "", err
	}
	return apptest.BuildWithPhoneApp(cabinFolder)
})

// home is the real server with the phone's app in it, which can be killed and started again.
type home struct {
	t *testing.T
	*apptest.Process
	binary, data string
}

func newHome(t *testing.T) *home {
	onlyInFullRun(t, "the cabin version")
	sharedBrowser(t) // so that a machine with none skips the build too
	binary, err := cabinBinary()
	apptest.Must(t, err)
	h := &home{t: t, binary: binary, data: t.TempDir()}
	h.Process = apptest.Serve(t, binary, "--data", h.data)
	return h
}

func (h *home) start() {
	h.Process = apptest.Serve(h.t, h.binary, "--data", h.data, "--addr", strings.TrimPrefix(h.URL, "http://"))
}

// hands is a browser of any make, with pages given by their paths.
type hands interface {
	visit(path string)
	press(selector string)
	write(selector, text string)
	play(round string)
	says(selector, phrase string)
	shows(totals string)
}

func (p *phone) visit(path string)           { p.t.Helper(); p.open(path) }
func (p *phone) press(selector string)       { p.t.Helper(); p.scrollAndTap(selector) }
func (p *phone) write(selector, text string) { p.t.Helper(); p.fillIn(selector, text) }

func getReady(b hands) {
	b.visit("/")
	b.says("[data-offline=ready]", "ready for no signal")
}

// startShortGame starts a game to 15.
func startShortGame(b hands, names ...string) {
	b.visit("/games/new")
	for seat, name := range names {
		b.write(fmt.Sprintf("[name=player]:nth-of-type(%d)", seat+1), name)
	}
	b.press("#new-game .fold summary")
	b.write("[name=target]", "15")
	b.press("#new-game [type=submit]")
	b.says("h1", "Round 1")
}

// weekAtTheCabin has two new games and a rematch, a correction, an explanation and the standings.
func weekAtTheCabin(b hands) {
	startShortGame(b, "Anne", "Bjorn", "Kari", "Ola")
	b.play("0:10 1 2=2 3=1")
	b.shows("10 10 2 1")
	b.press("#sheet a")
	b.says("dialog", "Anne bid 10 with Bjorn")
	b.press("a[href$='/edit']")
	b.press("dialog .change-bid")
	b.press("dialog [value='0:9']")
	b.press("dialog .save")
	b.shows("9 9 2 1")
	b.play("0:8 2 1=3 3=1")
	b.says("#winner", "Anne won with 17 points")

	b.press("[action$=rematch] button")
	b.says("h1", "Round 1")
	b.play("3:amerikaner 0=0 1=0 2=0")
	b.says("#winner", "Ola won with 52 points")

	startShortGame(b, "Liv", "Anne")
	b.play("0:7 1=5")
	b.shows("7 5")

	b.visit("/stats?period=tonight")
	b.says("[data-player=Ola]", "1")
	b.visit("/import")
	b.says(".alert", "This needs a signal")
	b.visit("/")
	b.says("[data-unsent=waiting]", "3 games are waiting")
}

// hasTheWeek takes a second phone at the table.
func hasTheWeek(t *testing.T, other *apptest.Phone, before int) {
	t.Helper()
	history := other.Open("/history").Has(before+3, "a.game-card")
	game := func(n int) string { return history.Find("a.game-card").Eq(n).AttrOr("href", "") }
	other.Open(game(0)).Shows("7 5")
	other.Open(game(1)).Shows("0 0 0 52")
	other.Open(game(2)).Shows("17 12 10 2").Has(0, "#disputed")
	other.Open(game(2)+"/changes").Has(4, "#changes li").Says("#changes", "Phone 2")
	other.Open("/players").Has(5, "#players a")
}

// tableAt makes a table with one game, and returns its first phone and the path of its invite.
func tableAt(h *home) (first *apptest.Phone, invite string) {
	first = apptest.NewPhone(h.t, h.URL)
	game := first.Start("player=Anne&player=Bjorn&player=Kari&player=Ola")
	return first, strings.TrimPrefix(first.Open(game+"/share").Attribute("#invite", "href"), h.URL)
}

func join(b hands, invite string) {
	b.visit(invite)
	b.press("#join button")
	b.says("#done", "joined")
	getReady(b)
}

// awayAndHome is the whole trip.
func awayAndHome(h *home, b hands, leave, comeBack func()) {
	other, invite := tableAt(h)
	join(b, invite)
	leave()
	weekAtTheCabin(b)
	comeBack()
	b.visit("/unsent")
	b.says("main", "Everything has been sent")
	hasTheWeek(h.t, other, 1)
}

func TestAWeekAtTheCabinWithTheServerKilled(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	awayAndHome(h, newPhoneAt(t, h.URL, h.URL), h.Kill, h.start)
}

// forgetful stops the service worker before all that it does.
type forgetful struct{ *phone }

// stop waits for the page to be loaded, since a browser stops only a worker that is idle.
func (p forgetful) stop() {
	p.until(`document.readyState === "complete" && !document.querySelector("[aria-busy]")`)
	call(p.phone, serviceworker.Enable, struct{}{})
	call(p.phone, serviceworker.StopAllWorkers, struct{}{})
}

func (p forgetful) visit(path string)     { p.stop(); p.phone.visit(path) }
func (p forgetful) press(selector string) { p.stop(); p.phone.press(selector) }
func (p forgetful) play(round string)     { p.stop(); p.phone.play(round); p.has(0, ".unsent") }

func TestAWeekAtTheCabinWithANetworkThatHangsAndAWorkerThatIsStopped(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	signal := newSignal(t, h.URL)
	awayAndHome(h, forgetful{newPhoneAt(t, signal.URL, signal.URL)}, func() { signal.set(hanging) }, func() {
		signal.set(cut) // ends the requests that hang
		signal.set(fine)
	})
}

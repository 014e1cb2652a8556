package e2e_test

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"amerikaner/internal/testkit/apptest"
)

// Each browser is started once for all its flows, since its start costs about as much as a flow.
func TestInOtherBrowsers(t *testing.T) {
	t.Parallel()
	onlyInFullRun(t, "driving WebKit and Firefox")
	for name, engine := range engines {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := engine.start(t)
			mainFlows(t, d)
			// Servers on different ports share their cookies.
			apptest.Must(t, d.send(http.MethodDelete, "/cookie", nil, nil))
			app := apptest.New(t)
			playWholeGame(app, visiting{d, app.URL}, newPhone(t, app.URL), newPhone(t, app.URL), counting, writing, writing, tapping)
			apptest.Must(t, d.send(http.MethodDelete, "/cookie", nil, nil))
			h := newHome(t)
			awayAndHome(h, visiting{d, h.URL}, h.Kill, h.start)
		})
	}
}

// mainFlows plays a game with a correction, a live update, rounds with the server down and a comparison,
// and then imports a sheet.
func mainFlows(t *testing.T, d *driven) {
	app := apptest.New(t)
	signal := newSignal(t, app.URL)
	d.open(signal.URL + "/")
	for seat, player := range []string{"Anne", "Bjorn", "Kari", "Ola"} {
		d.typeIn(fmt.Sprintf("[name=player]:nth-of-type(%d)", seat+1), player)
	}
	d.tap("#new-game [type=submit]")
	d.play("0:10 1 2=2 3=1")
	d.shows("10 10 2 1")
	var game string
	apptest.Must(t, d.eval("location.pathname", &game))

	d.tap("#sheet a")
	d.tap("a[href$='/edit']")
	d.tap("dialog .change-bid")
	d.tap("dialog [value='0:9']")
	d.tap("dialog .save")
	d.shows("9 9 2 1")

	table, err := app.Store.Table(t.Context(), 1)
	apptest.Must(t, err)
	other := app.Phone()
	other.Open("/join/"+table.Invite).Submit("#join", "").Location()
	other.Play(game, wholeGame[1])
	d.shows("12 12 -6 -7")

	signal.set(cut)
	d.play(wholeGame[2])
	d.play(wholeGame[3])
	d.says("h1", "2 not sent")
	other.Play(game, "0:9 1 2=1 3=3") // the third hand, with another bid
	signal.set(fine)
	d.says("#comparison", "Two hands: both count")
	// A comparison that opens by itself ignores taps for a moment.
	d.retry("the choice to be taken", func() error {
		d.tap(".choice.one-phone input")
		return d.eval(`document.querySelector(".choice.one-phone :checked").value`, nil)
	})
	d.tap("#choose")
	d.says("h1", "Round 5 · 13 tricks")
	other.Open(game).Shows("29 22 -4 5")
	other.Play(game, wholeGame[4:7]...)
	d.says("h1", "Round 8")
	d.play(wholeGame[7])
	d.says("#winner", "Anne won with 54 points")
	d.shows(wholeGameTotals)

	sheet := filepath.Join(t.TempDir(), "ark.csv")
	apptest.Must(t, os.WriteFile(sheet, []byte(sheetWithWrongSum), 0o600))
	d.open(signal.URL + "/import")
	d.typeIn("[type=file]", sheet)
	d.tap("#import button")
	d.tap("[value=playing]")
	d.tap("#confirm button")
	d.shows("20 19 11 10")
}

// visiting is a driven browser at one site.
type visiting struct {
	*driven
	base string
}

func (v visiting) visit(path string)     { v.t.Helper(); v.open(v.base + path) }
func (v visiting) press(selector string) { v.t.Helper(); v.tap(selector) }

func (v visiting) write(selector, text string) {
	v.t.Helper()
	v.retry(selector, func() error { return v.eval("document.querySelector("+quote(selector)+").value = ''", nil) })
	v.typeIn(selector, text)
}

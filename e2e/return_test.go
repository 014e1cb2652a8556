package e2e_test

import "testing"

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
	p := newOpenGame(t)
	p.signal.set(noPosts)
	p.play(wholeGame[0])
	p.has(1, "#on-phone")
	p.signal.set(fine)
	p.has(0, "#on-phone")
	p.other.Open(p.game).Shows("9 9 2 1")
}

func TestAnOpenRematchFollowsItsGameToAnotherAddress(t *testing.T) {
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
	p := newOpenGame(t)
	p.signal.set(cut)
	p.open("/table")
	p.press("[action='/language'] button")
	p.says("#tabs", "Historikk")
	p.signal.set(fine)
	p.open("/")
	p.has(1, "[data-offline=ready]")
	p.open("/import")
	p.until(`document.documentElement.lang === "nb" && document.querySelector("#import")`)
}

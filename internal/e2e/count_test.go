package e2e_test

import (
	"strings"
	"testing"
	"time"

	"amerikaner/internal/testkit/apptest"
)

// takerKey is the key for the player in a column, counted from 0.
func takerKey(column rune) string { return ".takers [value='" + string(column) + "']" }

// count taps a trick for each digit, which is a seat.
func (p *phone) count(takers string) {
	p.t.Helper()
	for _, seat := range takers {
		p.tap(takerKey(seat))
	}
}

// seesNoOpenBid waits until the server has answered a tap on "change", as it does long before a person's next tap.
func (p *phone) seesNoOpenBid() {
	p.t.Helper()
	game := eval[string](p, "location.pathname")
	await(p, "the open bid to be cleared", "true", func(bool) bool { return p.plain.Open(game).Find("#stakes").Length() == 0 })
	p.wait(betweenTaps)
}

func (p *phone) hasCounted(tricks string) {
	p.t.Helper()
	await(p, "the count "+tricks, wordsOf(".takers .key"), func(got string) bool { return got == tricks })
}

// board opens a game's board in a browser of its own.
func (p *phone) board(game string) *phone {
	p.t.Helper()
	tv := newPhone(p.t, p.plain.Base)
	tv.open(strings.TrimPrefix(p.plain.Open(game+"/share").Attribute("#board", "href"), p.plain.Base))
	return tv
}

func TestTricksAreCountedAsTheyFall(t *testing.T) {
	t.Parallel()
	p := newTable(t, apptest.New(t).URL, four)
	other, tv := p.joins(p.game), p.board(p.game)

	p.pick("0:9")
	p.tap("#count-tricks")
	p.count("01233")
	p.tap("#step-back")
	p.hasCounted("1 1 1 1")
	other.until(`document.querySelector("#round [name=taps]").value === "01233-"`) // "0123" shows the same count
	other.says("#stakes", "Kari\u00a01 · Ola\u00a01")
	other.tap("#step-back") // its first touch, and it does not count
	p.hasCounted("1 1 1 0")
	tv.says("#stakes", "Kari\u00a01 · Ola\u00a00")

	// The other phone takes over the count, and names the partner.
	other.tap("#count-tricks")
	other.hasCounted("1 1 1 0")
	other.count("01")
	other.tap("[name=partner][value='1']")
	p.says("#stakes", "4/9")
	p.open(p.game)
	p.hasCounted("2 2 1 0")
	p.says("#save", "Tricks left: 8")

	p.signal.set(cut)
	p.count("0101")
	p.says("#stakes", "8/9")
	p.count("0")
	p.says("#stakes", "The bid is made!")
	p.reconnect()
	tv.says("#stakes", "The bid is made!")
	other.hasCounted("5 4 1 0")

	// Both tap the same trick.
	other.stopClock()
	p.count("2")
	other.hasCounted("5 4 2 0")
	other.count("2")
	other.wait(3 * time.Second)
	other.count("30")
	p.hasCounted("6 4 2 1")

	p.says("#save", "made with 10 tricks")
	p.tap("#save")
	p.settled(1, "9 9 2 1")
	other.shows("9 9 2 1")
	other.checked("")
	tv.has(0, "#stakes")
}

// The script and the server each work out the stakes, and must agree.
func TestThePhonesStakesEqualTheBoards(t *testing.T) {
	t.Parallel()
	p := newPhone(t, apptest.New(t).URL)
	tv := p.board(p.plain.Start(four))
	const withoutWinners = `[...document.querySelectorAll("#stakes > :not(.may-win)")].map(e => e.textContent.trim()).join("|")`
	for _, tc := range []struct{ fields, bid, takers, says string }{
		{four, "0:9", "12312312", "The bid is lost!"},
		{four + "&tricks=12", "1:8 3", "0123", "2/5"},
		{four + "&alone=true", "2:7 none", "202", "2/7"},
		{four, "3:amerikaner", "31", "The bid is lost!"},
		{"player=Anne&player=Ola", "1:7", "101", "2/7"},
	} {
		p.openGame(tc.fields)
		p.pick(tc.bid)
		if !eval[bool](p, `document.querySelector("#count-tricks input").checked`) {
			p.tap("#count-tricks")
		}
		p.count(tc.takers)
		p.says("#stakes", tc.says)
		drawn := eval[string](p, withoutWinners)
		await(tv, "the board to say "+drawn, withoutWinners, func(got string) bool { return got == drawn })
	}
}

func TestTheCountOutlastsACorrectedBid(t *testing.T) {
	t.Parallel()
	p := newTable(t, apptest.New(t).URL, four)
	other := p.joins(p.game)
	p.pick("0:9")
	p.tap("#count-tricks")
	p.count("023")
	p.tap(".change-bid")
	p.seesNoOpenBid()
	p.pick("0:10")
	p.hasCounted("1 0 1 1")
	other.says("#stakes", "Anne bids 10")
	other.says("#stakes", "Kari\u00a01 · Ola\u00a01")
}

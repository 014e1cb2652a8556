package e2e_test

import (
	"strings"
	"testing"
	"time"

	"amerikaner/internal/testkit/apptest"
)

// joins opens a game's invite in a new browser, and accepts it.
func (p *phone) joins(game string) *phone {
	p.t.Helper()
	guest := newPhone(p.t, p.plain.Base)
	guest.open(strings.TrimPrefix(p.plain.Open(game+"/share").Attribute("#invite", "href"), p.plain.Base))
	guest.tap("#join button")
	guest.has(1, "#round")
	return guest
}

func TestTwoPhonesShareOneRound(t *testing.T) {
	t.Parallel()
	host := newPhone(t, apptest.New(t).URL)
	game := host.openGame(four + "&target=20")
	guest := host.joins(game)
	board := newPhone(t, host.plain.Base)
	board.open(strings.TrimPrefix(host.plain.Open(game+"/share").Attribute("#watch", "href"), host.plain.Base))

	host.pick("0:9")
	guest.tap("[name=partner][value='1']")
	host.checked("contract=0:9&partner=1")
	board.says("#stakes", "Anne bids 9")
	guest.tap("[name=tricks-2][value='2']")
	guest.tap("[name=tricks-3][value='1']")
	guest.tap("#save")
	host.shows("9 9 2 1")
	host.checked("")
	board.shows("9 9 2 1")

	guest.stopClock()
	guest.pick("2:8 3 0=1")
	host.checked("contract=2:8&partner=3")
	host.plain.Play(game, "0:7 2 1=0 3=0")
	guest.shows("16 9 9 1")
	guest.checked("contract=2:8&partner=3&tricks-0=1")
	guest.tap("[name=tricks-1][value='1']")
	guest.tap("#save")
	guest.awaitComparison()
	guest.choose(".choice.all")
	host.shows("17 10 17 9")

	host.play("0:7 1 2=0 3=0")
	guest.says("#winner", "Anne won")
	host.tap("#rematch")
	guest.says("#rematch", "Join the rematch")
	guest.tap("#rematch")
	guest.shows("0 0 0 0")

	host.plain.Post("/tables/1/phones/2/remove", nil).Location()
	guest.says("h1", "Page not found")
	board.says("h1", "The link does not work")
	host.play("0:7 1 2=0 3=0")
}

func TestAPhoneCatchesUpAfterA502(t *testing.T) {
	t.Parallel()
	p := newTable(t, apptest.New(t).URL, four)
	p.signal.set(badGateway)
	p.has(1, "#offline")
	p.other.Play(p.game, wholeGame[0])
	p.reconnect()
	p.settled(1, "9 9 2 1")
	p.other.Play(p.game, wholeGame[1])
	p.shows("12 12 -6 -7")
}

func TestTenLinksInOneTabDoNotHangOnOpenStreams(t *testing.T) {
	t.Parallel()
	p := newTable(t, apptest.New(t).URL, four)
	for range 10 {
		p.until(`window.visited = true`)
		p.tap(".bar a[href^='/?']")
		p.tap(".playing")
		p.has(1, "#round")
	}
	p.until("history.go(-2) || true")
	p.until("window.visited") // so the page was kept, and would have kept its stream
	p.other.Play(p.game, wholeGame[0])
	p.shows("9 9 2 1")
}

func TestTheBoardTriesAgainAfterAFailedFetch(t *testing.T) {
	t.Parallel()
	p := newTable(t, apptest.New(t).URL, four)
	p.open(strings.TrimPrefix(p.other.Open(p.game+"/share").Attribute("#watch", "href"), p.other.Base))
	p.other.Play(p.game, wholeGame[0])
	p.shows("9 9 2 1")
	p.until(`(window.realFetch = fetch, window.fetch = () => (window.fetch = realFetch, Promise.reject()))`)
	p.other.Play(p.game, wholeGame[1])
	p.until("fetch === realFetch")
	p.wait(retryTime)
	p.shows("12 12 -6 -7")
}

func TestATVSaysSoWhenItsLinkIsReplaced(t *testing.T) {
	t.Parallel()
	p := newTable(t, apptest.New(t).URL, four)
	share := p.other.Open(p.game + "/share")
	p.open(strings.TrimPrefix(share.Attribute("#board", "href"), p.other.Base))
	p.other.Play(p.game, wholeGame[0])
	p.shows("9 9 2 1")
	share.Submit("#replace-board", "").Location()
	p.says("main", "The board’s address has been replaced")
}

func TestLookAtSharing(t *testing.T) {
	t.Parallel()
	l := newLook(t)
	game := l.plain.Start(four)
	l.plain.Play(game, wholeGame[:7]...)
	share := l.plain.Open(game + "/share")
	l.plain.Member(game)
	for name, link := range map[string]string{
		"share": game + "/share", "paste-link": "/join", "table": "/tables/1", "tables": "/tables",
		"dead-link": "/tv/no-such-board", "remove-phone": "/tables/1/phones/2/remove", "join": share.Attribute("#invite", "href"),
	} {
		l.page(name, strings.TrimPrefix(link, l.app.URL))
	}
	l.page("board", strings.TrimPrefix(share.Attribute("#watch", "href"), l.app.URL))
	l.sized("board-tv", 1280, 720)
	l.sized("board-tablet", 768, 1024)
}

func TestAPageReloadsWhenTheServerHasBeenUpgradedAndKeepsItsForm(t *testing.T) {
	t.Parallel()
	p := newTable(t, apptest.New(t).URL, four)
	p.pick("2:8 0 1=3")
	p.until(`window.oldScripts = window.fetch = (real => async (...args) => {
		const answer = await real(...args);
		return new Response(await answer.text(), {status: answer.status, headers: {"Amerikaner-Version": "newer"}});
	})(fetch.bind(window))`)
	// Twice, since the first change can come with an answer that was already on its way.
	for _, totals := range []string{"1 0 0 0", "2 0 0 0"} {
		p.other.Open(p.game+"/adjust").Submit("#round", "points-0=1&note=Bonus").Location()
		p.shows(totals)
	}
	p.until("!window.oldScripts")
	p.checked("contract=2:8&partner=0&tricks-1=3")
}

func TestLookAtGuests(t *testing.T) {
	t.Parallel()
	l := newLook(t)
	host := l.app.Phone()
	old := host.Start(four)
	host.Play(old, wholeGame[:2]...)
	l.app.Wait(10 * 24 * time.Hour)
	game := host.Start(four)
	l.page("guest-join", strings.TrimPrefix(host.Open(game+"/share").Attribute("#guest", "href"), l.app.URL))
	l.tap("#join button")
	l.has(1, "#round")
	l.page("guest-table", "/tables/1")
	l.page("guest-refused", "/tables/1/delete")
	l.open(old)
	l.at("guest-old-game")
	l.dialog("guest-menu", "a[href$=menu]")

	own := l.app.Phone()
	l.plain.Open("/tables").Submit("#new-table", "name=Hytta").Location()
	game = l.plain.Start(four + "&tricks=14")
	own.Open(l.plain.Open(game+"/share").Attribute("#guest", "href")).Submit("#join", "name=Liv").Location()
	l.page("table-with-guest", "/tables/2")
	l.page("last-member", "/tables/2/phones/3/remove")
	l.page("delete-table", "/tables/2/delete")
	l.open(game)
	l.at("too-many-cards")

	l.plain.Play(game, wholeGame[0])
	l.plain.Open(game).Submit("[action$=remove]", "").Location()
	own.Play(game, wholeGame[2])
	l.plain.Open(l.plain.Open("/players").Attribute("#players a", "href")+"/edit").Submit("#rename", "name=Anna").Location()
	l.open(game)
	l.tap("a[href$=menu]")
	l.dialog("changes-renamed", "dialog a[href$=changes]")
	l.scrollAndTap("dialog [action$=restore] button")
	l.has(1, "#keep-both")
	l.at("entered-anew")
}

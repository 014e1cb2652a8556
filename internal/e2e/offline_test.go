package e2e_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"amerikaner/internal/testkit/apptest"
)

// goOffline is the browser's own offline mode, which the page is told about.
func (p *phone) goOffline(offline bool) {
	call(p, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
		MatchedNetworkConditions: []*network.Conditions{{Offline: offline, DownloadThroughput: -1, UploadThroughput: -1}},
	})
	call(p, network.OverrideNetworkState, network.OverrideNetworkStateParams{Offline: offline, DownloadThroughput: -1, UploadThroughput: -1})
}

func (t table) playsThreeUnsent() {
	t.t.Helper()
	for _, round := range wholeGame[:3] {
		t.enter(round)
	}
	t.shows("20 20 -5 -4")
	t.has(3, ".unsent")
	t.says(".deals bdi", "Ola")
}

func TestThreeRoundsWithNoSignalArriveOnce(t *testing.T) {
	t.Parallel()
	for name, trouble := range map[string]weather{"cut": cut, "502": badGateway, "hanging": hanging, "answer lost": answerLost} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := newTable(t, apptest.New(t).URL, four)
			p.signal.set(trouble)
			p.playsThreeUnsent()
			if trouble == answerLost {
				p.other.Open(p.game).Shows("9 9 2 1")
			}
			p.reconnect()
			if trouble == hanging {
				p.wait(giveUpTime)
				p.wait(retryTime)
			}
			p.settled(3, "20 20 -5 -4")
			p.other.Open(p.game+"/changes").Has(4, "#changes li")
		})
	}
}

func TestRoundsOutliveAKilledServer(t *testing.T) {
	t.Parallel()
	server := newHome(t)
	p := newTable(t, server.URL, four+"&target=20&tie=shared")
	server.Kill()
	for _, round := range wholeGame[:3] {
		p.enter(round)
	}
	p.has(0, "#winner, #round")
	p.says("#reached", "Anne and Bjørn reached 20!")
	server.start()
	p.wait(retryTime)
	p.settled(3, "20 20 -5 -4")
	p.says("#winner", "Anne and Bjørn")
}

func TestProvisionalTotalsEqualTheServersUnderEveryHouseRule(t *testing.T) {
	t.Parallel()
	p := newPhone(t, apptest.New(t).URL)
	const made, failed = "0:9 1 2=2 3=1", "2:9 3 0=3 1=2"
	for _, tc := range [][]string{
		{four + "&tricks=12&min_bid=5", "0:9 1 2=2 3=2", "0:5 1 2=3 3=4"},
		{four + "&shares=double_bidder", made, failed},
		{four + "&shares=half_partner", made, failed},
		{four + "&failed_bid=zero&amerikaner=30", failed, "1:amerikaner 0=1 2=0 3=0", "2:amerikaner 0=0 1=0 3=0"},
		{four + "&pair_amerikaner=25&shares=half_partner", "0:pair_amerikaner 1 2=0 3=0", "2:pair_amerikaner 3 0=1 1=0"},
		{four + "&alone=true&shares=double_bidder", "0:7 none 1=2 2=2 3=2", "1:7 none 0=3 2=2 3=2"},
		{four + "&all_pass=minus_per_trick", "all_pass 0=6 1=4 2=3 3=0", "redeal"},
		{four + "&all_pass=plus_per_trick&target=0&rounds=5", "all_pass 0=6 1=4 2=3 3=0"},
		{four + "&all_pass=dealer_bids&tie=bidding_side&trump=named&grand=true&low_two=true", "redeal", "0:7 1 2=3 3=3"},
		{"player=Anne&player=Ola", "0:7 1=5", "1:7 0=6"},
		{four + "&player=Åse&player=Per", "5:4 0 1=1 2=1 3=1 4=2"},
	} {
		p.openGame(tc[0])
		p.goOffline(true)
		for i, round := range tc[1:] {
			for field := range strings.SplitSeq(apptest.Round(round), "&") {
				name, value, _ := strings.Cut(field, "=")
				p.until(fmt.Sprintf(`document.querySelector('[name="%s"][value="%s"]').click() || true`, name, value))
			}
			p.until(`document.querySelector("#save").click() || true`)
			p.has(i+1, ".unsent")
		}
		provisional := eval[string](p, wordsOf(".totals li"))
		p.goOffline(false)
		p.has(0, ".unsent")
		p.until(`!Object.keys(localStorage).some(key => key.startsWith("outbox"))`)
		if final := eval[string](p, wordsOf(".totals li")); final != provisional {
			t.Errorf("%s: the phone showed %q, and the server %q", tc[0], provisional, final)
		}
	}
}

func TestAConflictIsResolvedEachWay(t *testing.T) {
	t.Parallel()
	for _, tc := range []struct {
		choice, totals string
		rows           int
	}{
		{".choice.sheet", "0 7 0 7", 1},
		{".choice.one-sheet", "3 10 -8 -1", 2},
		{".choice.one-phone", "12 12 -6 -7", 2},
		{".choice.all", "12 19 -6 0", 3},
	} {
		t.Run(tc.choice, func(t *testing.T) {
			t.Parallel()
			p := newTable(t, apptest.New(t).URL, four)
			p.signal.set(cut)
			p.enter(wholeGame[0])
			p.enter(wholeGame[1])
			p.other.Play(p.game, "1:7 3 0=0 2=0")
			p.reconnect()
			p.says("dialog", "Bjørn bid 7 with Ola")
			p.says("dialog", "Anne bid 9 with Bjørn")
			p.awaitComparison()
			p.closeDialog()
			p.shows("0 7 0 7")
			p.tap("#decide")
			p.has(1, tc.choice)
			p.signal.set(answerLost) // so that the choice has to be sent twice
			p.choose(tc.choice)
			p.has(1, "#offline")
			p.shows(tc.totals)
			p.reconnect()
			p.settled(tc.rows, tc.totals)
		})
	}
}

func TestARoundRefusedAfterAChangeOfRulesIsToldAndCanBeCorrected(t *testing.T) {
	t.Parallel()
	p := newTable(t, apptest.New(t).URL, four)
	p.signal.set(cut)
	p.enter("0:7 1 2=1 3=1")
	p.enter("0:7 1 2=2 3=2")
	p.enter("2:9 3 0=0 1=0")
	p.other.Open(p.game+"/house-rules").Submit("#house-rules", "min_bid=8").Location()
	p.reconnect()
	p.awaitComparison()
	p.says("dialog .cause", "7 is too low")
	p.scrollAndTap(".tick:has(.cause) ~ .tick a.cause")
	p.says("dialog", "Anne bid 7 with Bjørn as partner")
	p.tap("dialog [value='0:8']")
	p.tap("dialog .save")
	p.has(1, "a.cause")
	p.choose(".choice.phone")
	p.settled(2, "8 8 11 11")
}

func TestAnUnsentRoundIsTakenBack(t *testing.T) {
	t.Parallel()
	p := newTable(t, apptest.New(t).URL, four)
	p.signal.set(answerLost)
	p.enter(wholeGame[0])
	p.enter(wholeGame[1])
	p.tap("#take-back")
	p.shows("9 9 2 1")
	p.tap("#put-back")
	p.shows("12 12 -6 -7")
	p.tap("#take-back")
	p.tap("#take-back")
	p.shows("0 0 0 0")
	p.enter("3:7 2 0=1 1=0")
	p.other.Open(p.game).Shows("9 9 2 1")
	p.reconnect()
	p.settled(1, "1 0 7 7")
}

func TestASaveThatFailsSaysSoAndIsKept(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	p := newPhone(t, app.URL)
	p.openGame(four)
	apptest.Must(t, app.Store.Close())
	p.enter(wholeGame[0])
	p.says("#notices", "nothing was saved")
	p.has(1, ".unsent")
}

func TestAnOfflineReloadReopensTheGameOnASecureOrigin(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	signal := newSignal(t, app.URL)
	p := newPhoneAt(t, signal.URL, signal.URL) // loopback counts as secure
	p.openGame(four)
	p.enter(wholeGame[0])
	await(p, "the cached game", `navigator.serviceWorker.ready.then(() => caches.match("/current-game")).then(page => page.text())`,
		func(page string) bool { return strings.Contains(page, "/rounds/1") })
	signal.set(cut)
	p.enter(wholeGame[1])
	p.pick("1:8")
	call(p, network.ClearBrowserCache, struct{}{})
	for _, reopen := range []chromedp.Action[chromedp.Void]{chromedp.Reload(), chromedp.Navigate(p.base + "/")} {
		p.do(reopen)
		p.shows("12 12 -6 -7")
		p.has(1, ".unsent")
		p.checked("contract=1:8")
	}
	signal.set(fine)
	p.wait(retryTime)
	p.has(0, ".unsent")
	p.checked("contract=1:8")
}

func TestARoundThatIsPutBackMeetsWhatOthersHaveSaved(t *testing.T) {
	t.Parallel()
	p := newTable(t, apptest.New(t).URL, four)
	p.signal.set(cut)
	p.has(1, "#offline")
	p.enter(wholeGame[0])
	p.tap("#take-back")
	p.other.Play(p.game, wholeGame[0])
	p.reconnect()
	p.settled(1, "9 9 2 1")
	p.tap("#put-back")
	p.settled(1, "9 9 2 1")
}

func TestAConflictWaitsForWhatThePlayerHasOpen(t *testing.T) {
	t.Parallel()
	p := newTable(t, apptest.New(t).URL, four)
	p.enter(wholeGame[0])
	p.signal.set(cut)
	p.enter(wholeGame[1])
	p.other.Play(p.game, "1:7 3 0=0 2=0")
	p.until(`document.querySelector("#dialog").showModal() || true`)
	p.reconnect()
	p.has(1, "#disputed")
	p.has(0, "#comparison")
}

func TestAnUndoOnAnotherPhoneDoesNotUpsetTheQueue(t *testing.T) {
	t.Parallel()
	p := newTable(t, apptest.New(t).URL, four)
	p.signal.set(cut)
	p.playsThreeUnsent()
	p.other.Play(p.game, "1:7 3 0=0 2=0")
	p.other.Open(p.game).Submit("[action$=remove]", "").Location()
	p.other.Play(p.game, wholeGame[:2]...)
	p.reconnect()
	p.settled(3, "20 20 -5 -4")
}

func TestCountingAllLeavesBehindWhatBothPhonesSaved(t *testing.T) {
	t.Parallel()
	p := newTable(t, apptest.New(t).URL, four)
	p.signal.set(cut)
	p.enter(wholeGame[0])
	p.enter(wholeGame[1])
	p.other.Play(p.game, "1:7 3 0=0 2=0", wholeGame[1])
	p.reconnect()
	p.awaitComparison()
	p.shows("3 10 -8 -1")
	p.choose(".choice.all")
	p.settled(3, "12 19 -6 0")
}

func TestAGuestCanDiscardARoundThatIsNoLongerAllowed(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	host, signal := app.Phone(), newSignal(t, app.URL)
	game := host.Start(four)
	host.Play(game, wholeGame[0])
	guest := table{phone: newPhone(t, signal.URL), signal: signal, other: host, game: game}
	guest.plain.Base = app.URL
	guest.plain.Open(host.Open(game+"/share").Attribute("#guest", "href")).Submit("#join", "").Location()
	guest.open(game)
	signal.set(cut)
	guest.play(wholeGame[1])
	host.Open(game+"/menu").Submit("form:has([value=finished])", "").Location()
	app.Wait(24 * time.Hour)

	guest.reconnect()
	guest.tap("#why-refused")
	guest.says("dialog .alert", "are a guest")
	guest.says("dialog .card", "Kari bid 8")
	guest.has(1, ".unsent")
	guest.until("window.confirm = () => true")
	guest.tap("dialog [data-discard]")
	guest.settled(1, "9 9 2 1")
}

package e2e_test

import (
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"amerikaner/internal/testkit/apptest"
)

// A hand, and the same with a trick miscounted. They pay 9 9 2 1 and 9 9 3 0.
const hand, miscounted = "0:9 1 2=2 3=1", "0:9 1 2=3 3=0"

// awaitComparison waits for one that opens by itself, and then for it to take taps.
func (p *phone) awaitComparison() {
	p.t.Helper()
	p.has(1, "dialog[open] #comparison")
	p.wait(time.Second)
}

func (p *phone) choose(option string) {
	p.t.Helper()
	p.scrollAndTap(option + " input")
	p.tap("#choose")
}

func TestTwoPhonesThatFillInARoundDifferentlyCountItOnce(t *testing.T) {
	t.Parallel()
	p := newTable(t, apptest.New(t).URL, four)
	p.stopClock()
	p.pick(miscounted)
	p.other.Play(p.game, hand)
	p.shows("9 9 2 1")
	p.tap("#save")
	p.awaitComparison()
	p.has(0, "#comparison :checked")
	p.choose(".choice.one-sheet")
	p.settled(1, "9 9 2 1")
	p.has(0, "#disputed, #overtaken")
}

func TestAHandThatAnotherPhoneHasJustSavedIsNotCountedAgainUnasked(t *testing.T) {
	t.Parallel()
	p := newTable(t, apptest.New(t).URL, four)
	p.other.Play(p.game, hand)
	p.shows("9 9 2 1")
	p.pick(hand)
	p.tap("#save")
	p.awaitComparison()
	p.says("#comparison", "saved on Phone 2")
	p.choose(".choice.one-sheet")
	p.settled(1, "9 9 2 1")
	p.checked("")
	p.other.Open(p.game).Says("h1", "Round 2 · 13 tricks")
}

func TestALastRoundFilledInDifferentlyDoesNotVanishBehindTheWinner(t *testing.T) {
	t.Parallel()
	const lost = "0:9 1 2=3 3=2"
	for _, tapped := range []string{lost, "0:9 1 2=3"} {
		p := newTable(t, apptest.New(t).URL, four+"&target=9&tie=shared")
		p.pick(tapped)
		p.other.Play(p.game, hand)
		p.has(1, "#winner")
		p.wait(tappingTime)
		if tapped != lost {
			p.tap("#overtaken a")
			p.says("#unfinished", "Not finished")
			p.scrollAndTap("dialog [name=tricks-3][value='2']")
			p.scrollAndTap("dialog .save")
		}
		p.awaitComparison()
		p.says(".choice.one-sheet", "shared the win")
		p.choose(".choice.one-phone")
		p.settled(1, "-9 -9 3 2")
		p.has(1, "#round")
	}
}

func TestAChoiceWithNoSignalShowsAndTheNextRoundFollowsIt(t *testing.T) {
	t.Parallel()
	p := newTable(t, apptest.New(t).URL, four)
	p.signal.set(cut)
	p.enter(miscounted)
	p.enter(wholeGame[1])
	p.other.Play(p.game, hand)
	p.reconnect()
	p.awaitComparison()
	p.signal.set(cut)
	p.choose(".choice.one-phone")
	p.shows("12 12 -5 -8")
	p.says(".unsent", "your choice")
	p.says("h1", "Round 3")
	p.enter("3:7 1 0=1 2=0")
	p.shows("13 19 -5 -1")
	p.reconnect()
	p.settled(3, "13 19 -5 -1")
	p.has(0, "#disputed, dialog[open]")
}

func TestAChoiceOnAnotherPhoneClosesTheComparison(t *testing.T) {
	t.Parallel()
	p := newTable(t, apptest.New(t).URL, four)
	p.signal.set(cut)
	p.enter(miscounted)
	p.other.Play(p.game, hand)
	p.reconnect()
	p.awaitComparison()
	p.other.Open(p.game + "/compare").Choose("one-phone").Location()
	p.has(0, "dialog[open], #disputed")
	p.shows("9 9 3 0")
}

func TestAPhoneThatIsOneTapBehindMakesNoFalseBid(t *testing.T) {
	t.Parallel()
	p := newTable(t, apptest.New(t).URL, four)
	p.stopClock()
	p.pick("0:9 1 2=2")
	lastKey := p.spot("[name=tricks-3][value='1']")
	p.other.Play(p.game, hand)
	p.shows("9 9 2 1")
	p.tapAt(lastKey)
	p.checked("contract=0:9&partner=1&tricks-2=2&tricks-3=1")
	p.wait(tappingTime)
	p.checked("")
	p.settled(1, "9 9 2 1")
	p.other.Open(p.game).Says("h1", "Round 2 · 13 tricks").Has(0, "#disputed")

	// A phone that has only followed the bid is emptied at once, and keeps a tap that comes too late to itself.
	p.other.Open(p.game).Submit("#round", "contract=2:8&partner=3&tricks-0=3&tricks-1=3").Location()
	p.shows("12 12 -6 -7")
	_, bid := p.other.Open(p.game).Form("#round", "contract=3:7&partner=1")
	p.other.Post(p.game+"/bid", bid).Location()
	firstKey := p.spot("[name=tricks-0][value='1']")
	p.other.Play(p.game, "3:7 1 0=1 2=0")
	p.shows("13 19 -6 0")
	p.tapAt(firstKey)
	p.has(1, "[name=contract]:checked")
	p.other.Open(p.game+"/adjust").Submit("#round", "points-0=1&note=Bonus").Location()
	p.shows("14 19 -6 0") // so the phone has been in touch since the tap
	p.other.Open(p.game).Says("h1", "Round 4 · 13 tricks")
}

func TestAnAnswerThatLandsDuringATapDoesNotMakeAPhoneItsOwnRival(t *testing.T) {
	t.Parallel()
	p := newTable(t, apptest.New(t).URL, four)
	p.signal.set(noPushes)
	p.enter(hand)
	p.pick(hand)
	// The finger is down from before the push that works until after its answer.
	p.until(`window.finger = setInterval(() => dispatchEvent(new Event("pointerdown")), 100)`)
	p.do(chromedp.Evaluate[chromedp.Void](countRequests))
	p.signal.set(fine)
	await(p.phone, "the server to have the first", `fetch(location.href).then(answer => answer.text())`, func(page string) bool {
		return strings.Contains(page, "/rounds/1")
	})
	p.until("requestsOut === 0")
	p.until(`clearInterval(finger) || document.querySelector("#save").click() || true`)
	p.settled(2, "18 18 4 2")
	p.has(0, "#disputed")
}

func TestHomeSaysWhyAGuestsRoundsAreRefusedAndCanDiscardThem(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	host, signal := app.Phone(), newSignal(t, app.URL)
	game := host.Start(four)
	guest := newPhone(t, signal.URL)
	guest.plain.Base = app.URL
	guest.plain.Open(host.Open(game+"/share").Attribute("#guest", "href")).Submit("#join", "").Location()
	guest.open(game)
	signal.set(noPushes)
	guest.play(hand)
	guest.open("/")
	app.Wait(10 * 24 * time.Hour)
	signal.set(fine)
	guest.wait(retryTime)
	guest.says("[data-waiting=stuck]", "are a guest")
	guest.until("window.confirm = () => true")
	guest.tap("[data-waiting] [data-discard]")
	guest.has(0, "[data-waiting]")
	host.Open(game).Shows("0 0 0 0")
}

// withOneUnsent has saved one round, and entered another on a signal that lets no push through.
func withOneUnsent(t *testing.T) table {
	p := newTable(t, apptest.New(t).URL, four)
	p.enter(hand)
	p.settled(1, "9 9 2 1")
	p.signal.set(noPushes)
	p.enter(wholeGame[1])
	p.has(1, ".unsent")
	return p
}

func TestHomeWarnsOfUnsentRoundsInAGameThatHasEndedAndSendsThem(t *testing.T) {
	t.Parallel()
	p := withOneUnsent(t)
	p.other.Open(p.game+"/menu").Submit("form:has([value=finished])", "").Location()
	p.open("/")
	p.says("[data-waiting]", "not been sent")
	p.says("[data-waiting]", "Anne, Bjørn, Kari, and Ola")
	p.reconnect()
	p.has(0, "[data-waiting]")
	p.tap(".disputed a")
	p.choose(".choice.phone")
	p.settled(2, "12 12 -6 -7")
}

func TestUnsentRoundsGoOutFromAnyPage(t *testing.T) {
	t.Parallel()
	for _, page := range []string{"/rules", "/history", "another game"} {
		p := withOneUnsent(t)
		if page == "another game" {
			page = p.other.Start(four)
		}
		p.open(page)
		p.reconnect()
		p.until(`!Object.keys(localStorage).some(key => key.startsWith("outbox"))`)
		p.other.Open(p.game).Shows("12 12 -6 -7")
	}
}

func TestRoundsForABinnedGameLeadToTheComparison(t *testing.T) {
	t.Parallel()
	p := withOneUnsent(t)
	p.other.Post(p.game+"/delete", nil).Location()
	p.reconnect()
	p.says("#comparison", "put in the bin")
	p.choose(".choice.phone")
	p.settled(2, "12 12 -6 -7")
}

func TestARemovedPhoneTakesNoMoreRoundsAndKeepsThoseItHas(t *testing.T) {
	t.Parallel()
	p := withOneUnsent(t)
	p.other.Post("/tables/1/phones/1/remove", nil).Location()
	p.reconnect()
	p.says("#shut-out", "no longer at the table")
	p.has(0, "#round")
	p.open("/")
	p.says("[data-waiting=stuck]", "no longer at the table")
	p.open(strings.TrimPrefix(p.other.Open(p.game+"/share").Attribute("#invite", "href"), p.other.Base))
	p.tap("#join button")
	p.settled(2, "12 12 -6 -7")
}

func TestWithNoSignalTheLastRoundCanBeTakenBackAndATiePlaysOn(t *testing.T) {
	t.Parallel()
	p := newTable(t, apptest.New(t).URL, four+"&target=9&tie=play_on")
	p.signal.set(cut)
	p.enter(hand)
	p.enter("2:7 3 0=1 1=0")
	p.says("#reached", "Anne reached 9!")
	p.says("h1", "Round 2")
	p.tap("#take-back")
	p.has(1, "#round")
	p.shows("9 9 2 1")
}

func TestLookAtTwoPhonesThatDisagree(t *testing.T) {
	t.Parallel()
	l := newLook(t)
	game := l.plain.Start(four)
	other := l.plain.Member(game)
	l.plain.Play(game, wholeGame[:4]...)
	l.open(game)
	l.goOffline(true)
	l.play("2:8 3 0=1 1=1")
	l.has(1, "#offline")
	l.at("offline")
	other.Play(game, "2:8 3 0=2 1=1")
	l.goOffline(false)
	l.awaitComparison()
	l.at("compare")
	l.tap(".two-sheets > :last-child button")
	l.has(1, ".choice.one-phone :checked")
	l.closeDialog()
	l.at("disputed")
	l.page("home-disputed", "/")
	l.open(game)
	l.dialog("compare-again", "#decide")
	l.goOffline(true)
	l.choose(".choice.one-phone")
	l.at("choice-unsent")
	l.goOffline(false)
	l.has(0, ".unsent")

	l.pick("1:9 0 2=1")
	other.Play(game, "1:8 0 2=1 3=2")
	l.has(6, "#sheet tbody tr")
	l.wait(tappingTime)
	l.has(1, "#overtaken a")
	l.at("overtaken")
	for _, s := range []setting{{"160", 390, 664, 160}, {"320", 320, 568, 100}, usual} {
		l.use(s)
		l.spot("#save")
	}
	l.dialog("unfinished", "#overtaken a")
	l.tap("#keep-stored")
	l.has(0, "dialog[open], #overtaken")

	l.app.Wait(5 * time.Minute) // or the next round could be the other phone's again
	l.goOffline(true)
	for range 2 {
		l.play("1:9 0 2=1 3=1")
	}
	l.has(1, "#reached")
	l.at("reached")
	l.goOffline(false)
	l.has(1, "#winner")
}

func TestLookAtLongComparisons(t *testing.T) {
	t.Parallel()
	l := newLook(t)
	game := l.plain.Start(seven + "&player=Ingebjørg")
	other := l.plain.Member(game)
	outbox := l.app.Outbox(other, game)
	outbox.Play("1:7 3 5=2 6=1", "2:10 0 4=2 6=3", "redeal", "7:8 0 3=2 5=2")
	l.app.Wait(5 * time.Minute)
	l.plain.Play(game, "2:10 0 4=2 6=3", "7:9 0 3=2 5=2")
	l.plain.Open(game+"/house-rules").Submit("#house-rules", "min_bid=8").Location()
	outbox.Play("3:11 1 2=1 4=0").Send()
	l.page("compare-eight", game+"/compare")
	l.inTheDark("compare-eight")
	l.page("correct-refused", l.plain.Open(game+"/compare").Attribute("a.cause", "href"))
	l.plain.Open(game + "/compare").Choose("").Location()
	l.page("changes-left-out", game+"/changes")

	l.open(game)
	l.goOffline(true)
	l.until(`document.querySelector("[value=redeal]").click() || document.querySelector("#save").click() || true`)
	l.has(1, ".unsent")
	other.Post("/tables/1/phones/1/remove", nil).Location()
	l.goOffline(false)
	l.has(1, "#shut-out")
	l.at("shut-out")
	l.open("/")
	l.has(1, "[data-waiting=stuck]")
	l.at("home-shut-out")
}

func TestLookAtOneHandOrTwo(t *testing.T) {
	t.Parallel()
	l := newLook(t)
	game := l.plain.Start(four)
	other := l.plain.Member(game)
	outbox := l.app.Outbox(other, game).Play(miscounted, wholeGame[2])
	l.plain.Play(game, wholeGame[:2]...)
	outbox.Send()
	l.page("compare-two-questions", game+"/compare")
	l.scrollAndTap(".two-hands")
	l.has(2, ".unanswered")
	l.at("compare-one-answered")
	l.plain.Open(game + "/compare").Choose("").Location()

	outbox = l.app.Outbox(other, game).Play(wholeGame[1])
	outbox.Send()
	l.page("compare-repeat", game+"/compare")
	l.openGame(four)
	l.has(1, "#other-disputed")
	l.at("other-disputed")
	l.inTheDark("other-disputed")
}

func TestLookAtAnEndedGameAndARefusal(t *testing.T) {
	t.Parallel()
	l := newLook(t)
	game := l.plain.Start(four + "&target=12&tie=shared")
	outbox := l.app.Outbox(l.plain.Member(game), game).Play(hand, "2:9 3 0=3 1=2")
	l.plain.Play(game, wholeGame[:2]...)
	outbox.Send()
	l.page("compare-ended", game+"/compare")
	l.inTheDark("compare-ended")

	game = l.openGame(four)
	l.goOffline(true)
	l.play(hand)
	l.play(wholeGame[1])
	l.until(`Object.keys(localStorage).filter(key => key.startsWith("outbox")).map(key => localStorage[key] = localStorage[key].replace("tricks-0=3", "tricks-0=13"))`)
	l.goOffline(false)
	l.has(1, "#refused")
	l.at("refused")
	l.dialog("refused-why", "#why-refused")
	l.has(2, ".unsent")
	l.plain.Open(game).Shows("0 0 0 0")
}

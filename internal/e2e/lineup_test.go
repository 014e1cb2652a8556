package e2e_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"amerikaner/internal/testkit/apptest"
)

// playsInFiveTaps fails if a key is out of reach without scrolling, or is not that of someone dealt in.
func (p *phone) playsInFiveTaps(sitters, round string) {
	p.t.Helper()
	p.sitOut(sitters)
	p.inTaps(5, func() { p.play(round) })
}

func (p *phone) sitOut(names string) {
	p.t.Helper()
	await(p, names+" to sit out", wordsOf(".totals .out bdi"), func(got string) bool { return got == names })
}

func (p *phone) typeNames(names string) {
	p.t.Helper()
	for seat, name := range strings.Fields(names) {
		p.fillIn("[name=player]:nth-of-type("+strconv.Itoa(seat+1)+")", name)
	}
}

func (p *phone) saveLineup(sentence string) {
	p.t.Helper()
	p.says("#pending", sentence)
	p.tap("#save-lineup")
	p.says("#sheet", sentence)
}

func TestAnEveningForSeven(t *testing.T) {
	t.Parallel()
	p := newPhone(t, apptest.New(t).URL)
	p.open("/games/new")
	p.typeNames("Anne Bjørn Kari Ola Eva Jon Liv")
	p.has(1, "[name=playing][value='4']:checked")
	p.says("#new-game", "13 cards each")
	p.scrollAndTap("#new-game [type=submit]")

	p.playsInFiveTaps("Anne Kari Eva", "1:9 3 5=2 6=1")
	p.playsInFiveTaps("Bjørn Ola Jon", "2:10 0 4=2 6=3")
	p.shows("-10 9 -10 9 2 2 4")

	p.tap("#who-plays")
	p.tap("#join summary")
	p.fillIn("[name=add]", "Siv\r")
	p.tap(".start .option:last-child") // the average: 6 / 7
	p.saveLineup("Siv joins")
	p.playsInFiveTaps("Bjørn Kari Eva Liv", "7:8 0 3=2 5=2")
	p.playsInFiveTaps("Kari Ola Jon Siv", "1:7 4 0=3 6=1")
	p.shows("1 16 -10 11 9 4 5 9")

	p.tap("#who-plays")
	p.tap("#seated .s2 summary")
	p.tap("[value='ask:2']")
	p.fillIn("[name=substitute]", "Per\r")
	p.saveLineup("Per takes over from Kari")
	p.playsInFiveTaps("Anne Ola Eva Liv", "8:9 1 5=0 7=4")
	p.playsInFiveTaps("Bjørn Eva Jon Siv", "8:11 0 3=1 6=1")

	p.tap(".totals .s1 a")
	p.scrollAndTap("dialog a[href$=lineup]")
	p.tap("#seated .s1 summary")
	p.tap("[value='leave:1']")
	p.saveLineup("Bjørn leaves the game")
	p.playsInFiveTaps("Anne Ola Liv", "8:7 7 4=5 5=2")
	p.shows("12 3 12 14 6 6 6 -10 25")
	p.says("#gone", "Kari (-10 points went to")

	for name, made := range map[string]string{"Kari": "0 of 1", "Per": "2 of 3", "Bjørn": "2 of 2", "Siv": "1 of 1"} {
		p.plain.Open(p.plain.Open("/players").Attribute("#players a:contains("+name+")", "href")).Says("main > .card:first-of-type .tile:nth-child(2)", made)
	}
}

func TestAnotherSitterTakesTwoTapsAndReachesTheOtherPhone(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	p := newPhone(t, app.URL)
	game := p.openGame(seven + "&all_pass=dealer_bids")
	other := p.plain.Member(game)
	p.inTaps(2, func() {
		p.tap(".sitters summary")
		p.tap(".swaps [data-out='6'][data-in='0']")
	})
	p.sitOut("Kari Eva Liv")
	await(p, "the server to be told", `fetch(location.href).then(answer => answer.text())`, func(page string) bool { return strings.Contains(page, "dealt=0%2C1%2C3%2C5") })
	p.tap("label[for]") // all passed, and the dealer now plays
	p.checked("contract=0:7")
	p.says("#stakes", "Anne bids 7")
	other.Open(game).Says(".out bdi", "Kari Eva Liv")

	// Whoever comes in gets what was tapped for the one who goes out.
	p.tap("[name=partner][value='1']")
	p.tap("[name=tricks-5][value='2']")
	p.tap(".sitters summary")
	p.tap(".swaps [data-out='5'][data-in='2']")
	p.checked("contract=0:7&partner=1&tricks-2=2")
	p.tap("[name=tricks-3][value='1']")
	p.tap("#save")
	p.shows("7 7 2 1 0 0 0")
	p.sitOut("Bjørn Ola Jon")
}

func TestSittersTakeTurnsWithNoSignal(t *testing.T) {
	t.Parallel()
	p := newTable(t, apptest.New(t).URL, five)
	p.signal.set(cut)
	p.playsInFiveTaps("Anne", "1:9 2 3=2 4=1")
	p.playsInFiveTaps("Bjørn", "0:10 3 2=2 4=1")
	p.sitOut("Kari")
	p.tap(".sitters summary")
	p.tap(".swaps [data-out='4']")
	p.play("redeal")
	p.playsInFiveTaps("Eva", "2:8 0 1=3 3=3")
	p.sitOut("Ola")
	p.has(3, ".unsent .sat-out")
	p.shows("2 12 3 15 2")
	p.reconnect()
	p.settled(4, "2 12 3 15 2")
}

func TestAnUnsentRoundGoesInFrontOfATakeover(t *testing.T) {
	t.Parallel()
	p := newTable(t, apptest.New(t).URL, four)
	p.signal.set(cut)
	p.play("2:9 1 0=2 3=1")
	p.play("2:8 0 1=2 3=1")
	p.other.Open(p.game+"/lineup").Submit("#lineup", "seated=0&seated=1&seated=%2BPer&seated=3&replaces-%2BPer=2").Location()
	p.reconnect()
	p.settled(3, "10 11 17 2 17")
}

func TestAHalfFilledRoundCarriesOnWhenSomeoneArrives(t *testing.T) {
	t.Parallel()
	p := newTable(t, apptest.New(t).URL, four)
	p.pick("2:9 1 0=2")
	p.says("#stakes", "Kari bids 9")
	p.tap("#who-plays")
	p.tap("#join summary")
	p.fillIn("[name=add]", "Eva\r")
	p.scrollAndTap("#lineup .playing-4")
	p.scrollAndTap("[value='up:+Eva']")
	p.says("#pending", "New order")
	p.saveLineup("Eva joins")
	p.sitOut("Eva")
	p.checked("contract=2:9&partner=1&tricks-0=2")

	p.other.Open(p.game+"/lineup").Submit("#lineup", "seated=0&seated=1&seated=%2BPer&seated=4&seated=3&replaces-%2BPer=2").Location()
	p.tap("#interrupted a")
	p.tap("dialog [name=tricks-3][value='1']")
	p.tap("dialog .save")
	p.shows("2 9 9 0 1 9")
	p.has(0, "#interrupted")
	p.checked("")
}

func TestARoundThatWasFilledInWithNoSignalOutlastsALineup(t *testing.T) {
	t.Parallel()
	p := newTable(t, apptest.New(t).URL, four)
	reseatMeanwhile := func(fields string) {
		p.other.Open(p.game+"/lineup").Submit("#lineup", fields).Location()
		p.reconnect()
	}
	p.signal.set(cut)
	p.pick("2:9 1 0=2 3=1")
	reseatMeanwhile("seated=0&seated=1&seated=2&seated=3&seated=%2BEva&playing=4")
	p.sitOut("Eva")
	p.tap("#save")
	p.settled(2, "2 9 9 1 0")

	p.signal.set(cut)
	p.pick("2:8 0 3=2 4=1")
	reseatMeanwhile("seated=0&seated=1&seated=3&seated=4")
	p.tap("#interrupted a")
	p.tap("dialog .save")
	p.settled(4, "10 9 3 1 17")
	p.has(0, "#interrupted, #overtaken")

	// The same people, but other cards. What is changed in the form is what counts.
	p.signal.set(cut)
	p.pick("0:10 1 3=2 4=1")
	reseatMeanwhile("seated=0&seated=1&seated=3&seated=4&deal-4=12/4/6")
	p.tap("#interrupted a")
	p.tap("dialog [name=tricks-4][value='0']")
	p.tap("dialog .save")
	p.settled(6, "20 19 5 1 17")
	p.has(0, "#interrupted, #overtaken")
	p.checked("")
}

func TestAnInterruptedRoundWaitsForThoseBeforeIt(t *testing.T) {
	t.Parallel()
	p := newTable(t, apptest.New(t).URL, four)
	p.signal.set(cut)
	p.play("2:9 1 0=2 3=1")
	p.pick("2:7 0 1=3 3=3")
	p.other.Open(p.game+"/lineup").Submit("#lineup", "seated=0&seated=1&seated=%2BPer&seated=3&replaces-%2BPer=2").Location()
	p.reconnect()
	p.tap("#interrupted a")
	p.tap("dialog .save")
	p.settled(3, "9 12 16 4 16")
	p.has(0, "#interrupted, #overtaken")
}

func TestDrawingTheSeatsKeepsTheNames(t *testing.T) {
	t.Parallel()
	p := newPhone(t, apptest.New(t).URL)
	p.open("/games/new")
	p.typeNames("A B C D E")
	p.has(1, "[name=playing][value='0']:checked")
	eval[bool](p, `(Math.random = () => 0.99, true)`)
	p.scrollAndTap("#draw-lots")
	p.scrollAndTap(".playing-4")
	p.scrollAndTap("#new-game [type=submit]")
	p.sitOut("A")
	if got := strings.Fields(eval[string](p, wordsOf(".totals bdi"))); !slices.Equal(got, []string{"E", "D", "C", "B", "A"}) {
		t.Errorf("the seats are %v", got)
	}
}

// pickLineupPlace picks from "From when?", whose list is the browser's own and cannot be tapped.
func (p *phone) pickLineupPlace(key string) {
	p.t.Helper()
	p.until(`(list => {
		list.value = "` + key + `";
		return list.dispatchEvent(new Event("change", { bubbles: true }));
	})(document.querySelector("#from-round select"))`)
}

func TestATakeoverIsBackdatedAndMovedWithTheServerKilled(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	p := newPhoneAt(t, h.URL, h.URL)
	other, invite := tableAt(h)
	game := other.Open("/history").Attribute("a.game-card", "href")
	other.Play(game, "2:10 1 0=2 3=1", "2:7 0 1=3 3=3", "0:8 1 2=3 3=1")
	join(p, invite)
	h.Kill()

	p.visit(game + "/lineup?before=3")
	p.press("#seated .s2 summary")
	p.press("[value='ask:2']")
	p.write("[name=substitute]", "Per\r")
	p.says("#pending", "Per takes over from Kari")
	p.press("#save-lineup")
	p.press("#confirm .primary")
	p.says("#gone", "Kari (17 points went to Per)")

	p.visit(game + "/rounds/3/edit")
	p.pickLineupPlace("r2")
	p.says("#lineup", "Who deals round 2?")
	p.press("#save-lineup")
	p.press("#confirm .primary")
	p.says("#gone", "Kari (10 points went to Per)")

	h.start()
	p.visit("/unsent")
	p.says("main", "Everything has been sent")
	other.Open(game).Shows("17 21 20 5 10").Has(0, "#disputed")
}

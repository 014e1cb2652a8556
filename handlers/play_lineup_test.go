package handlers_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"amerikaner/internal/testkit/apptest"
)

const fiveForFour = "player=Eva&playing=4"

// press sends the line-up on a page with its choices as they stand, and with some fields on top.
func press(page apptest.Page, fields string) apptest.Page {
	chosen := url.Values{}
	for _, choice := range page.Checked("#lineup") {
		name, value, _ := strings.Cut(choice, "=")
		chosen.Set(name, value)
	}
	chosen.Set("dealer", page.Attribute("[name=dealer] [selected]", "value"))
	typed, _ := url.ParseQuery(fields)
	for name, values := range typed {
		chosen[name] = values
	}
	return page.Submit("#lineup", chosen.Encode())
}

// reseat takes some steps on the page for who plays, and saves with the last.
func reseat(phone *apptest.Phone, game string, steps ...string) apptest.Page {
	page := phone.Open(game + "/lineup")
	for _, step := range steps[:len(steps)-1] {
		page = press(page, step).Want(http.StatusOK)
	}
	return press(page, steps[len(steps)-1])
}

func takeOver(phone *apptest.Phone, game, seat, name string) apptest.Page {
	return reseat(phone, game, "step=ask:"+seat, "substitute="+name, "").Follow()
}

func TestFiveAtAGameForFour(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, fiveForFour+"&deal-4=12/4/6&deal-5=10/0/5")
	phone.Open(game).Says("h1", "12 tricks").Says(".out bdi", "Anne").Says(".heads", "BjørnKariOlaEva").Has(0, "[name=tricks-0]")
	phone.Play(game, "1:9 2 3=2 4=1")
	phone.Open(game).Shows("0 9 9 2 1").Has(1, "#sheet .sat-out").Says(".out.deals bdi", "Bjørn")
	phone.Open(game+"/rounds/1").Says(".explanation", "Anne sat out", "12 − 2 (Ola) − 1 (Eva)")

	phone.Open(game).Submit("#round", apptest.Round("0:9 2 3=2")).Want(http.StatusUnprocessableEntity).Says(".alert", "tricks for Eva are missing")
	phone.Open(game).Submit("#round", apptest.Round("0:9 2 1=0 3=2 4=0")).Want(http.StatusUnprocessableEntity).Says(".alert", "must have 4 players, but has 5")

	// With no script, a link picks who sits out instead.
	swapped := phone.Open(phone.Open(game).Attribute(".swaps [data-out='4']", "href")).Says(".out bdi", "Eva")
	swapped.Submit("#round", apptest.Round("1:9 0 2=2 3=1")).Follow().Shows("9 18 11 3 1")
	// In a correction, the one who comes in gets what the other had.
	edit := phone.Open(phone.Open(game+"/rounds/2/edit").Attribute(".swaps [data-out='2']", "href"))
	edit.Submit("#round", strings.Join(edit.Checked("#round"), "&")).Follow().Shows("9 18 9 3 3")

	phone.Open(game+"/house-rules").Submit("#house-rules", "deal-4=13/0/7&target=100").Follow().Says("h1", "13 tricks").Has(1, ".out")
	phone.Open("/games/new").Has(1, "#playing[data-usual='4']")
	phone.Open("/blank-sheet").Says("main", "Four play")
}

func TestWhoSitsOutIsSharedWithTheOtherPhones(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, fiveForFour+"&all_pass=dealer_bids")
	phone.Open(game).Has(1, "label[for=round-forced-4]")
	_, fields := phone.Open(game).Form("#round", "dealt=0,1,2,3")
	phone.Post(game+"/bid", fields).Location()
	phone.Member(game).Open(game).Says(".out bdi", "Eva").Has(1, "label[for=round-forced-0]")
	phone.Play(game, "0:9 1 2=2 3=1")
	phone.Open(game).Says(".out bdi", "Bjørn")
}

func TestSevenGetFourPlayingUnlessTheySay(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "player=E&player=F&player=G")
	phone.Open(game).Has(3, ".totals .out").Says("h1", "13 tricks")
	phone.Open("/games/new").Has(8, "[name=player]").Says(".deal.n5", "10 cards each", "10 cards and a kitty")
}

func TestATakeoverLeavesThePastAlone(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	phone.Play(game, "2:10 1 0=2 3=1", "2:7 0 1=3 3=3")
	takeOver(phone, game, "2", "Per").Shows("9 13 17 4 17").Says("#sheet", "Per takes over from Kari").Says("#gone", "Kari (17 points went to Per)").Says(".deals bdi", "Per")
	phone.Play(game, "4:9 0 1=2 3=1")
	phone.Open(game).Says("[data-total='4']", "26").Says("[data-total='2']", "17").Has(2, "#sheet td bdi:contains(Kari)")
	phone.Open(game+"/rounds/1").Says("main", "Kari bid 10", "Dealer: Anne")
	phone.Open(game+"/players/4").Has(2, "#account tbody tr")
	phone.Open(game+"/changes").Has(5, "#changes li")

	phone.Open(game+"/rounds/1").Submit("#round", apptest.Round("2:8 1 0=2 3=1")).Follow().Says("[data-total='4']", "24")
	phone.Open(game+"/rounds/3/edit").Submit("[action$=remove]", "").Want(http.StatusUnprocessableEntity).
		Says(".alert", "make round 3 impossible", "Per is not at the table")
	press(press(phone.Open(game+"/rounds/3/edit"), "step=leave:4"), "").Want(http.StatusUnprocessableEntity).Says(".alert", "make round 3 impossible")

	phone.Open(game+"/menu").Submit("form:has([value=finished])", "").Follow().
		Submit("[action$=rematch]", "").Follow().Says(".totals bdi", "Anne Bjørn Per Ola").Says(".deals bdi", "Ola").Has(0, "#gone")
}

func TestJoiningIsOfferedThreeStartsAndUndoRemovesTheColumn(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	phone.Play(game, "0:9 1 2=2 3=1")
	asked := press(phone.Open(game+"/lineup"), "add=Evva").Says(".start", "0From zero", "1Lowest", "5Average").Says("#pending", "Evva joins")
	phone.Open("/players").Has(0, "a:contains(Evva)")
	withEvva := press(asked, "start-%2BEvva=5").Follow().Shows("9 9 2 1 5").Says("#sheet", "Evva joins on 5 points · All play · 10 cards each")
	withEvva.Submit("[action$=remove]", "").Follow().Shows("9 9 2 1").Says("h1", "13 tricks")
	if got := gamesIn[outsideGame](t, []byte(phone.Open(game+"/export.json").Body))[0].Players; len(got) != 4 {
		t.Errorf("the file has %v", got)
	}
	phone.Get(game + "/players/4").Want(http.StatusNotFound)
	phone.Open("/history?player=5").Has(0, ".game-card")

	reseat(phone, game, "add=Eva", "own-start-%2BEva=−3&playing=4").Follow().Says("[data-total='5']", "−3").Has(5, "[data-total]").Says("h1", "13 tricks")
	phone.Open(game+"/changes").Says("#changes", "Evva joins", "Eva joins")
	withEvva.Submit("#round", apptest.Round("4:9 0 1=1 2=1 3=1")).Want(http.StatusUnprocessableEntity).Says(".alert", "Evva is not at the table")
	phone.Open(game+"/export.csv").Says("body", "Ola;Eva;Note")

	other := apptest.NewPhone(t, phone.Base)
	other.Upload(phone.Open(game+"/export.json").Body).Has(0, ".notice").Submit("#confirm", "").Follow().Shows("9 9 2 1 -3")
}

func TestLeavingComingBackAndChangingPlaces(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	phone.Play(game, "0:9 1 2=2 3=1")
	reseat(phone, game, "step=leave:0", "").Follow().Says("#sheet", "Anne leaves the game", "Anne 9 (+9)").Says("h1", "17 tricks").Says(".leads bdi", "Bjørn")
	phone.Open(game).Submit("#round", apptest.Round("1:9 2 0=1 3=2")).Want(http.StatusUnprocessableEntity).Says(".alert", "Anne is not at the table")
	phone.Play(game, "1:9 2 3=2")
	reseat(phone, game, "step=join:0", "step=up:0", "step=down:1", "dealer=3").Follow().
		Says(".totals bdi", "Kari Bjørn Anne Ola").Says("#sheet", "Anne is back · New order", "Ola deals").Says(".deals bdi", "Ola")
	phone.Open(game+"/rounds/1").Says("main", "Dealer: Anne")
	phone.Open(game+"/rounds/3").Says("main", "Dealer: Bjørn", "17 − 2")

	// A forgotten round is for those who were there then.
	earlier := phone.Open(phone.Open(game+"/insert").Has(2, "#other-places a").Attribute("#other-places a:last-child", "href")).Says(".heads", "BjørnKariOla")
	earlier.Submit("#round", apptest.Round("3:10 1 2=7")+"&before="+earlier.Attribute("option[selected]", "value")).Follow().Shows("18 28 9 13")
}

func TestSavingWithNoChangeWritesNothing(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, fiveForFour)
	reseat(phone, game, "step=leave:1", "step=join:1", "dealer=0").Follow().Has(0, "#sheet tbody tr")
}

func TestABadLineupIsRefusedAndKept(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "player=E&player=F&player=G&player=H")
	refused := func(page apptest.Page, cause string) apptest.Page {
		return page.Want(http.StatusUnprocessableEntity).Says(".alert", cause)
	}
	page := phone.Open(game + "/lineup")
	refused(press(page, "seated=3"), "2 to 8 players, but this has 1").Has(1, "#seated li")
	refused(press(page, "add=Ni"), "2 to 8 players, but this has 9").Has(1, "[name=add][value=Ni]")
	refused(press(page, "seated=0&seated=1&add=+bjørn"), "Bjørn is already at the table").Has(1, "[name=add][value=' bjørn']")
	refused(press(page, "seated=0&seated=1&seated=1"), "Bjørn is already at the table")
	refused(press(page, "seated=0&seated=%2BPer&replaces-%2BPer=%2BLiv"), "take over from Liv, who is not at the table").Says("#seated", "Per")
	refused(press(page, "seated=0&seated=%2BPer&own-start-%2BPer=mange"), "“mange” is not a whole number").Has(1, "[value=mange]")
	refused(press(page, "playing=1"), "takes 2 to 6 players, not 1")
	refused(press(page, "deal-4=99/0/0"), "from 1 to 30")
	phone.Open(game).Has(0, "#sheet tbody tr")

	for seat, name := range []string{"I", "J", "K", "L"} {
		takeOver(phone, game, string(rune('0'+seat)), name)
	}
	refused(press(press(phone.Open(game+"/lineup"), "step=ask:4"), "substitute=M"), "At most 12")

	page = phone.Open(game + "/lineup")
	phone.Open(game+"/menu").Submit("form:has([value=abandoned])", "").Location()
	refused(press(page, "dealer=5"), "The game is over")
}

func TestTwoPhonesChangeTheLineup(t *testing.T) {
	t.Parallel()
	a, game := newGame(t, "")
	b := a.Guest(game)
	alsoEva, per, forKari := press(b.Open(game+"/lineup"), "add=eva"), press(b.Open(game+"/lineup"), "add=Per"), press(press(b.Open(game+"/lineup"), "step=ask:2"), "substitute=Liv")
	reseat(a, game, "add=Eva", "step=leave:2", "").Location()

	press(press(alsoEva, "").Want(http.StatusConflict).Says(".alert", "Eva joins · Kari leaves").Has(1, "#pending[hidden]"), "").Follow().Has(1, "#sheet tbody tr")
	press(forKari, "").Want(http.StatusConflict).Says("#pending", "Liv joins")
	a.Play(game, "0:9 1 3=2 4=1") // a round is no conflict
	press(press(per, "start-%2BPer=0").Want(http.StatusConflict).Says("#pending", "Per joins"), "").Follow().Says(".totals bdi", "Anne Bjørn Ola Eva Per")
}

func TestARoundThatWasPlayedBeforeALineupCanGoInFrontOfIt(t *testing.T) {
	t.Parallel()
	a, game := newGame(t, "")
	stale := a.Member(game).Open(game)
	takeOver(a, game, "2", "Per")
	a.Play(game, "4:7 0 1=3 3=3")
	stale.Submit("#round", apptest.Round("2:9 1 0=2 3=1")).Want(http.StatusUnprocessableEntity).
		Says(".alert", "Per takes over from Kari").Says(".card", "Kari bid 9", "Per bid 7").Has(0, "#after-lineup").
		Submit("#before-lineup", "").Follow().Shows("9 12 16 4 9")
}

func TestARoundIsNotScoredByALaterDealUnasked(t *testing.T) {
	t.Parallel()
	for answer, totals := range map[string]string{"#before-lineup": "9 9 2 2 0", "#after-lineup": "-9 -9 2 2 0"} {
		a, game := newGame(t, "")
		stale := a.Member(game).Open(game)
		reseat(a, game, "add=Eva", "playing=4&deal-4=12/4/6").Location()
		stale.Submit("#round", apptest.Round("0:9 1 2=2 3=2")).Want(http.StatusUnprocessableEntity).Submit(answer, "").Follow().Shows(totals)
	}

	// With the same deal it does not matter, and a resend is no question either.
	a, game := newGame(t, "")
	stale := a.Open(game)
	reseat(a, game, "add=Eva", "playing=4").Location()
	stale.Submit("#round", apptest.Round("0:9 1 2=2 3=2")).Location()
	reseat(a, game, "playing=0").Location()
	stale.Submit("#round", apptest.Round("0:9 1 2=2 3=2")).Follow().Shows("9 9 2 2 0")
	// A round that is only unfinished gets its form back.
	a.Open(game).Submit("#round", apptest.Round("0:9 1 2=0 3=0")).Want(http.StatusUnprocessableEntity).Says("#round .alert", "tricks for Eva")
}

// kariBids shares a bid of 9 with Bjørn as partner.
func kariBids(phone *apptest.Phone, game string) {
	_, fields := phone.Open(game).Form("#round", "contract=2:9&partner=1")
	phone.Post(game+"/bid", fields).Location()
}

func TestARoundUnderWayOutlastsALineup(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	kariBids(phone, game)
	reseat(phone, game, "add=Eva", "playing=4").Follow().Says("#stakes", "Kari bids 9").Says(".out bdi", "Eva")

	phone, game = newGame(t, "")
	kariBids(phone, game)
	stale := phone.Open(game)
	notice := takeOver(phone, game, "2", "Per").Says("#rows #interrupted", "Kari bids 9").Has(0, "#round [checked]")
	// Two phones that both enter it, or one that sends it late, add it once.
	link := notice.Attribute("#interrupted a", "href")
	forms := []apptest.Page{phone.Open(link), phone.Open(link), phone.Open(link)}
	entered := strings.Join(forms[0].Checked("#round"), "&") + "&tricks-0=2&tricks-3=1"
	for _, form := range []apptest.Page{forms[0], forms[1], phone.Open(link), stale} {
		form.Submit("#round", entered).Follow().Shows("2 9 9 1 9").Has(0, "#rows #interrupted, .mark")
	}
	forms[2].Submit("#round", apptest.Round("2:9 1 0=0 3=0")).Want(http.StatusConflict).Submit("#add-as-next", "").Follow().Shows("2 18 18 1 18")
	apptest.NewPhone(t, phone.Base).Upload(phone.Open(game+"/export.json").Body).Has(0, ".notice")

	// If the next round has been saved first, the interrupted one still finds its place.
	phone, game = newGame(t, "")
	kariBids(phone, game)
	form := phone.Open(takeOver(phone, game, "2", "Per").Attribute("#interrupted a", "href"))
	phone.Play(game, "4:7 0 1=3 3=3")
	form.Submit("#round", entered).Want(http.StatusUnprocessableEntity).Submit("#before-lineup", "").Follow().Shows("9 12 16 4 9")

	// Who deals next is for the round after the one under way.
	phone, game = newGame(t, "")
	kariBids(phone, game)
	phone.Open(reseat(phone, game, "dealer=3").Follow().Attribute("#interrupted a", "href")).Submit("#round", entered).Follow().Says(".deals bdi", "Ola")
	phone.Open(game+"/rounds/1").Says("main", "Dealer: Anne")
}

func TestAGuestCanFinishAnInterruptedRoundWhenAGameIsTakenUpAgain(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	owner := app.Phone()
	game := owner.Start(four)
	guest := owner.Guest(game)
	app.Wait(24 * time.Hour)
	kariBids(guest, game)
	link := takeOver(guest, game, "2", "Per").Attribute("#interrupted a", "href")
	guest.Get(link).Want(http.StatusOK).Submit("#round", apptest.Round("2:9 1 0=2 3=1")).Follow().Shows("2 9 9 1 9")
	guest.Get(game + "/insert").Want(http.StatusForbidden)
	guest.Get(game + "/insert?row=r9&under=start").Want(http.StatusForbidden)
}

func TestAnInterruptedRoundCountsOnceAfterALinkChangesItsSitter(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, fiveForFour)
	kariBids(phone, game)
	form := phone.Open(takeOver(phone, game, "2", "Per").Attribute("#interrupted a", "href"))
	link := form.Attribute(".swaps [data-out='4']", "href")
	for _, swapped := range []apptest.Page{phone.Open(link), phone.Open(link)} {
		swapped.Submit("#round", apptest.Round("2:9 1 0=2 3=1")).Follow().Shows("2 9 9 1 0 9").Has(0, "#rows #interrupted")
	}
}

func TestTheChoiceOfSitterOutlastsARedealAndAnUndo(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, fiveForFour)
	phone.Open(game).Submit("#round", "contract=redeal&dealt=0,1,3,4").Follow().Says(".out bdi", "Kari").
		Submit("#round", apptest.Round("0:9 1 3=2 4=1")).Follow().Says(".out bdi", "Bjørn").
		Submit("[action$=remove]", "").Follow().Says(".out bdi", "Kari").
		Submit("[action$=remove]", "").Follow().Says(".out bdi", "Kari")
	_, fields := phone.Open(game).Form("#round", "dealt=1,2,3,4")
	phone.Post(game+"/bid", fields).Follow().Says(".out bdi", "Anne")
}

func TestACorrectionDoesNotMakeALaterLineupMoveSomeone(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, fiveForFour)
	reseat(phone, game, "dealer=2").Location()
	reseat(phone, game, "add=Jon", "").Location()
	addLiv := func(row string) apptest.Page {
		return press(press(phone.Open(game+"/rounds/"+row+"/edit"), "add=Liv"), "")
	}
	addLiv("1").Want(http.StatusUnprocessableEntity).Says(".alert", "make Liv come or go")
	addLiv("2").Location()
	addLiv("1").Follow().Says("#sheet tr:first-child", "Liv joins").Has(0, "#gone")
	press(press(phone.Open(game+"/rounds/1/edit"), "step=leave:1"), "").Want(http.StatusUnprocessableEntity).Says(".alert", "make Bjørn come or go")
}

func TestGoingBackToASavedLineupSaysSo(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	asked := press(phone.Open(game+"/lineup"), "add=Eva")
	press(asked, "").Location()
	press(asked, "own-start-%2BEva=3").Want(http.StatusConflict).Says(".alert", "already saved: Eva joins")
}

func TestAnUndoneLineupDoesNotComeBackBesideItsReentryUnasked(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	undone := reseat(phone, game, "add=Eva", "own-start-%2BEva=4").Follow().Submit("[action$=remove]", "").Follow()
	reseat(phone, game, "add=Eva", "own-start-%2BEva=4").Location()
	undone.Submit("[action$=restore]", "").Want(http.StatusConflict).Says("h1", "entered again")
}

func TestAnEarlierSetupComesBackWithThoseWhoHaveJoined(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	phone.Open(game+"/house-rules").Submit("#house-rules", "target=100").Location()
	reseat(phone, game, "add=Eva", "").Location()
	phone.Open(game+"/changes").Submit("li:contains('Undo this change') form", "").Follow().Shows("0 0 0 0 0").Says(".totals", "52 to go")
}

func TestTheWrongPersonCanBeOneWhoseJoiningWasUndone(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	reseat(phone, game, "add=Eva", "").Follow().Submit("[action$=remove]", "").Location()
	phone.Open(game+"/seats?change=replace").Has(0, "[value=rename]").
		Submit("#seats", "change=replace&name=Anne&name=Eva&name=Kari&name=Ola").Follow().Says(".totals bdi", "Anne Eva Kari Ola")
}

func TestAGuestCanLetPeopleInWhenAGameIsTakenUpAgain(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	owner := app.Phone()
	game := owner.Start(four)
	reseat(owner, game, "add=Eva", "").Location()
	guest := owner.Guest(game)
	app.Wait(24 * time.Hour)
	reseat(guest, game, "step=leave:4", "").Follow().Says("#gone", "Eva")
	guest.Get(game + "/rounds/1/edit").Want(http.StatusForbidden)
}

func TestAMisdealIsOneActionUnderAnyRules(t *testing.T) {
	t.Parallel()
	for _, rule := range []string{"redeal", "dealer_bids", "minus_per_trick", "plus_per_trick"} {
		phone, game := newGame(t, "all_pass="+rule)
		phone.Header.Set("Accept-Language", "nb")
		phone.Open(game).Says("label:has([value=redeal])", "Ny giv").Submit("#round", "contract=redeal").Follow().Says("#sheet", "Ny giv").Says(".deals bdi", "Anne")
	}
}

func TestEveryPageOfAnEveningOpens(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "player=E&player=F&player=G&target=20")
	phone.Play(game, "1:9 3 5=2 6=1")
	takeOver(phone, game, "1", "Per")
	reseat(phone, game, "add=Liv", "step=leave:3", "playing=5").Location()
	pages := strings.Fields("end what-if what-if?shares=double_bidder judge rules menu adjust insert changes print export export.csv export.xlsx players/1 players/8 rounds/1 rounds/2 rounds/3 rounds/3/edit house-rules seats lineup")
	for _, page := range pages {
		phone.Open(game + "/" + page)
	}
	phone.Play(game, "0:amerikaner 2=0 4=0 5=0 7=0")
	for _, page := range pages {
		phone.Open(game + "/" + page)
	}
	phone.Open(game+"/export").Says("#result-text", "Left: Bjørn (9 points went to Per) · Ola 9")
	phone.Open(phone.Open(game+"/share").Attribute("#watch", "href")).Has(7, ".totals li").Says("#gone", "Ola")
}

func TestCorrectingALineupKeepsWhatItSaidForLater(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Phone()
	game := phone.Upload(`{"format": "amerikaner", "version": 2, "games": [{"players": ["A", "B", "C", "D", "E"], "seated": ["A", "B", "C", "D"], "rounds": [
		{"kind": "lineup", "seated": ["B", "A", "C", "D"], "deal": {"playing": 4}, "points": {"A": 2}, "note": "Bytte"},
		{"kind": "lineup", "seated": ["B", "A", "C", "D", "E"]},
		{"kind": "bid", "bidder": "E", "partner": "A", "bid": 9, "tricks": {"B": 2, "C": 1}}]}]}`).Submit("#confirm", "").Location()
	press(phone.Open(game+"/rounds/1/edit"), "").Follow().Has(0, ".mark")
	press(phone.Open(game+"/rounds/1/edit"), "dealer=3").Follow().Has(1, ".mark").Shows("2 11 1 0 9")
}

func TestUnreadableHouseRulesDoNotHideAnotherPhonesChange(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	stale := phone.Open(game + "/house-rules")
	phone.Open(game+"/house-rules").Submit("#house-rules", "shares=double_bidder").Location()
	stale.Submit("#house-rules", "target=many").Want(http.StatusUnprocessableEntity).
		Submit("#house-rules", "target=100").Want(http.StatusConflict).Has(1, "[value=double_bidder][checked]")
}

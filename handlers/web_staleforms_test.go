package handlers_test

import (
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"amerikaner/internal/testkit/apptest"
)

// These tests open a form, let the world move on, and then send it.

func addTable(phone *apptest.Phone, name string) {
	phone.Open("/tables").Submit("#new-table", "name="+name).Location()
}

// overTheGame opens a page as the game screen's script does.
func overTheGame(phone *apptest.Phone, page string) apptest.Page {
	phone.Header.Set("HX-Request", "true")
	defer phone.Header.Del("HX-Request")
	return phone.Open(page)
}

func TestAFormGoesToTheTableThatItNamed(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Phone()
	addTable(phone, "Hytta")
	newGame := phone.Open("/games/new").Says("#at-table", "Hytta")
	importForm := phone.Open("/import").Says("#at-table", "Hytta")
	preview := phone.Upload("A;B;C;D\n9;9;2;1").Says("#at-table", "Hytta")
	addTable(phone, "Jobben")

	newGame.Submit("#new-game", four).Location()
	preview.Submit("#confirm", "").Location()
	importForm.Submit("#import", url.Values{"text": {"E;F;G;H\n9;9;2;1"}}.Encode()).Says("#at-table", "Hytta").Submit("#confirm", "").Location()
	phone.Open("/tables").Says("main", "Hytta 3 games", "Jobben You are here · 0 games")

	phone.Post("/tables/1/delete", nil).Location()
	newGame.Submit("#new-game", "player=Eva&player=Per").Want(http.StatusNotFound)
}

func TestAGameLeadsBackToItsOwnTable(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Phone()
	addTable(phone, "Hytta")
	game := phone.Start(four)
	addTable(phone, "Jobben")
	overTheGame(phone, game) // a live update in another tab
	phone.Open("/").Says("h1", "Jobben")

	back := phone.Open(game).Attribute(".bar a", "href")
	phone.Open("/games/new").Says("#at-table", "Hytta")
	phone.Post("/tables/2/choose", nil).Location()
	phone.Open(back).Says("h1", "Hytta")
	phone.Post("/tables/2/choose", nil).Location()
	phone.Open("/players/1").Says("h1", "Anne")
}

func TestANewTableIsNewThoughAFriendsHasTheName(t *testing.T) {
	t.Parallel()
	friend := apptest.New(t).Phone()
	addTable(friend, "Hytta")
	phone := friend.Member(friend.Start(four))
	addTable(phone, "Hytta")
	friend.Get(phone.Start(four)).Want(http.StatusNotFound)
}

func TestACorrectionOpensTheRoundThatWasShown(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	phone.Play(game, "0:9 1 2=2 3=1", "2:8 3 0=2 1=1")
	edit := overTheGame(phone, game+"/rounds/2").Attribute("a[href$=edit]", "href")
	other := phone.Member(game)
	other.Open(game+"/insert").Submit("#round", apptest.Round("1:7 0 2=0 3=0")+"&before=r1").Location()
	phone.Open(edit).Says("h1", "round 3").Has(1, `[value="2:8"][checked]`)

	other.Open(game+"/rounds/3").Submit("[action$=remove]", "").Location()
	phone.Get(edit).Want(http.StatusConflict).Says("#first", "Round 3 was removed", "Phone 2")
}

func TestAfterAConflictASettingsFormHoldsBothPhonesChanges(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	details, rules := phone.Open(game+"/details"), phone.Open(game+"/house-rules")
	details.Submit("#details", "first_dealer=0&date=2026-03-14&note=Hytta").Location()
	phone.Open(game+"/house-rules").Submit("#house-rules", "alone=true").Location()

	details.Submit("#details", "first_dealer=0&date=2026-03-01&note=").Want(http.StatusConflict).Has(1, "[value=Hytta]").Has(1, "[value='2026-03-01']")
	rules.Submit("#house-rules", "target=100").Want(http.StatusConflict).Has(1, "[name=alone][checked]").Has(1, "[name=target][value='100']")
}

func TestOnlyTheNamesThatWereChangedAreSaved(t *testing.T) {
	t.Parallel()
	a, game := newGame(t, "")
	b := a.Member(game)
	older, seats := b.Open("/tables/1"), b.Open(game+"/seats")
	a.Open("/tables/1").Submit("#names", "table=Hytta&phone=").Location()
	older.Submit("#names", "table=&phone=Mormor").Follow().Says("h1", "Hytta").Says("#phones", "Mormor")
	older.Submit("#names", "table=Stua&phone=Mormor").Want(http.StatusConflict).Says(".alert", "“Hytta”").
		Submit("#names", "table=Stua").Follow().Says("h1", "Stua")

	a.Open("/players/1/edit").Submit("#rename", "name=Anna").Location()
	seats.Submit("#seats", "change=rename&name=Anne&name=Bjørnar&name=Karin&name=Ola").Follow().Says(".totals bdi", "Anna Bjørnar Karin Ola")
}

func TestAnUndoFromAnOldLogSaysWhoGotThereFirst(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	other := phone.Member(game)
	other.Open("/tables/1").Submit("#names", "phone=Mormor").Location()
	phone.Play(game, "0:9 1 2=2 3=1")
	phone.Open(game+"/rounds/1").Submit("#round", apptest.Round("0:10 1 2=2 3=1")).Location()
	log := phone.Open(game + "/changes")
	for _, round := range []string{"0:9 1 2=2 3=1", "0:8 1 2=2 3=1"} {
		other.Open(game+"/rounds/1").Submit("#round", apptest.Round(round)).Location()
	}
	log.Submit("[action$=restore]", "").Want(http.StatusConflict).Says("#first", "Round 1 was corrected", "Mormor", "Anne bid 8")
}

func TestARoundThatWasEnteredAnewIsNeverCountedTwiceUnasked(t *testing.T) {
	t.Parallel()
	for answer, totals := range map[string]string{"#use-instead": "11 10 10 9", "#keep-both": "13 11 19 18"} {
		phone, game := newGame(t, "")
		phone.Play(game, "0:9 1 2=2 3=1", "2:8 3 0=2 1=1")
		phone.Open(game).Submit("[action$=remove]", "").Location()
		phone.Play(game, "2:9 3 0=2 1=1")
		phone.Open(game).Has(1, "#sheet tr:nth-child(2) .mark")
		question := phone.Open(game+"/changes").Submit("[action$=restore]", "").Want(http.StatusConflict).Says("h1", "Round 2 has been entered again")
		phone.Open(game).Shows("11 10 11 10")
		question.Submit(answer, "").Follow().Shows(totals)
	}
}

func TestARematchIsFreshAfterTheBinAndItsButtonStaysTrue(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	playToTheEnd(phone, game)
	binned := phone.Post(game+"/rematch", nil).Location()
	phone.Play(binned, "0:9 1 2=2 3=1")
	phone.Post(binned+"/delete", nil).Location()

	phone.Open(game).Says("#rematch", "Same players")
	fresh := phone.Post(game+"/rematch", nil).Location()
	phone.Open(fresh).Shows("0 0 0 0")
	phone.Open("/tables/1/bin").Has(1, ".game-card")
	phone.Open(game).Says("#rematch", "It has started")
	playToTheEnd(phone, fresh)
	if to := phone.Open(game).Says("#rematch", "It is over").Submit("[action$=rematch]", "").Location(); to != fresh {
		t.Errorf("the button leads to %s, want %s", to, fresh)
	}
}

func TestAnInsertedRoundHasTheDealerOfItsPlace(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "all_pass=dealer_bids")
	phone.Play(game, "0:9 1 2=2 3=1", "0:9 1 2=2 3=1", "0:9 1 2=2 3=1")
	form := phone.Open(game + "/insert?before=r2")
	if bid := form.Attribute("#"+form.Attribute("label[for]", "for"), "value"); bid != "1:7" {
		t.Errorf("all passed picks %q, want Bjørn's 7", bid)
	}
}

func TestBothHalvesOfADoubleTapGetTheAnswer(t *testing.T) {
	t.Parallel()
	phone, _ := newGame(t, "")
	phone.Start("player=Anna&player=Per")
	action, fields := phone.Open("/players/5/merge?into=1").Form("#confirm", "")
	var taps sync.WaitGroup
	answers := make([]apptest.Page, 4)
	for i := range answers {
		taps.Go(func() { answers[i] = phone.Post(action, fields) })
	}
	taps.Wait()
	for _, answer := range answers {
		answer.Follow().Says("h1", "Anne")
	}
}

func TestAFormThatIsMeantAgainIsCarriedOutAgain(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	for range 2 {
		phone.Post(game+"/delete", nil).Follow().Has(1, ".game-card").Submit(".game-card", "").Follow()
	}
}

func TestRenamesAreLoggedAndEveryChangeHasItsUndo(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	phone.Play(game, "0:9 1 2=2 3=1")
	phone.Open("/players/2/edit").Submit("#rename", "name=Bjørnar").Location()
	phone.Open("/tables/1").Submit("#names", "phone=Mormor").Location()
	log := phone.Open(game+"/changes").Says("li:nth-child(1)", "A phone was renamed", "no name → “Mormor”").Says("li:nth-child(2)", "“Bjørn” → “Bjørnar”")
	log.Has(3, "#changes form")
	log.Submit("li:nth-child(2) form", "").Follow().Says(".totals bdi", "Anne Bjørn Kari")
	log.Submit("li:nth-child(3) form", "").Follow().Shows("0 0 0 0")
}

func TestANameMustShowButAStoredOneStillOpens(t *testing.T) {
	t.Parallel()
	const blank = "\u3164\u200d"
	phone, game := newGame(t, "")
	for _, refused := range []apptest.Page{
		phone.Open("/games/new").Submit("#new-game", "player=Anne&player="+blank),
		phone.Open(game+"/seats").Submit("#seats", "change=replace&name=Anne&name=Bjørn&name=Kari&name="+blank),
		phone.Open("/players/1/edit").Submit("#rename", "name="+blank),
		phone.Open("/tables/1").Submit("#names", "phone="+blank),
		phone.Open("/tables").Submit("#new-table", "name="+blank),
		phone.Upload("Anne;\u3164;Kari;Ola\n9;9;2;1"),
	} {
		refused.Want(http.StatusUnprocessableEntity).Says(".alert", "visible character")
	}
	file := strings.ReplaceAll(phone.Open(game+"/export.json").Body, "Ola", blank)
	stored := apptest.NewPhone(t, phone.Base)
	old := stored.Upload(file).Submit("#confirm", "").Location()
	stored.Play(old, "0:9 1 2=2 3=1")
	stored.Open(old+"/house-rules").Submit("#house-rules", "target=100").Follow().Shows("9 9 2 1")
}

func TestAStaleCorrectionMeetsTheRoundThatWasEnteredAnew(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	phone.Play(game, "0:9 1 2=2 3=1")
	correction := phone.Open(game + "/rounds/1/edit")
	phone.Open(game).Submit("[action$=remove]", "").Location()
	removed := correction.Submit("#round", apptest.Round("0:10 1 2=2 3=1")).Want(http.StatusConflict).Says("main", "has been removed")
	phone.Play(game, "0:8 1 2=2 3=1")
	removed.Submit("#use-mine", "").Want(http.StatusConflict).Says(".card:first-child", "Anne bid 8").
		Submit("#use-mine", "").Follow().Shows("10 10 2 1").Has(1, "#sheet tbody tr")
}

func TestAFirstGameNeverLandsAtATableThatWasJoinedMeanwhile(t *testing.T) {
	t.Parallel()
	friend, game := newGame(t, "")
	phone := apptest.NewPhone(t, friend.Base)
	newGame, importForm := phone.Open("/games/new"), phone.Open("/import")
	preview := phone.Upload("A;B;C;D\n9;9;2;1")
	phone.Open(friend.Open(game+"/share").Attribute("#invite", "href")).Submit("#join", "").Location()

	for range 2 {
		newGame.Submit("#new-game", four).Location()
		preview.Submit("#confirm", "").Location()
	}
	importForm.Submit("#import", url.Values{"text": {"E;F;G;H\n9;9;2;1"}}.Encode()).Submit("#confirm", "").Location()
	phone.Open("/tables").Has(2, "[action$=choose]").Says("main", "1 game · 2 phones", "3 games · 1 phone")
}

func TestAPageLeftOpenLeadsOnAtItsOwnTable(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Phone()
	addTable(phone, "Hytta")
	playToTheEnd(phone, phone.Start(four))
	addTable(phone, "Jobben")
	for _, page := range []string{"/", "/history", "/stats", "/stats/pairs", "/players", "/import", "/games/new"} {
		for _, link := range phone.Open(page + "?table=1").Find("header a, main a[href], #tabs a").EachIter() {
			phone.Post("/tables/2/choose", nil).Location()
			to := link.AttrOr("href", "")
			phone.Open(to)
			if to != "/tables" && phone.Open("/").Words("h1") != "Hytta" {
				t.Errorf("%s leads to the other table by %s", page, to)
			}
		}
	}
}

func TestALinkToTheRulesThatNamesATableOpensForAnyone(t *testing.T) {
	t.Parallel()
	member, _ := newGame(t, "")
	apptest.NewPhone(t, member.Base).Get("/rules?table=1").Want(http.StatusOK).Has(1, "#rules-in-short")
}

func TestAFirstAnswerIsNotGivenLongAfterwards(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	phone := app.Phone()
	game := phone.Start(four)
	phone.Post(game+"/delete", nil).Location()
	app.Wait(time.Hour)
	phone.Post(game+"/delete", nil).Want(http.StatusNotFound)
}

func TestARenameSentTwiceIsLoggedOnce(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	edit, seats := phone.Open("/players/1/edit"), phone.Open(game+"/seats")
	for range 2 {
		edit.Submit("#rename", "name=Anna").Location()
		seats.Submit("#seats", "change=rename&name=Anne&name=Bjørnar&name=Kari&name=Ola").Location()
	}
	phone.Open(game+"/changes").Has(3, "#changes li")
}

func TestAStaleMenuDoesNotTakeTheWinFromAFinishedGame(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "target=9&tie=shared")
	menu := phone.Open(game + "/menu")
	phone.Member(game).Play(game, "0:9 1 2=2 3=1")
	menu.Submit("form:has([value=abandoned])", "").Want(http.StatusConflict).Says("#first", "Round 1 was saved", "Phone 2")
	phone.Open(game).Says("#winner", "shared the win")

	phone, game = newGame(t, "")
	phone.Play(game, "0:9 1 2=2 3=1")
	menu = phone.Open(game + "/menu")
	phone.Open(game+"/adjust").Submit("#round", "points-0=-5&note=Kikket").Location()
	menu.Submit("form:has([value=finished])", "").Want(http.StatusConflict)
}

func TestATableThatHasGrownIsNotErasedUnasked(t *testing.T) {
	t.Parallel()
	phone, _ := newGame(t, "")
	question := phone.Open("/tables/1/delete")
	later := phone.Start(four)
	again := question.Submit("#confirm", "").Want(http.StatusConflict).Says("#confirm", "with 2 games", "nothing has been deleted")
	phone.Open(later)
	again.Submit("#confirm", "").Location()
	phone.Get(later).Want(http.StatusNotFound)
}

func TestAPenaltyThatWasEnteredAnewIsNotCountedTwiceUnasked(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	phone.Open(game+"/adjust").Submit("#round", "points-0=-5&note=Kikket").Follow().Submit("[action$=remove]", "").Location()
	phone.Open(game+"/adjust").Submit("#round", "points-0=-3&note=Kikket").Location()
	phone.Open(game+"/changes").Submit("[action$=restore]", "").Want(http.StatusConflict).Submit("#use-instead", "").Follow().Shows("-5 0 0 0")
}

func TestAPenaltyIsRecognisedAlsoWhenItsRoundWasEnteredAnew(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	phone.Play(game, "0:10 1 2=2 3=1")
	phone.Open(game+"/adjust").Submit("#round", "points-0=-5&note=Kikket").Location()
	correction := phone.Open(game + "/rounds/2")
	for range 2 {
		phone.Open(game).Submit("[action$=remove]", "").Location()
	}
	phone.Play(game, "0:9 1 2=2 3=1")
	phone.Open(game+"/adjust").Submit("#round", "points-0=-3&note=Kikket").Location()
	correction.Submit("#round", "points-0=-4&note=Kikket").Want(http.StatusConflict).Submit("#use-mine", "").Follow().Shows("5 9 2 1")
}

func TestAnAdjustmentARoundLaterIsAnotherOne(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	undone := phone.Open(game+"/adjust").Submit("#round", "points-0=-5&note=Kikket").Follow().Submit("[action$=remove]", "").Follow()
	phone.Play(game, "0:10 1 2=2 3=1")
	phone.Open(game).Submit("[action$=remove]", "").Location()
	phone.Play(game, "0:9 1 2=2 3=1")
	phone.Open(game+"/adjust").Submit("#round", "points-2=3&note=Bonus").Location()
	undone.Submit("[action$=restore]", "").Follow().Shows("4 9 5 1")
}

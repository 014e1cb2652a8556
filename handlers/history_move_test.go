package handlers_test

import (
	"net/http"
	"testing"

	"amerikaner/internal/testkit/apptest"
)

const (
	strangers = "player=Eva&player=Pål&player=Siv&player=Tor"
	// tapped is what a browser adds when Start is tapped.
	tapped = "&ask=true"
)

func TestAllNewNamesAreAskedAboutBeforeAnythingIsSaved(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Phone()
	phone.Start(four + tapped)
	phone.Start("player=ANNE&player=Liv" + tapped)
	form := phone.Open("/games/new").Has(1, "#new-game button[name=ask][value=true]")
	form.Submit("#new-game", "player=Eva&player=eva"+tapped).Want(http.StatusUnprocessableEntity)

	asked := form.Submit("#new-game", strangers+"&target=100"+tapped).Want(http.StatusOK)
	asked.Says("h1", "A new table?").Has(2, "button[name=table]").Has(0, "input[name=table]").Has(0, ".primary")
	phone.Open(asked.Attribute(".bar a", "href")).Has(1, `[name=player][value="Pål"]`)
	phone.Open("/history").Has(2, "a.game-card").Has(0, "#whose")

	game := asked.Submit("#whose-game", "table=new").Location()
	if again := asked.Submit("#whose-game", "table=new").Location(); again != game {
		t.Errorf("a double tap starts %s and %s", game, again)
	}
	asked.Submit("#whose-game", "table=1").Want(http.StatusConflict)
	phone.Open(game).Says(".totals", "100 to go")
	phone.Open("/tables").Has(2, "#tables form")
	phone.Open("/history").Has(1, "a.game-card").Says("#whose", "Eva, Pål, Siv, Tor")
	phone.Open("/history?table=1").Has(2, "a.game-card")

	// Their names lead to their own table, also from the family's form.
	asked = phone.Open("/games/new?table=1").Submit("#new-game", strangers+tapped).Says(`button[value="2"]`, "Eva, Pål, Siv and Tor")
	asked.Submit("#whose-game", "table=2").Location()
	phone.Open("/history?table=2").Has(2, "a.game-card")
}

func TestWithNoSignalTheQuestionSaysThatTheGameCanBeMovedLater(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	phone := app.Phone()
	phone.Start(four)
	away := app.TakeAway(phone)
	asked := away.Open("/games/new").Submit("#new-game", strangers+tapped).Says("main", "move it later").Has(0, "[value=new]")
	asked.Submit("#whose-game", "table=new").Want(http.StatusServiceUnavailable)
	asked.Submit("#whose-game", "table=1").Follow().Shows("0 0 0 0")
}

func TestHistoryAndStandingsSayWhoseTheyAreOnAPhoneWithTwoTables(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	playToTheEnd(phone, game)
	phone.Open("/tables").Submit("#new-table", "name=Hytta").Location()
	phone.Open("/history").Says("#whose", "Hytta")
	for _, page := range []string{"/history?table=1", "/stats", "/stats/pairs", "/stats/records", "/players", "/players/1", "/seasons"} {
		phone.Open(page).Says("#whose", "Anne, Bjørn, Kari, Ola")
	}
}

// misfiled is a family's table, at which Anne has played a round with three others.
func misfiled(t *testing.T) (app *apptest.App, phone *apptest.Phone, game string) {
	t.Helper()
	app = apptest.New(t)
	phone = app.Phone()
	phone.Start(four)
	game = phone.Start("player=Anne&player=Pål&player=Siv&player=Tor")
	phone.Play(game, "0:9 1 2=2 3=1")
	return app, phone, game
}

func move(phone *apptest.Phone, game, to string) apptest.Page {
	return phone.Open(game+"/move").Submit("#move", "to="+to)
}

func TestAMovedGameTakesItsLogAndItsBidAndLeavesNoIdlePlayers(t *testing.T) {
	t.Parallel()
	_, phone, game := misfiled(t)
	relative := phone.Member(game)
	relative.Play(game, "2:8 3 0=2 1=1")
	_, bid := phone.Open(game).Form("#round", "contract=1:9")
	phone.Post(game+"/bid", bid).Location()
	watch := phone.Open(game+"/share").Attribute("#watch", "href")
	phone.Open("/tables").Submit("#new-table", "name=Hytta").Location()
	phone.Start("player=PÅL&player=Liv")

	phone.Open(game+"/menu").Has(1, `a[href$="/move"]`)
	phone.Open(game+"/move").Has(0, `button[value="1"]`).Says(`button[value="2"]`, "Hytta", "There already: Pål")
	moved := move(phone, game, "2").Location()
	phone.Open(moved).Shows("11 10 10 9").Has(1, `[name=contract][value="1:9"][checked]`)
	phone.Open(moved+"/changes").Says("main", "Phone 1", "Phone 2")
	phone.Open("/players?table=2").Has(5, "#players a")
	phone.Open("/players?table=1").Has(4, "#players a")
	phone.Open("/history?table=1").Has(1, "a.game-card")
	for _, gone := range []string{game, moved, watch} {
		relative.Get(gone).Want(http.StatusNotFound)
	}

	phone.Open("/tables/1/bin").Submit(".game-card", "").Follow().Shows("11 10 10 9")
	phone.Open("/players?table=1").Has(7, "#players a")
}

func TestAGameCanBeMovedToANewTableAndBack(t *testing.T) {
	t.Parallel()
	_, phone, game := misfiled(t)
	page := phone.Open(game + "/move")
	moved := page.Submit("#move", "to=new").Location()
	if again := page.Submit("#move", "to=new").Location(); again != moved {
		t.Errorf("a double tap leads to %s and %s", moved, again)
	}
	phone.Open("/tables").Has(2, "#tables form")
	phone.Play(moved, "2:8 3 0=2 1=1")
	move(phone, moved, "1").Follow().Shows("11 10 10 9")
	phone.Open("/history?table=1").Has(2, "a.game-card")
	phone.Open("/players?table=1").Has(7, "#players a")
	phone.Open("/history?table=2").Has(0, "a.game-card")
}

func TestAGameMovesOnlyToAnotherTableWhereThePhoneIsAMember(t *testing.T) {
	t.Parallel()
	app, phone, game := misfiled(t)
	host := app.Phone()
	theirs := host.Start(strangers)
	for _, to := range []string{"", "1", "2", "-1", "-2", "99"} {
		move(phone, game, to).Want(http.StatusUnprocessableEntity).Says(".alert", "Choose another of your tables")
	}
	phone.Open(host.Open(theirs+"/share").Attribute("#guest", "href")).Submit("#join", "").Location()
	phone.Open(game+"/move").Has(1, "button[name=to]").Submit("#move", "to=2").Want(http.StatusForbidden)
	phone.Open(game).Shows("9 9 2 1")
	host.Open("/history").Has(1, "a.game-card")
}

func TestACopyWithNothingNewDoesNotBringAMovedGameBack(t *testing.T) {
	t.Parallel()
	app, phone, _ := misfiled(t)
	away := app.TakeAway(phone)
	game := away.Start(strangers)
	away.Play(game, "0:9 1 2=2 3=1")
	away.Send() // the answer is lost, so it will send the game again
	moved := move(phone, game, "new").Location()
	away.ComeHome()
	for _, either := range []*apptest.Phone{phone, away.Phone} {
		either.Open("/history?table=1").Has(2, "a.game-card")
		either.Open("/history?table=2").Has(1, "a.game-card")
		either.Open(moved).Shows("9 9 2 1")
		either.Get(game).Want(http.StatusNotFound)
	}
}

func TestRoundsThatComeAfterAMoveAreAskedAboutAndCanFollow(t *testing.T) {
	t.Parallel()
	app, phone, game := misfiled(t)
	away := app.TakeAway(phone.Member(game))
	away.Play(game, "2:8 3 0=2 1=1")
	first := move(phone, game, "new").Location()
	away.ComeHome()
	phone.Open("/history?table=1").Has(1, "a.game-card")
	phone.Open("/?table=1").Has(1, ".disputed")

	phone.Open(game + "/compare").Choose("phone").Location()
	phone.Open("/players?table=1").Has(7, "#players a")
	move(phone, game, "2").Follow().Shows("11 10 10 9")
	phone.Get(first).Want(http.StatusNotFound)
	phone.Open("/history?table=2").Has(1, "a.game-card")
}

func TestAMoveOverwritesNoRoundsAndCarriesNoDispute(t *testing.T) {
	t.Parallel()
	app, phone, game := misfiled(t)
	moved := move(phone, game, "new").Location()
	phone.Play(moved, "2:8 3 0=2 1=1")
	phone.Open("/tables/1/bin").Submit(".game-card", "").Location()
	move(phone, game, "2").Want(http.StatusUnprocessableEntity).Says(".alert", "has this game already")

	outbox := app.Outbox(phone.Member(moved), moved).Play("1:7 2 0=2 3=1")
	phone.Play(moved, "3:10 0 1=1 2=1")
	outbox.Send()
	move(phone, moved, "1").Want(http.StatusUnprocessableEntity).Says(".alert", "Choose between them")
}

package handlers_test

import (
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"

	"amerikaner/internal/testkit/apptest"
)

func pageOfPlayer(phone *apptest.Phone, name string) string {
	return phone.Open("/players").Attribute("#players a:contains("+name+")", "href")
}

func hasColour(phone *apptest.Phone, name, colour string) {
	phone.Open(pageOfPlayer(phone, name)+"/edit").Has(1, "#colour [aria-pressed=true]").Says("#colour [aria-pressed=true]", colour)
}

func TestAColourCanBeChanged(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Phone()
	game := phone.Start(four)
	shape := phone.Open(game).Attribute("#panel", "data-shape")
	edit := phone.Open("/players/1/edit").Has(12, "#colour .swatches button").Says(".swatches .c2", "Orange Bjørn").
		Says(".swatches span", "Blue Orange Purple Teal Pink Olive Red Grey Navy Brown Magenta Green")
	hasColour(phone, "Anne", "Blue")
	for _, bad := range []string{"0", "13", "-1", "red", ""} {
		edit.Submit("#colour", "colour="+bad).Want(http.StatusUnprocessableEntity).Says(".alert", "no such colour")
	}
	phone.Guest(game).Post("/players/1/edit", url.Values{"colour": {"5"}}).Want(http.StatusForbidden)
	hasColour(phone, "Anne", "Blue")

	edit.Submit("#colour", "colour=7").Follow().Says("#done", "colour").Has(0, "#done:contains(swapped)")
	hasColour(phone, "Anne", "Red")
	if phone.Open(game).Attribute("#panel", "data-shape") == shape {
		t.Error("an open game would keep its old panel")
	}
}

func TestTakingSomeonesColourSwapsTheTwoOnce(t *testing.T) {
	t.Parallel()
	phone, _ := newGame(t, "")
	edit := phone.Open("/players/1/edit")
	for _, confirmation := range []string{"swapped", "saved"} {
		edit.Submit("#colour", "colour=3").Follow().Says("#done", confirmation)
		hasColour(phone, "Anne", "Purple")
		hasColour(phone, "Kari", "Blue")
		hasColour(phone, "Bjørn", "Orange")
	}
}

func TestColoursTravelInATablesExport(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	phone := app.Phone()
	phone.Start(four)
	phone.Open("/players/1/edit").Submit("#colour", "colour=7").Location()
	file := phone.Open("/export.json").Body

	fresh, settled := app.Phone(), app.Phone()
	settled.Start("player=Eva&player=Kari")
	for _, importer := range []*apptest.Phone{fresh, settled} {
		importer.Upload(file).Submit("#confirm", "").Location()
		hasColour(importer, "Anne", "Red")
	}
	hasColour(fresh, "Kari", "Purple")
	hasColour(settled, "Kari", "Orange")  // her own
	hasColour(settled, "Bjørn", "Purple") // his is Kari's here

	odd := app.Phone()
	odd.Upload(strings.Replace(file, `"Anne": 7`, `"Anne": 99`, 1)).Submit("#confirm", "").Location()
	hasColour(odd, "Anne", "Blue")
}

const livJoins = "seated=0&seated=1&seated=2&seated=3&seated=%2BLiv"

// withoutLiv is a game that Liv has joined, after which that was undone. She is player 5.
func withoutLiv(t *testing.T) (*apptest.App, *apptest.Phone, string) {
	app := apptest.New(t)
	phone := app.Phone()
	game := phone.Start(four)
	phone.Open(game+"/lineup").Submit("#lineup", livJoins).Location()
	phone.Open("/players/5/edit").Has(0, "#delete").Says("#not-deletable", "at least one game")
	phone.Open(game).Submit("[action$=remove]", "").Location()
	return app, phone, game
}

func deletePlayer(phone *apptest.Phone, name string) {
	question := phone.Open(phone.Open(pageOfPlayer(phone, name)+"/edit").Attribute("#delete", "href"))
	question.Submit("#confirm", "").Follow().Says("#done", "deleted").Has(0, "#players a:contains("+name+")")
}

// travelsWhole fails unless another table takes the export with its change logs.
func travelsWhole(app *apptest.App, phone *apptest.Phone) {
	app.Phone().Upload(phone.Open("/export.json").Body).Has(0, ".alert, .notice").Submit("#confirm", "").Location()
}

func TestAPlayerWithAGameIsNotDeleted(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Phone()
	game := phone.Start(four)
	phone.Get("/players/1/delete").Want(http.StatusConflict)
	phone.Post(game+"/delete", nil).Location()
	phone.Open("/players/1/edit").Has(0, "#delete").Says("#not-deletable", "Anne", "in the bin")
	phone.Post("/players/1/delete", nil).Want(http.StatusConflict).Says(".alert", "in the bin")
}

func TestTheGamesOfAMergedPlayerCount(t *testing.T) {
	t.Parallel()
	_, phone, _ := withoutLiv(t)
	phone.Start("player=Lvi&player=Per")
	phone.Post("/players/6/edit", url.Values{"into": {"5"}}).Location()
	phone.Post("/players/5/delete", nil).Want(http.StatusConflict)
	phone.Post("/players/6/delete", nil).Want(http.StatusNotFound).Says(".alert", "merged")
}

func TestADeletedPlayerStaysInTheLogAndComesBackWhenSeated(t *testing.T) {
	t.Parallel()
	for name, seat := range map[string]func(phone *apptest.Phone, game string){
		"the undo is undone": func(p *apptest.Phone, game string) { p.Open(game).Submit("[action$=restore]", "").Location() },
		"she joins again":    func(p *apptest.Phone, game string) { p.Open(game+"/lineup").Submit("#lineup", livJoins).Location() },
		"a new game":         func(p *apptest.Phone, _ string) { p.Start(four + "&player=Liv") },
	} {
		t.Run(name, func(t *testing.T) {
			app, phone, game := withoutLiv(t)
			phone.Open("/players/5/edit").Submit("#retire", "").Location()
			deletePlayer(phone, "Liv")
			phone.Open(game+"/changes").Says("main", "Liv")
			if strings.Contains(phone.Open("/games/new").Body, `"Liv"`) {
				t.Error("she is still offered")
			}
			travelsWhole(app, phone)

			seat(phone, game)
			hasColour(phone, "Liv", "Pink")
			phone.Open("/players/5/edit").Has(0, "#delete").Has(1, "[name=retired][value=true]")
		})
	}
}

func TestOneWhoseSeatWasGivenAwayCanBeDeleted(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	phone := app.Phone()
	game := phone.Start("player=Anne&player=Pål")
	phone.Open("/players/2/edit").Submit("#rename", "name=Paal").Location()
	phone.Open(game+"/seats").Submit("#seats", "change=replace&name=Anne&name=Per").Location()
	deletePlayer(phone, "Paal")
	phone.Open("/tables/1").Says("h1", "Anne, Per")
	travelsWhole(app, phone)

	phone.Open(game+"/changes").Says("main", "Pål", "Paal").Submit("[action$=restore]", "").Follow().Says("#top", "Paal")
	phone.Open("/players").Says("#players", "Paal")
	deletePlayer(phone, "Per")
	phone.Post(game+"/delete", nil).Location()
	phone.Open("/tables/1/bin/empty").Submit("#confirm", "").Location()
	phone.Get("/players/3").Want(http.StatusNotFound)
}

func TestADeletedPlayersNameCanBeTaken(t *testing.T) {
	t.Parallel()
	app, phone, game := withoutLiv(t)
	deletePlayer(phone, "Liv")
	phone.Open("/players/1/edit").Submit("#rename", "name=Liv").Follow().Says("h1", "Liv")
	phone.Open(game+"/changes").Says("main", "Liv (2)")
	phone.Open(game+"/house-rules").Submit("#house-rules", "target=100").Location()
	travelsWhole(app, phone)
}

func TestADisputedPushKeepsADeletedPlayersName(t *testing.T) {
	t.Parallel()
	app, phone, game := withoutLiv(t)
	phone.Open(game).Submit("[action$=restore]", "").Location()
	outbox := app.Outbox(phone.Member(game), game).Play("4:7 1 0=1 2=1 3=1")
	phone.Open(game).Submit("[action$=remove]", "").Location()
	outbox.Send().Want(http.StatusOK)
	deletePlayer(phone, "Liv")
	phone.Open(game+"/compare").Says("main", "Liv").Choose("").Location()
	phone.Open(game+"/changes").Says("main", "Liv")
	travelsWhole(app, phone)
}

func TestStalePagesOfADeletedPlayer(t *testing.T) {
	t.Parallel()
	_, phone, game := withoutLiv(t)
	other := phone.Member(game)
	edit, question, othersQuestion := other.Open("/players/5/edit"), phone.Open("/players/5/delete"), other.Open("/players/5/delete")
	phone.Open("/tables").Submit("#new-table", "name=Hytta").Location()
	question.Submit("#confirm", "").Follow().Says("#done", "deleted").Says("#players", "Anne")
	othersQuestion.Submit("#confirm", "").Follow().Says("#done", "deleted")
	for _, answer := range []apptest.Page{edit.Submit("#rename", "name=Siv"), edit.Submit("#colour", "colour=1"), other.Get("/players/5")} {
		answer.Want(http.StatusNotFound).Says(".alert", "has been deleted")
	}
	other.Start("player=Eva&player=Per")
	other.Post("/players/6/edit", url.Values{"into": {"5"}}).Want(http.StatusNotFound)

	other.Start("player=Liv&player=Per")
	question.Submit("#confirm", "").Want(http.StatusConflict).Says(".alert", "Liv is in at least one game")
}

func TestAGameThatStartsDuringADeletionKeepsItsPlayer(t *testing.T) {
	t.Parallel()
	for range 5 {
		_, phone, game := withoutLiv(t)
		other := phone.Member(game)
		form := other.Open("/games/new")
		var both sync.WaitGroup
		both.Go(func() { form.Submit("#new-game", "player=Liv&player=Per") })
		status := phone.Post("/players/5/delete", nil).Status
		both.Wait()
		if status != http.StatusSeeOther && status != http.StatusConflict {
			t.Errorf("the deletion answers %d", status)
		}
		phone.Open("/players/5/edit").Has(1, "#not-deletable")
	}
}

package handlers_test

import (
	"net/http"
	"strconv"
	"strings"
	"testing"

	"amerikaner/internal/testkit/apptest"
)

const oldResult = "date=1998-04-12&player=Åse&total=54&player=&total=&player=Pål&total=31&player=Liv&total=−4"

func TestAnOldResultIsStoredOnce(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	phone := app.Phone()
	form := phone.Open("/results/new")
	game := form.Submit("#old-result", oldResult).Location()
	if again := form.Submit("#old-result", oldResult).Location(); again != game {
		t.Errorf("sent twice, it led to %s and then %s", game, again)
	}
	phone.Open(game).Shows("54 31 -4").Says("#winner", "Åse won").Says("h1", "12 April 1998", "final totals only").Has(0, ".race")
	phone.Open(phone.Open(game).Attribute("#another-result", "href")).Has(1, "[name=player][value=Liv]")
	phone.Open(phone.Open(game).Attribute("#correct-totals", "href")).Has(1, "[name=note][value='Final totals']").Submit("#round", "points-0=54&points-1=33&points-2=-4&note=Feil").Follow().Shows("54 33 -4")
	phone.Open("/results/new").Submit("#old-result", oldResult+"&note=").Want(http.StatusUnprocessableEntity).Says(".alert", "already has this result")
	form.Submit("#old-result", strings.Replace(oldResult, "31", "33", 1)).Want(http.StatusUnprocessableEntity).Says(".alert", "already has this result")
	phone.Open("/history").Has(1, ".game-card")
	phone.Post(game+"/delete", nil).Location()
	form.Submit("#old-result", oldResult).Want(http.StatusUnprocessableEntity).Says(".alert", "in the bin")
}

func TestABadResultNamesTheCauseAndKeepsTheInput(t *testing.T) {
	t.Parallel()
	form := apptest.New(t).Phone().Open("/results/new")
	for fields, cause := range map[string]string{
		"date=1998-04-12&player=Åse&total=54&player=Pål&total=":      "total for Pål",
		"date=1998-04-12&player=Åse&total=54&player=&total=3":        "“3” has no name",
		"date=1998-04-12&player=Åse&total=54":                        "2 to 8 players",
		"date=1998-04-12&player=Åse&total=54&player=åse&total=3":     "twice",
		"date=1998-04-12&player=Åse&total=54&player=Pål&total=99999": "10000",
		"date=2099-01-01&player=Åse&total=54&player=Pål&total=3":     "still to come",
		"date=1998-13-12&player=Åse&total=54&player=Pål&total=3":     "date",
	} {
		form.Submit("#old-result", fields).Want(http.StatusUnprocessableEntity).Says(".alert", cause).Has(1, "[name=total][value='54']")
	}
}

func TestACabinBookCountsForWinsButNotForRounds(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Phone()
	phone.Upload("Dato;Åse;Pål;Liv;Tor\n24.03.2024;54;31;12;-4\n25.03.2024;60;55;41;17\n26.03.2024;38;9;48;44").
		Has(3, ".previewed").Has(0, ".falls-short").Has(0, "#leftovers").Submit("#confirm", "").Follow().Has(3, ".game-card").Has(0, ".playing")
	phone.Open("/stats?period=2024").Says("main", "Won 2 of 3", "Won 1 of 3", "No awards")
	if records := phone.Open("/stats/records?period=2024").Says("main", "Åse won 2 games in a row").Words("main"); strings.Contains(records, "round") {
		t.Errorf("the records speak of rounds: %s", records)
	}
}

func TestAnOldResultHasALineForAllWhoCanBeSeated(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Phone()
	eight := "date=1998-04-12"
	for i, name := range strings.Split("ABCDEFGH", "") {
		eight += "&player=" + name + "&total=" + strconv.Itoa(47+i)
	}
	form := phone.Open("/results/new").Has(8, "[name=player]")
	game := form.Submit("#old-result", eight).Follow().Says("#winner", "H won")
	phone.Open(game.Attribute("#another-result", "href")).Has(1, "details[open] [name=player][value=H]")
}

func TestAResultAndAnImportStayAtTheirTableAfterASwitch(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	phone, owner := app.Phone(), app.Phone()
	phone.Start("player=A&player=B")
	form, preview := phone.Open("/results/new"), phone.Upload("Dato;Åse;Pål;Liv\n24.03.2024;54;31;12")
	owner.Start("player=C&player=D")
	phone.Open(owner.Open("/tables/2").Attribute("#invite", "href")).Submit("#join", "").Follow()
	phone.Open("/history").Has(1, ".game-card").Says("main", "C", "D")
	form.Submit("#old-result", oldResult).Location()
	preview.Submit("#confirm", "").Location()
	owner.Open("/history").Has(1, ".game-card")
	phone.Open("/history?table=1").Has(3, ".game-card")
}

package handlers_test

import (
	"net/http"
	"path"
	"testing"

	"amerikaner/internal/testkit/apptest"
)

// withBjornMerged returns a phone at a table of four, where Bjorn has been merged into Bjørn.
func withBjornMerged(app *apptest.App) *apptest.Phone {
	phone := app.Phone()
	phone.Start("player=Anne&player=Bjørn&player=Kari&player=Ola")
	phone.Start("player=Anne&player=Bjorn")
	player := func(name string) string {
		return phone.Open("/players").Attribute("#players a:contains("+name+")", "href")
	}
	phone.Open(player("Bjorn")+"/merge?into="+path.Base(player("Bjørn"))).Submit("#confirm", "").Location()
	return phone
}

// tapStart sends a new game as its button does.
func tapStart(phone *apptest.Phone, fields string) apptest.Page {
	return phone.Open("/games/new").Submit("#new-game", fields+"&ask=true")
}

func TestANewGameAsksWhetherAMergedSpellingIsTheKnownPlayer(t *testing.T) {
	t.Parallel()
	phone := withBjornMerged(apptest.New(t))
	question := tapStart(phone, "player=Eva&player=&player=bjorn&dealer=2").Want(http.StatusOK).Says("main", "bjorn", "is called Bjørn")
	game := question.Submit("#same-player", "").Location()
	if again := question.Submit("#same-player", "").Location(); again != game {
		t.Errorf("a second tap leads to %s, not %s", again, game)
	}
	phone.Open(game).Says(".totals .deals", "Bjørn")
	phone.Open("/players").Has(5, "#players a")

	tapStart(phone, "player=Anne&player=Bjorn").Submit("#new-player", "").Follow().Says(".totals", "Bjorn")
	tapStart(phone, "player=Kari&player=Bjorn").Follow().Says(".totals", "Bjorn")
	phone.Open("/players").Has(6, "#players a")
}

func TestAScriptGetsItsGameWithTheKnownPlayer(t *testing.T) {
	t.Parallel()
	phone := withBjornMerged(apptest.New(t))
	phone.Open(phone.Start("player=Anne&player=Bjorn")).Says(".totals", "Bjørn")
	phone.Open("/results/new").Submit("#old-result", "date=1998-04-12&player=Bjorn&total=54&player=Anne&total=3").Follow().Says("#winner", "Bjørn won")
	phone.Open("/players").Has(4, "#players a")
	phone.Open(phone.Start("player=Anne&player=Bjorn&table=new")).Says(".totals", "Bjorn")
}

func TestBesideTheKnownPlayerASpellingIsSomeoneElse(t *testing.T) {
	t.Parallel()
	phone := withBjornMerged(apptest.New(t))
	game := phone.Start("player=Anne&player=Bjørn&player=Kari")
	phone.Open(game+"/lineup").Submit("#lineup", "add=Bjorn").Want(http.StatusOK).Has(0, "#done").Has(1, "[name=seated][value='+Bjorn']")
	tapStart(phone, "player=Bjørn&player=Bjorn").Follow().Says(".totals", "Bjørn", "Bjorn")
}

func TestALineupSaysThatAMergedSpellingIsTheKnownPlayer(t *testing.T) {
	t.Parallel()
	phone := withBjornMerged(apptest.New(t))
	for _, fields := range []string{"add=Bjorn", "replaced=0&substitute=Bjorn"} {
		game := phone.Start("player=Anne&player=Kari&player=Ola")
		plan := phone.Open(game+"/lineup").Submit("#lineup", fields).Says("#done", "is called Bjørn")
		plan.Submit("#lineup", "").Follow().Says(".totals", "Bjørn")
	}
	phone.Open("/players").Has(4, "#players a")
}

func TestAMergedSpellingIsKnownWithNoSignal(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	phone := withBjornMerged(app)
	away := app.TakeAway(phone)
	tapStart(away.Phone, "player=Anne&player=Bjorn").Submit("#same-player", "").Follow().Says(".totals", "Bjørn")
	tapStart(away.Phone, "player=Kari&player=Bjorn").Submit("#new-player", "").Location()
	game := tapStart(away.Phone, "player=Ola&player=Bjorn").Location()
	away.ComeHome()
	phone.Open(game).Says(".totals", "Bjorn")
	phone.Open("/players").Has(5, "#players a")
}

func TestTheAnswerAboutASpellingHoldsAfterASwitchOfTableAndForAGuest(t *testing.T) {
	t.Parallel()
	phone := withBjornMerged(apptest.New(t))
	question := tapStart(phone, "player=Anne&player=Bjorn")
	phone.Open(phone.Start("player=Eva&player=Liv&table=new"))
	game := question.Submit("#same-player", "").Location()
	phone.Open(game).Says(".totals", "Bjørn")
	question.Submit("#new-player", "").Want(http.StatusConflict)
	phone.Open(game).Says(".totals", "Bjørn")
	tapStart(phone.Guest(game), "player=Kari&player=Bjorn").Submit("#same-player", "").Follow().Says(".totals", "Bjørn")
	phone.Open("/players?table=1").Has(4, "#players a")
}

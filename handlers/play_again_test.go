package handlers_test

import (
	"testing"
	"time"

	"amerikaner/internal/testkit/apptest"
)

const aWeek = 7 * 24 * time.Hour

func TestOneTapAtHomeStartsOneGameWithTheSamePeopleAndRules(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	phone := app.Phone()
	last := phone.Start(four + "&target=50&deal-4=12/4/6")
	guest := phone.Guest(last)
	phone.Open("/").Has(0, "#again")
	playToTheEnd(phone, last)
	app.Wait(aWeek)
	away := app.TakeAway(phone.Member(last))

	home := phone.Open("/").Says("#again", "Anne, Bjørn, Kari and Ola", "12 cards each", "50").Has(1, ".primary")
	next := guest.Open("/").Submit("#again", "").Location()
	for name, to := range map[string]string{
		"a second phone":         home.Submit("#again", "").Location(),
		"a second tap":           home.Submit("#again", "").Location(),
		"the last game's button": phone.Post(last+"/rematch", nil).Location(),
		"a phone with no signal": away.Open("/").Submit("#again", "").Location(),
	} {
		if to != next {
			t.Errorf("%s leads to %s, want %s", name, to, next)
		}
	}
	away.Play(next, "0:6 1 2=2 3=1")
	away.ComeHome()
	guest.Open(next).Shows("6 6 2 1").Says(".totals", "44 to go")
	homeLists(t, phone, []string{next}, []string{last})
	phone.Open("/").Has(0, "#again")
}

func TestPlayAgainOnAnOldHomePagePassesTheGamesPlayedSince(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	phone := app.Phone()
	playToTheEnd(phone, phone.Start(four))
	stale := phone.Open("/")
	second := stale.Submit("#again", "").Location()
	playToTheEnd(phone, second)
	app.Wait(aWeek)
	third := stale.Submit("#again", "").Location()
	phone.Open(third).Shows("0 0 0 0")
	if fresh := phone.Post(second+"/again", nil).Location(); fresh != third {
		t.Errorf("a fresh page leads to %s, and the old one to %s", fresh, third)
	}
}

func TestAGameLeftUnfinishedLastWeekCanBeContinuedOrPlayedAgain(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	phone := app.Phone()
	left := phone.Start(four)
	phone.Play(left, "0:9 1 2=2 3=1")
	app.Wait(aWeek)
	home := phone.Open("/").Says(".lead", "Bjørn deals").Has(1, "#continue.primary").Has(1, ".primary")
	next := home.Submit("#again", "").Location()
	phone.Open(next).Shows("0 0 0 0")
	homeLists(t, phone, []string{next, left}, nil)
	phone.Open("/").Says(`.game-card[href="`+left+`"]`, "Bjørn deals")
	phone.Open(left).Says(".totals .deals", "Bjørn")
}

func TestPlayAgainIsNotOfferedWithARetiredPlayer(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	phone := app.Phone()
	playToTheEnd(phone, phone.Start(four))
	apptest.Must(t, app.Store.RetirePlayer(t.Context(), 1, 4, true))
	phone.Open("/").Has(0, "#again").Has(1, `.primary[href="/games/new"]`)
}

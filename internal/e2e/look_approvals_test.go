package e2e_test

import (
	"testing"
	"time"

	"amerikaner/internal/testkit/apptest"
)

func TestLookAtTheQuestionsAboutGamesThatHaveWaited(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	owner := app.Phone()
	game := owner.Start(four)
	guest := app.TakeAway(owner.Guest(game))
	owner.Play(game, wholeGame[:2]...)
	guest.Play(guest.Start(four), wholeGame[:3]...)
	app.Wait(40 * 24 * time.Hour)
	guest.Send()

	p := newPhoneAt(t, app.URL, app.URL)
	p.open(owner.Open(game+"/share").Attribute("#invite", "href")[len(app.URL):])
	p.tap("#join button")
	p.has(1, "#done")
	l := lookThrough(p)
	l.page("held-home", "/")
	l.page("held-guest", "/tables/1/questions")
	l.scrollAndTap("[value=yes]")
	l.scrollAndTap("#question button")
	l.says("h1", "Ett spill eller to?")
	l.scrollAndTap(".account summary")
	l.wholePage("held-twin")
	l.scrollAndTap("[value=yes]")
	l.scrollAndTap("#question button")
	l.has(0, "#question, #questions")
	owner.Open("/history").Has(1, "a.game-card")
}

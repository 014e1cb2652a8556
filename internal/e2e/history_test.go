package e2e_test

import (
	"fmt"
	"testing"

	"amerikaner/internal/testkit/apptest"
)

func TestAGameFromLastYearIsThreeTapsAway(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	p := newPhone(t, app.URL)
	app.SeedFor(p.plain, 200)
	p.open("/")
	p.inTaps(3, func() {
		p.tap("[href='/history']")
		p.tap("[href$='year=2025']")
		p.says("[aria-current]", "2025")
		p.until(`void scrollTo(0, 1e6) || document.readyState === "complete" && !document.querySelector("[rel=next]")`)
		p.has(33, "main h2") // an evening every eleventh day
		p.scrollAndTap(".game-card:last-of-type")
	})
	p.says("h1", "January 2025")
	p.has(0, "[action$=remove]")
	p.tap(".bar a")
	p.says("[aria-current]", "2025")
}

func TestGoingBackToALongHistoryReturnsToTheSamePlace(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	p := newPhone(t, app.URL)
	app.SeedFor(p.plain, 200)
	p.open("/history")
	p.until(`void scrollTo(0, 1e6) || document.querySelectorAll(".game-card").length > 100`)
	card := "[href='" + eval[string](p, `document.querySelectorAll(".game-card")[90].getAttribute("href")`) + "']"
	p.until("document.querySelector(" + quote(card) + ").scrollIntoView({block: 'center'}) || true")
	place := p.spot(card)
	isBack := func() {
		await(p, "the card to be where it was", spotOf(card), func(at point) bool { return at == place })
	}
	for _, goBack := range []func(){func() { p.tap(".bar a") }, func() { p.until("history.back() || true") }} {
		p.tap(card)
		p.seeSheet()
		p.until("scrollTo(0, 0) || true")
		goBack()
		isBack()
	}
	p.until("history.forward() || true")
	p.has(1, "#winner")
	p.until("history.back() || true")
	isBack()
}

func TestLookAtTheHistory(t *testing.T) {
	t.Parallel()
	for _, games := range []int{0, 1, 200} {
		t.Run(fmt.Sprint(games), func(t *testing.T) {
			t.Parallel()
			l := newLook(t)
			l.app.SeedFor(l.plain, games)
			pages := map[string]string{
				"home": "/", "history": "/history", "stats": "/stats", "pairs": "/stats/pairs", "records": "/stats/records", "players": "/players",
			}
			if games > 0 {
				pages["player"], pages["hands"] = "/players/1", "/hands?defender=Anne"
			}
			if games == 1 {
				pages["edit-player"], pages["no-match"] = "/players/1/edit", "/history?q=nothing"
				pages["no-hands"], pages["who"] = "/hands?bid=1", "/stats/versus?a=Per"
			}
			for name, path := range pages {
				l.page(fmt.Sprint(name, "-", games), path)
				if name == "pairs" || name == "records" {
					l.inTheDark(fmt.Sprint(name, "-", games))
				}
				l.sized(fmt.Sprint(name, "-", games), 1280, 720)
			}
			if games == 200 {
				game := l.plain.Start("player=Anne&player=Bjørn&player=Kari&player=Mormor")
				l.plain.Play(game, "0:9 1 2=2 3=1", "2:10 0 1=2 3=2")
				l.page("chances", game+"/end")
				l.page("own-chance", game+"/players/1")
				l.plain.Play(game, "1:9 3 0=2 2=1", "1:10 2 0=2 3=1", "3:9 1 0=2 2=2", "1:11 2 0=2 3=1", "3:10 0 1=2 2=1", "3:11 0 1=1 2=1", "3:9 2 0=1 1=1")
				l.plain.Open(game+"/end").Has(1, "#turn")
				l.page("luck", game+"/end")
			}
			if games == 1 {
				game := l.plain.Open("/").Attribute(".game-card", "href")
				l.page("recap", game+"/end")
				l.plain.Post(game+"/delete", nil)
				l.page("bin", "/tables/1/bin")
				l.page("empty-bin", "/tables/1/bin/empty")
			}
		})
	}
}

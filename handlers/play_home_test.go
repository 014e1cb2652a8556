package handlers_test

import (
	"net/http"
	"slices"
	"testing"
	"time"

	"amerikaner/internal/testkit/apptest"
)

func linksOn(page apptest.Page, selector string) []string {
	var links []string
	for _, link := range page.Find(selector).EachIter() {
		links = append(links, link.AttrOr("href", ""))
	}
	return links
}

func homeLists(t *testing.T, phone *apptest.Phone, playing, ended []string) {
	t.Helper()
	home := phone.Open("/")
	gotPlaying, gotEnded := linksOn(home, "a.playing"), linksOn(home, "a.game-card:not(.playing)")
	if !slices.Equal(gotPlaying, playing) || !slices.Equal(gotEnded, ended) {
		t.Errorf("home has %v in progress and %v ended, want %v and %v", gotPlaying, gotEnded, playing, ended)
	}
}

func TestHomeHasEveryGameInProgressAndThenTonights(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	phone := app.Phone()
	var playing, ended []string
	for i := range 25 {
		app.Wait(time.Minute)
		game := phone.Start(four + "&target=9&tie=shared")
		if i < 3 {
			playing = slices.Insert(playing, 0, game)
			continue
		}
		phone.Play(game, "0:9 1 2=2 3=1")
		ended = slices.Insert(ended, 0, game)
	}
	homeLists(t, phone, playing, ended)

	app.Wait(48 * time.Hour)
	homeLists(t, phone, playing, ended[:5])
	tonight := phone.Start(four + "&target=9&tie=shared")
	homeLists(t, phone, append([]string{tonight}, playing...), ended[:5])
	phone.Play(tonight, "0:9 1 2=2 3=1")
	homeLists(t, phone, playing, []string{tonight})
}

func TestHomeFollowsEveryWayThatAGameEndsOrGoesOn(t *testing.T) {
	t.Parallel()
	const wins, fails = "0:9 1 2=2 3=1", "0:9 1 2=4 3=4"
	app := apptest.New(t)
	phone := app.Phone()
	game := phone.Start(four + "&target=9&tie=shared")
	app.Wait(48 * time.Hour) // so that it is not among tonight's, which are scored anyway
	submit := func(page, form, fields string) func() {
		return func() { phone.Open(page).Submit(form, fields).Location() }
	}
	it := []string{game}
	for _, step := range []struct {
		name           string
		do             func()
		playing, ended []string
	}{
		{"win", func() { phone.Play(game, wins) }, nil, it},
		{"undo", submit(game, "[action$=remove]", ""), it, nil},
		{"restore", submit(game, "[action$=restore]", ""), nil, it},
		{"higher target", submit(game+"/house-rules", "#house-rules", "target=52"), it, nil},
		{"lower target", submit(game+"/house-rules", "#house-rules", "target=9&tie=shared"), nil, it},
		{"correction", submit(game+"/rounds/1", "#round", apptest.Round(fails)), it, nil},
		{"stop", submit(game+"/menu", "form:has([value=abandoned])", ""), nil, it},
		{"resume", submit(game+"/menu", "[action$=stop]", ""), it, nil},
		{"bin", submit(game+"/menu", "#delete", ""), nil, nil},
		{"bring back", submit("/tables/1/bin", ".game-card", ""), it, nil},
		{"push", func() { app.Outbox(phone, game).Play("2:9 3 0=2 1=1").Send().Want(http.StatusOK) }, nil, it},
		{"bin the result", submit(game+"/menu", "#delete", ""), nil, nil},
		{"bring the result back", submit("/tables/1/bin", ".game-card", ""), nil, it},
	} {
		t.Log(step.name)
		step.do()
		homeLists(t, phone, step.playing, step.ended)
	}

	phone.Start(four)
	app.Wait(48 * time.Hour)
	other := app.Phone()
	other.Upload(phone.Open("/export.json").Body).Submit("#confirm", "").Location()
	other.Open("/").Has(1, "a.playing").Has(2, "a.game-card")
}

func TestTheTableTabLeadsToTheShownTable(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Phone()
	leads := func(from, want string) {
		t.Helper()
		if got := phone.Get(from).Location(); got != want {
			t.Errorf("%s leads to %s, want %s", from, got, want)
		}
	}
	leads("/table", "/tables")
	phone.Start(four)
	phone.Open("/tables").Submit("#new-table", "name=Hytta").Location()
	leads("/table", "/tables/2")
	leads("/table?table=1", "/tables/1")
	phone.Get("/table?table=3").Want(http.StatusNotFound)
}

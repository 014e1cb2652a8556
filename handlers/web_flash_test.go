package handlers_test

import (
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"amerikaner/internal/testkit/apptest"
)

// plainToSee are the forms whose result is the page that they lead to. Every other must be confirmed.
var plainToSee = []string{
	"/language", "/games", "/games/:id/rematch", "/games/:id/again", "/join", "/recover", "/import",
	"/tournaments", "/tournaments/:tournament/draw", "/tournaments/:tournament/seating", "/tournaments/:tournament/end",
	"/tournaments/:tournament/resume", "/tournaments/:tournament/me", "/tournaments/:tournament/share", "/tournaments/:tournament/join/:secret",
	"/tables/:table/recovery", "/host/:secret/tables/:table",
	"/games/:id/rounds", "/games/:id/bid", "/games/:id/remove", "/games/:id/restore",
	"/games/:id/push", "/games/:id/fix", "/games/:id/lineup", "/games/:id/stop", "/games/:id/totals", "/copy",
}

func TestEveryFormThatLeavesNoTraceIsConfirmedOnce(t *testing.T) {
	t.Parallel()
	for _, route := range routesFor(t, http.MethodPost) {
		t.Run(route, func(t *testing.T) {
			t.Parallel()
			s := newScene(t)
			address, fields := s.address(route, s.tonight), s.fields(route, s.tonight)
			s.owner.Open(s.tonight)
			var said []string
			for range 2 { // a double tap shows the second answer
				answer := s.owner.Post(address, fields)
				for answer.Status == http.StatusSeeOther {
					answer = s.owner.Get(answer.Location())
				}
				said = append(said, answer.Words("#done[role=status]"))
			}
			if (said[0] == "") != slices.Contains(plainToSee, route) || said[0] != said[1] {
				t.Errorf("it says %q", said)
			}
		})
	}
}

func TestAConfirmationWaitsForItsOwnPage(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	phone := app.Phone()
	game := phone.Start(four)
	for _, byScript := range []string{"true", ""} {
		form := phone.Open(game + "/house-rules")
		phone.Header.Set("HX-Request", byScript)
		if to := form.Submit("#house-rules", "target=100").Location(); to != game {
			t.Fatalf("it leads to %s", to)
		}
		for _, other := range []string{"/", "/rules", "/sw.js", game + "/menu"} {
			phone.Open(other).Has(0, "#done")
		}
		head(t, phone.Client, app.URL+game+"/events")
		phone.Send(http.MethodHead, game, "", nil)
		if byScript == "" {
			phone.Header.Set("HX-Request", "true")
			phone.Open(game).Has(0, "#done") // another tab keeps itself up to date
			phone.Header.Del("HX-Request")
		}
		phone.Open(game).Says("#notices #done", "house rules")
		phone.Open(game).Has(0, "#done")
	}
}

func TestAnImportSaysHowManyGames(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	file := app.Seed(3).Open("/export.json").Body
	phone := app.Phone()
	phone.Header.Set("Accept-Language", "nb")
	first, second := phone.Upload(file), phone.Upload(file)
	first.Submit("#confirm", "").Follow().Says("#done", "3 spill er importert.")
	second.Submit("#confirm", "").Follow().Says("#done", "Ingenting ble importert")
}

func TestASpoiltConfirmationSaysNothing(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	phone := app.Phone()
	phone.Start(four)
	cookie, err := http.ParseSetCookie(phone.Post("/tables/1/choose", nil).Header.Get("Set-Cookie"))
	apptest.Must(t, err)
	if cookie.MaxAge < 1 || cookie.MaxAge > 60 {
		t.Errorf("it lasts %d s", cookie.MaxAge)
	}
	server, err := url.Parse(app.URL)
	apptest.Must(t, err)
	page := cookie.Value[strings.LastIndex(cookie.Value, "."):]
	for _, value := range []string{"", "x", "<b>hello.1" + page, "games_imported.<b>" + page, "games_imported.-1" + page} {
		cookie.Value = value
		phone.Client.Jar.SetCookies(server, []*http.Cookie{cookie})
		phone.Open("/").Has(0, "#done")
	}
}

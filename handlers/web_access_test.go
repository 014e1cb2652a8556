package handlers_test

import (
	"net/http"
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"amerikaner/internal/testkit/apptest"
)

// secretTable is a table whose names must reach no outsider.
type secretTable struct {
	owner                             *apptest.Phone
	game, table, invite, watch, board string
}

func (s *secretTable) readLinks() {
	share := s.owner.Open(s.game + "/share")
	s.invite, _, _ = strings.Cut(path.Base(share.Attribute("#invite", "href")), "?")
	s.board = path.Base(share.Attribute("#board", "href"))
	s.watch = path.Base(share.Attribute("#watch", "href"))
	s.table = s.owner.Get("/table").Location()
}

// everything is all that the owner can see, as far as a request could change it.
func (s *secretTable) everything() string {
	return s.owner.Open(s.game+"/export.json").Body + s.owner.Open(s.game).Words("main") +
		s.owner.Open(s.game+"/share").Body + s.owner.Open(s.table).Body + s.owner.Open("/").Body + s.owner.Open("/seasons/1/games").Body
}

// TestEveryRouteKeepsOutsidersOut walks the router, so that a new route is covered without being listed.
func TestEveryRouteKeepsOutsidersOut(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	// Each outsider has its own address, since together they try more wrong links than one may.
	app.Handler.Router.IPExtractor = func(r *http.Request) string { return r.Header.Get("Who") }
	s := secretTable{owner: app.Phone()}
	cup := s.owner.StartTournament(apptest.People(6), "name=Hemmelig+cup")
	s.owner.FinishHeat(cup, apptest.ByAlphabet)
	s.owner.Open(cup).Submit("#end", "").Location()
	app.Wait(time.Hour)
	s.game = s.owner.Start("player=Hemmelig&player=Skjult&player=Kari&player=Ola")
	s.owner.Play(s.game, "0:9 1 2=2 3=1")
	s.owner.Open("/seasons/new").Submit("#season", "name=Hemmelig+sesong&from=2026-01-01").Location()
	s.readLinks()
	oldInvite, oldWatch, oldBoard := s.invite, s.watch, s.board

	removed := s.owner.Member(s.game)
	removed.Open(s.game)
	s.owner.Open(s.owner.Open(s.table).Attribute("#phones a:last-child", "href")).Submit("#confirm", "").Follow()
	s.readLinks()
	oldKey, key, server := makeKey(s.owner), path.Base(makeKey(s.owner)), app.Store.ServerLinks()
	neighbour := app.Phone()
	neighbour.Start(four)

	_, fields := s.owner.Open(s.game).Form("#round", apptest.Round("0:9 1 2=2 3=1")+
		"&name=Inn&table=Inn&phone=Inn&seat=0&player=1&into=2&change=rename&stop=finished&version=1&link=watch&retired=true"+
		"&counts=false&game="+path.Base(s.game))
	// What each link does lead to is tested below, and in table_host_test.go.
	ownRoutes := map[string]string{"a watcher": "/watch/", "a TV": "/tv/", "the host": "/host/", "someone with the start link": "/start/"}
	before := s.everything()
	for who, outsider := range map[string]struct {
		phone  *apptest.Phone
		secret string
	}{
		"a stranger":                  {app.Phone(), "ABCDEFGHIJKLMNOPQRSTUVWXYZ"},
		"a phone at another table":    {neighbour, "x"},
		"a watcher":                   {app.Phone(), s.watch},
		"a TV":                        {app.Phone(), s.board},
		"a replaced board":            {app.Phone(), oldBoard},
		"a removed phone":             {removed, oldInvite},
		"someone with the start link": {app.Phone(), server.Start},
		"the host":                    {app.Phone(), server.Host},
		"a replaced key":              {app.Phone(), path.Base(oldKey)},
		"a replaced link":             {app.Phone(), oldWatch},
	} {
		outsider.phone.Header.Set("Who", who)
		fill := strings.NewReplacer(":id", path.Base(s.game), ":table", path.Base(s.table), ":secret", outsider.secret,
			":tournament", path.Base(cup), ":upload", "x", ":position", "1", ":seat", "0", ":phone", "1", ":player", "1", ":season", "1", ":version/*", "x/y")
		for _, route := range app.Handler.Router.Routes() {
			target := fill.Replace(route.Path)
			if strings.Contains(target, ":") {
				t.Fatalf("teach this test the parameters of %s", route.Path)
			}
			if own := ownRoutes[who]; own != "" && strings.HasPrefix(target, own) {
				continue
			}
			page := outsider.phone.Send(route.Method, target, "application/x-www-form-urlencoded", strings.NewReader(fields.Encode()))
			if target != route.Path && page.Status != http.StatusNotFound {
				t.Errorf("%s: %s %s answers %d", who, route.Method, route.Path, page.Status)
			}
			for _, secret := range []string{"Hemmelig", s.invite, s.watch, s.board, key, server.Start, server.Host} {
				if secret != outsider.secret && strings.Contains(page.Body, secret) {
					t.Errorf("%s: %s %s shows %s", who, route.Method, route.Path, secret)
				}
			}
		}
	}
	if s.everything() != before {
		t.Error("an outsider changed something")
	}
	for link, others := range map[string][]string{"/watch/" + s.watch: {s.board, "sesong"}, "/tv/" + s.board: {s.watch}} {
		board := app.Phone().Open(link).Shows("9 9 2 1").Has(0, "form, a")
		for _, secret := range append(others, path.Base(s.game), s.invite) {
			if strings.Contains(board.Body, secret) {
				t.Errorf("%s gives away %s", link, secret)
			}
		}
	}
}

func TestNoReadOnlyLinkTakesAForm(t *testing.T) {
	t.Parallel()
	for _, route := range routesFor(t, http.MethodPost) {
		if strings.HasPrefix(route, "/watch/") || strings.HasPrefix(route, "/tv/") {
			t.Errorf("a read-only link can post to %s", route)
		}
	}
}

func TestAnotherTablesIDsDoNotWorkInOnesOwnForms(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	owner, neighbour := app.Phone(), app.Phone()
	game, own := owner.Start(four), neighbour.Start(four)
	neighbour.Open(own+"/seats").Submit("#seats", "change=rename&seat=0&player=1&name=Inn").Want(http.StatusNotFound)
	neighbour.Post("/tables/2/phones/1/remove", nil).Want(http.StatusNotFound)
	neighbour.Open("/games/new").Submit("#new-game", four+"&id="+path.Base(game)).Want(http.StatusConflict)
	owner.Open(game).Says(".totals bdi", "Anne Bjørn Kari Ola")
}

func TestWrongLinksAreLimitedButRightOnesNever(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	invite := phone.Open(game+"/share").Attribute("#invite", "href")
	var statuses []int
	for range 110 {
		phone.Header.Set("X-Forwarded-For", "192.0.2."+strings.Repeat("1", 1+len(statuses)%3)) // not from a trusted proxy
		statuses = append(statuses, phone.Get("/join/wrong").Status)
	}
	if limited := slices.Index(statuses, http.StatusTooManyRequests); limited < 100 || statuses[0] != http.StatusNotFound {
		t.Errorf("the first 429 was answer %d", limited)
	}
	for _, wrong := range []string{"/start/wrong", "/host/wrong", "/host/wrong/backup.db"} {
		phone.Get(wrong).Want(http.StatusTooManyRequests)
	}
	phone.Open("/recover").Submit("#paste-link", "link=wrong").Want(http.StatusTooManyRequests)
	phone.Open(invite)
}

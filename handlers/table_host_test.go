package handlers_test

import (
	"maps"
	"net/http"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"amerikaner/db"
	"amerikaner/internal/health"
	"amerikaner/internal/testkit/apptest"
)

func hostsPage(app *apptest.App) apptest.Page {
	return app.Phone().Open("/host/" + app.Store.ServerLinks().Host)
}

func countTables(t *testing.T, app *apptest.App) int {
	all, err := app.Store.AllTables(t.Context())
	apptest.Must(t, err)
	return len(all)
}

func TestOnAClosedServerNoFormGivesAStrangerOrAGuestATable(t *testing.T) {
	t.Parallel()
	for _, route := range routesFor(t, http.MethodPost) {
		if strings.HasPrefix(route, "/start/") || strings.Contains(route, "/join/") {
			continue // they have a link that lets them in
		}
		t.Run(route, func(t *testing.T) {
			t.Parallel()
			s := newScene(t)
			s.app.Handler.Options.Closed = true
			address, fields := s.address(route, s.tonight), s.fields(route, s.tonight)
			for _, phone := range []*apptest.Phone{s.app.Phone(), s.guest} {
				for _, table := range []string{"", "new"} {
					sent := url.Values{}
					maps.Copy(sent, fields)
					sent.Set("table", table)
					phone.Post(address, sent)
				}
			}
			if count := countTables(t, s.app); count != 1 {
				t.Errorf("there are %d tables", count)
			}
		})
	}
}

func TestAStrangerIsToldWhyAndTheStartLinkLetsThemIn(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	app.Handler.Options.Closed = true
	phone := app.Phone()
	phone.Open("/").Has(0, "#new-game").Has(1, "#played-before").Says("#closed", "start link")
	phone.Open("/rules/calculator")
	newGame := phone.Open("/games/new").Says(".notice", "start link")
	for _, refused := range []apptest.Page{
		newGame.Submit("#new-game", four),
		phone.Open("/import").Submit("#import", "text=A%3BB%0A7%3B4"),
		phone.Open("/results/new").Submit("#old-result", "date=2020-01-01&player=Anne&total=52&player=Liv&total=3"),
		phone.Post("/tables", nil),
	} {
		refused.Want(http.StatusForbidden).Says(".alert", "start link")
	}
	away := app.TakeAway(phone)
	waiting := path.Base(away.Start(four))
	if why := away.Send().Refused[waiting]; !strings.Contains(why, "start link") {
		t.Errorf("a game from a phone with no signal is refused with %q", why)
	}

	link := hostsPage(app).Attribute("#start", "href")
	start := phone.Open("/join").Submit("#paste-link", "link="+url.QueryEscape(link)).Follow()
	if countTables(t, app) != 0 {
		t.Fatal("a table was made before anyone asked for one")
	}
	start.Submit("#join", "table=Hansen").Follow().Says("h1", "Hansen")
	game := newGame.Submit("#new-game", four).Location()
	if len(away.Send().Arrived) != 1 || countTables(t, app) != 1 {
		t.Error("the form and the game from before did not both come to the new table")
	}

	phone.Open(link).Says("#own-table", "Go to Hansen")
	phone.Guest(game).Open("/tables").Has(0, "#new-table")
	phone.Member(game).Open("/tables").Submit("#new-table", "name=Hytta").Follow().Says("h1", "Hytta")
}

func TestTheHostReplacesTheStartLinkOnceAndARestoreLeavesItSo(t *testing.T) {
	t.Parallel()
	f := newFamily(t)
	page := hostsPage(f.app)
	old := strings.TrimPrefix(page.Attribute("#start", "href"), f.app.URL)
	link := strings.TrimPrefix(page.Submit("#replace-start", "").Follow().Attribute("#start", "href"), f.app.URL)
	page.Submit("#replace-start", "").Location()
	f.restoreTo(f.app.Dir)
	f.linksWork(map[string]string{"old start": old}, false)
	f.linksWork(map[string]string{"new start": link}, true)
}

func TestTheHostSeesTablesAndProblemsButNoGames(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	phone := app.Phone()
	phone.Open("/tables").Submit("#new-table", "name=<b>Hansen").Location()
	playToTheEnd(phone, phone.Start(four))
	app.Handler.Options.Health = func() health.Report {
		return health.Report{
			Version: "v9.1", FreeDisk: 2_500_000_000,
			Backups:     []health.Backup{{Folder: "here", LastGood: app.Now()}, {Folder: "stick", Problem: "the stick is missing"}},
			Certificate: &health.Certificate{Name: "kort.test", Expires: app.Now().Add(48 * time.Hour), Problem: "the renewal failed"},
		}
	}
	page := hostsPage(app).Says(".hosted", "<b>Hansen", "1 game", "kB", "14 March 2026")
	page.Says("#server", "v9.1", "2.5 GB", "16 March 2026", "None yet").Says(".alert", "the stick is missing", "the renewal failed")
	if body := page.Body; strings.Contains(body, "Anne") || strings.Contains(body, "/games/") || strings.Contains(body, "/join/") {
		t.Error("the page shows more of the table than its name")
	}
}

func TestTheHostsWayInIsToldToTheTable(t *testing.T) {
	t.Parallel()
	f := newFamily(t)
	f.anne.Open("/tables/1").Has(0, "#opened-by-host")
	invite := hostsPage(f.app).Submit(".hosted form", "").Attribute("#invite", "href")
	found := joinBy(f.app, invite)
	found.Open(f.game+"/share").Has(1, "#invite")
	found.Open("/tables/1/phones").Submit("#confirm", "").Follow().Has(0, "#review-phones")
	f.anne.Open("/").Says("#review-phones", "Whoever runs the server has given someone a link")
	f.anne.Open("/tables/1").Has(1, "#opened-by-host")
}

func TestTheHostsDownloadIsABackupThatOpens(t *testing.T) {
	t.Parallel()
	f := newFamily(t)
	f.anne.Play(f.game, "0:9 1 2=2 3=1")
	download, dir := f.app.Phone().Open(hostsPage(f.app).Attribute("#backup", "href")), t.TempDir()
	apptest.Must(t, os.WriteFile(filepath.Join(dir, db.FileName), []byte(download.Body), 0o600))
	f.startIn(dir)
	f.anne.Open(f.game).Shows("9 9 2 1")
}

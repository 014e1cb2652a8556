package handlers_test

import (
	"mime"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"strings"
	"testing"

	"amerikaner/internal/limits"
	"amerikaner/internal/testkit/apptest"
)

// TestNamesStayTextOnEveryPage walks the router with names that would show as an element, or break a header, if they did not.
func TestNamesStayTextOnEveryPage(t *testing.T) {
	t.Parallel()
	const markup = `"'><x-x onload=1>`
	names := []string{markup, "</script></textarea>{{7*7}}%s%!", "Љиљана 李雷 👩‍👩‍👧", "محمد\r\nSet-Cookie: a=b"}
	app := apptest.New(t)
	phone := app.Phone()
	finished := phone.Start(url.Values{"player": names}.Encode())
	phone.Open(finished+"/adjust").Submit("#round", url.Values{"points-0": {"1"}, "note": {markup}}.Encode()).Location()
	playToTheEnd(phone, finished)
	phone.Open(finished+"/details").Submit("#details", url.Values{"first_dealer": {"1"}, "date": {"2026-03-14"}, "note": {markup}}.Encode()).Location()
	phone.Open("/tables/1").Submit("#names", url.Values{"table": {markup}, "phone": {markup}}.Encode()).Location()
	playing := phone.Open(finished).Submit("[action$=rematch]", "").Location()
	late := app.Outbox(phone, playing).Play("1:7 0 2=2 3=1")
	phone.Play(playing, "0:9 1 2=2 3=1")
	phone.Open(playing+"/house-rules").Submit("#house-rules", "min_bid=8").Location()
	late.Send()
	_, fixQuery, _ := strings.Cut(phone.Open(playing+"/compare").Attribute("a.cause", "href"), "?")
	queries := map[string]string{"fix": fixQuery, "unfinished": "contract=0:9&rival=r1"}
	phone.Open(playing).Says("#sheet thead", names[0], names[1], names[2], "محمد Set-Cookie: a=b")
	upload := phone.Upload(phone.Open(finished+"/export.csv").Body).Attribute("#preview", "href")

	phone.Open("/seasons/new").Submit("#season", url.Values{"name": {markup}, "from": {"2026-03-01"}}.Encode()).Location()

	cup := phone.StartTournament(append(apptest.People(2), names...), "name="+url.QueryEscape(markup))
	phone.FinishWith(phone.HeatsGames(cup)[0], apptest.ByAlphabet)

	plainFileName := regexp.MustCompile(`^[a-z0-9.-]+$`)
	for _, game := range []string{finished, playing} {
		fill := strings.NewReplacer(":id", path.Base(game), ":table", "1", ":position", "1", ":seat", "0", ":phone", "1", ":player", "1",
			"/tournaments/:tournament/join/:secret", strings.TrimPrefix(phone.Open(cup+"/share").Attribute("#guest", "href"), app.URL),
			":tournament", path.Base(cup),
			"/start/:secret", "/start/"+app.Store.ServerLinks().Start, "/host/:secret", "/host/"+app.Store.ServerLinks().Host,
			":season", "1", "/tv/:secret", strings.TrimPrefix(phone.Open("/tables/1").Attribute("#board", "href"), app.URL),
			"/watch/:secret", strings.TrimPrefix(phone.Open(game+"/share").Attribute("#watch", "href"), app.URL),
			"/join/:secret", strings.TrimPrefix(phone.Open("/tables/1").Attribute("#invite", "href"), app.URL), "/import/:upload", upload)
		for _, route := range app.Handler.Router.Routes() {
			if route.Method != http.MethodGet || strings.HasSuffix(route.Path, "/events") || strings.HasPrefix(route.Path, "/static/") {
				continue
			}
			page := phone.Get(fill.Replace(route.Path) + "?into=2&" + queries[path.Base(route.Path)] + "&q=" + url.QueryEscape(markup))
			nothingToCompare := game == finished && (path.Base(route.Path) == "compare" || path.Base(route.Path) == "fix")
			// One leads on, and the other refuses a player who has games.
			neverOK := route.Path == "/table" || route.Path == "/players/:player/delete"
			if page.Status != http.StatusOK && !nothingToCompare && !neverOK {
				t.Errorf("%s answers %d", route.Path, page.Status)
			}
			if _, params, err := mime.ParseMediaType(page.Header.Get("Content-Disposition")); err == nil {
				if !plainFileName.MatchString(params["filename"]) {
					t.Errorf("%s is called %q", route.Path, params["filename"])
				}
			} else if page.Find("x-x, [onload]").Length() > 0 || strings.Contains(page.Body, "(MISSING)") || strings.Contains(page.Body, "(NOVERB)") {
				t.Errorf("%s lets a name be more than text", route.Path)
			}
		}
	}
}

func TestLimitsAreRefusedByName(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Phone()
	phone.Start("player=B&player=" + strings.Repeat("🃏", limits.Name))
	full := phone.Upload(`{"format": "amerikaner", "version": 1, "games": [{"players": ["A", "B"], "rounds": [{"kind": "redeal"}`+
		strings.Repeat(`,{"kind": "redeal"}`, limits.Rows-1)+`]}]}`).Submit("#confirm", "").Location()
	phone.Open(full).Submit("#round", "contract=redeal").Want(http.StatusUnprocessableEntity).Says(".alert", "at most 1000 rows")
	form := phone.Open(full + "/adjust")
	form.Submit("#round", "points-0=10001&note=x").Want(http.StatusUnprocessableEntity).Says(".alert", "from −10000 to 10000")
	form.Submit("#round", "points-0=1&note="+strings.Repeat("å", limits.Note+1)).Want(http.StatusUnprocessableEntity).Says(".alert", "at most 500 characters")
}

func TestNewTablesAreLimitedButPlayIsNot(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	family := app.Phone()
	game := family.Start(four)
	start := url.Values{"player": {"A", "B"}}
	made := 1
	for made < 2*limits.NewTables && family.Post("/tables", url.Values{"name": {"Hytta"}}).Status != http.StatusTooManyRequests {
		made++
	}
	if made < limits.NewTables || made == 2*limits.NewTables {
		t.Errorf("limited after %d tables", made)
	}
	app.Phone().Post("/games", start).Want(http.StatusTooManyRequests).Has(2, "[type=hidden][name=player]")
	guest := family.Member(game)
	guest.Play(guest.Start(four), "0:9 1 2=2 3=1")
}

package handlers_test

import (
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"amerikaner/internal/testkit/apptest"
)

// scene is a table with something for every route to act on. Its phones are 1, the owner's; 2, another member's;
// and 3, a guest's. Players 1 to 4 play, the spare one is only in the binned game,
// and the idle one only in its log.
type scene struct {
	t                    *testing.T
	app                  *apptest.App
	owner, guest         *apptest.Phone
	old, tonight, binned string
	upload, spare, idle  string
	// cup is a tournament whose first heat has not begun.
	cup      string
	snapshot apptest.Snapshot
}

var playedScene apptest.Once[scene]

// newScene gives a test its own copy of the scene.
func newScene(t *testing.T) scene {
	s := playedScene.Get(func() scene { return playScene(t) })
	s.t, s.app = t, s.snapshot.Start(t)
	s.owner, s.guest = s.owner.At(s.app), s.guest.At(s.app)
	s.upload = s.owner.Upload("A;B;C;D\n9;9;2;1").Attribute("#preview", "href")
	return s
}

func playScene(t *testing.T) scene {
	s := scene{t: t, app: apptest.New(t)}
	s.owner = s.app.Phone()
	begin := func() string {
		game := s.owner.Start(four)
		s.owner.Play(game, "0:9 1 2=2 3=1", "2:8 3 0=2 1=1")
		s.owner.Open(game+"/rounds/1").Submit("#round", apptest.Round("0:10 1 2=2 3=1")).Location()
		return game
	}
	s.old = begin()
	s.app.Wait(10 * 24 * time.Hour)
	s.tonight = begin()
	s.owner.Member(s.tonight)
	s.guest = s.owner.Guest(s.tonight)
	s.binned = s.owner.Start("player=Eva&player=Pål")
	s.owner.Open(s.binned+"/seats").Submit("#seats", "change=replace&name=Eva&name=Per").Location()
	s.owner.Post(s.binned+"/delete", nil).Location()
	s.owner.Open("/players/4/edit").Submit("#rename", "name=Olav").Location()
	s.spare = s.owner.Open("/players").Attribute("#players a:contains(Eva)", "href")
	s.idle = s.owner.Open("/players").Attribute("#players a:contains(Pål)", "href")
	s.owner.Open("/seasons/new").Submit("#season", "name=Våren&from=2026-03-01&ranking=wins").Follow()
	s.cup = s.owner.StartTournament([]string{"Cato", "Dina", "Finn", "Gro", "Hans", "Ida"}, "name=Cupen")
	s.snapshot = s.app.Snapshot()
	return s
}

// address fills in a route for one of the scene's games.
func (s scene) address(route, game string) string {
	for prefix, link := range map[string]string{"/watch/:secret": "#watch", "/tv/:secret": "#board", "/join/:secret": "#guest"} {
		if rest, found := strings.CutPrefix(route, prefix); found {
			shared, err := url.Parse(s.owner.Open(game+"/share").Attribute(link, "href"))
			apptest.Must(s.t, err)
			route = shared.Path + rest
		}
	}
	if route == "/tournaments/:tournament/join/:secret" {
		return strings.TrimPrefix(s.owner.Open(s.cup+"/share").Attribute("#guest", "href"), s.owner.Base)
	}
	server := s.app.Store.ServerLinks()
	filled := strings.NewReplacer("/start/:secret", "/start/"+server.Start, "/host/:secret", "/host/"+server.Host,
		"/tournaments/:tournament", s.cup, "/games/:id", game, ":season", "1", "/import/:upload", s.upload,
		":table", "1", ":position", "1", ":seat", "0", ":phone", "2", "/players/:player/delete", s.idle+"/delete", "/players/:player", s.spare,
		":version/*", "x/y").Replace(route)
	if strings.Contains(filled, ":") {
		s.t.Fatalf("teach the scene the parameters of %s", route)
	}
	return filled
}

// fields is a form that a POST route takes, as the owner's pages have it.
func (s scene) fields(route, game string) url.Values {
	round := apptest.Round("1:9 2 0=2 3=1")
	forms := map[string][3]string{ // the page, the form on it, and what is typed
		"/language":                            {"/tables/1", "[action='/language']", "lang=nb"},
		"/games":                               {"/games/new", "#new-game", four},
		"/games/:id/rounds":                    {game, "#round", round},
		"/games/:id/bid":                       {game, "#round", "contract=1:9"},
		"/games/:id/remove":                    {game, "[action$=remove]"},
		"/games/:id/restore":                   {game + "/changes", "[action$=restore]"},
		"/games/:id/undo-rename":               {game + "/changes", "[action$=undo-rename]"},
		"/games/:id/seats":                     {game + "/seats", "#seats", "change=replace&name=Liv&name=Bjørn&name=Kari&name=Olav"},
		"/games/:id/lineup":                    {game + "/lineup", "#lineup", "seated=0&seated=1&seated=2&seated=3&seated=%2BLiv&start-%2BLiv=4"},
		"/games/:id/details":                   {game + "/details", "#details", "first_dealer=2&date=2026-03-24&note=Hytta"},
		"/games/:id/house-rules":               {game + "/house-rules", "#house-rules", "target=100"},
		"/games/:id/stop":                      {game + "/menu", "form:has([value=finished])"},
		"/games/:id/share":                     {game + "/share", "#replace-watch"},
		"/games/:id/delete":                    {game + "/menu", "#delete"},
		"/games/:id/totals":                    {game + "/totals", "#final-totals", "total-Anne=9&total-Bjørn=8&total-Kari=7&total-Ola=6&total-Olav=6&total-Liv=5"},
		"/games/:id/move":                      {game + "/move", "#move", "to=new"},
		"/tables":                              {"/tables", "#new-table", "name=Hytta"},
		"/tables/:table":                       {"/tables/1", "#names", "phone=Mormor"},
		"/tables/:table/choose":                {"/tables", "[action$=choose]"},
		"/tables/:table/invite":                {"/tables/1", "#replace-invite"},
		"/tables/:table/phones":                {"/tables/1/phones", "#confirm"},
		"/tables/:table/phones/:phone/remove":  {"/tables/1/phones/2/remove", "#confirm"},
		"/tables/:table/phones/:phone/promote": {"/tables/1", ".promote"},
		"/tables/:table/delete":                {"/tables/1/delete", "#confirm"},
		"/tables/:table/recovery":              {"/tables/1/recovery", "#recovery"},
		"/start/:secret":                       {s.address("/start/:secret", game), "#join", "table=Hytta"},
		"/host/:secret/start-link":             {s.address("/host/:secret", game), "#replace-start"},
		"/host/:secret/tables/:table":          {s.address("/host/:secret", game), ".hosted form"},
		"/tables/:table/bin":                   {"/tables/1/bin", ".game-card"},
		"/tables/:table/bin/empty":             {"/tables/1/bin/empty", "#confirm"},
		"/import":                              {"/import", "#import", "text=A%3BB%0A7%3B4"},
		"/import/:upload":                      {s.upload, "#confirm"},
		"/results":                             {"/results/new", "#old-result", "date=2020-01-01&player=Anne&total=52&player=Liv&total=3"},
		"/seasons":                             {"/seasons/new", "#season", "name=Påsken&from=2026-03-20&to=2026-04-06&ranking=points"},
		"/seasons/:season/edit":                {"/seasons/1/edit", "#season", "name=Vinteren"},
		"/seasons/:season/delete":              {"/seasons/1/delete", "#confirm"},
		"/seasons/:season/games":               {"/seasons/1/games", ".in-season form"},
		"/players/:player/edit":                {s.spare + "/merge?into=1", "#confirm"},
		"/players/:player/delete":              {s.idle + "/delete", "#confirm"},
	}
	if route == "/tables/:table/recovery/decline" {
		return nil
	}
	if strings.HasPrefix(route, "/join") || route == "/recover" {
		link := s.address("/join/:secret", game)
		forms["/join"] = [3]string{"/join", "#paste-link", "link=" + link}
		forms["/recover"] = [3]string{"/recover", "#paste-link", "link=" + link}
		forms["/join/:secret"] = [3]string{link, "#join", "name=Liv"}
	}
	if route == "/games/:id/rematch" || route == "/games/:id/again" {
		s.owner.Open(game+"/menu").Submit("form:has([value=finished])", "").Location()
		return nil
	}
	if route == "/tables/:table/questions" {
		away := s.app.TakeAway(s.guest)
		away.Play(away.Start("player=Anne&player=Bjørn&player=Kari&player=Olav"), "0:10 1 2=2 3=1")
		away.Send()
		forms[route] = [3]string{"/tables/1/questions", "#question", "answer=no"}
	}
	if route == "/tables/:table/damaged" {
		s.app.Damage(s.old, "r2", `"bid":8`, `"bid"?8`)
		s.owner.Open("/history")
		_, fields := s.owner.Open("/tables/1/damaged").Form("main form", "")
		return fields
	}
	if route == "/copy" {
		away := s.app.TakeAway(s.guest)
		away.Play(s.tonight, "1:9 2 0=2 3=1")
		return away.Request()
	}
	if fields, merges := s.mergeFields(route, game); merges {
		return fields
	}
	if action, found := strings.CutPrefix(route, "/tournaments"); found {
		return s.tournamentFields(path.Base(action))
	}
	form, known := forms[route]
	if !known {
		s.t.Fatalf("teach the scene a form for %s", route)
	}
	_, fields := s.owner.Open(form[0]).Form(form[1], form[2])
	return fields
}

// tournamentFields is fields for the routes of a tournament, by their last part. It first plays as far as the form needs.
func (s scene) tournamentFields(action string) url.Values {
	if slices.Contains([]string{"draw", "end", "resume"}, action) {
		s.owner.FinishHeat(s.cup, apptest.ByAlphabet)
	}
	if action == "resume" {
		s.owner.Open(s.cup).Submit("#end", "").Location()
	}
	form, known := map[string][3]string{
		".":       {"/tournaments/new", "#tournament", "names=A,B,C,D,E,F"},
		"draw":    {s.cup, "#draw"},
		"end":     {s.cup, "#end"},
		"resume":  {s.cup, "#resume"},
		"seating": {s.cup + "/seating", "#draw-again"},
		"share":   {s.cup + "/share", "#code-on-tv"},
		"swap":    {s.cup + "/seating", "#swap", "one=Cato&other=Dina"},
		"edit":    {s.cup + "/edit", "#tournament", "name=Påskecupen"},
		"delete":  {s.cup + "/delete", "#confirm"},
		"me":      {s.cup + "/me", "#me", "name=Gro"},
		":secret": {s.cup + "/me", "#me", "name=Gro"},
	}[action]
	if !known {
		s.t.Fatalf("teach the scene a tournament's form for %s", action)
	}
	_, fields := s.owner.Open(form[0]).Form(form[1], form[2])
	return fields
}

// mergeFields is fields for the routes of the merge. For a choice, it first pushes a round that new rules refuse.
func (s scene) mergeFields(route, game string) (fields url.Values, merges bool) {
	action := path.Base(route)
	if !slices.Contains([]string{"push", "compare", "fix"}, action) {
		return nil, false
	}
	outbox := s.app.Outbox(s.owner, game).Play("1:7 2 0=2 3=1")
	outbox.Fields.Set("clock", "0")
	if action == "push" {
		return outbox.Fields, true
	}
	s.owner.Open(game+"/house-rules").Submit("#house-rules", "min_bid=8").Location()
	outbox.Send()
	asked := s.owner.Open(game + "/compare")
	_, fields = asked.Form("#comparison", asked.Choice(""))
	if action == "fix" {
		_, fields = s.owner.Open(asked.Attribute("a.cause", "href")).Form("#round", apptest.Round("1:8 2 0=2 3=1"))
	}
	return fields, true
}

// state is all that a form can change, as the owner sees it.
func (s scene) state() string {
	state := s.owner.Get("/export.json?table=1").Body
	for _, page := range []string{s.tonight, s.tonight + "/share", s.tonight + "/changes", "/tables/1", "/tables/1/bin", "/players", "/tables", "/seasons", "/seasons/1/games", "/tournaments", s.cup} {
		shown := s.owner.Get(page)
		shown.Find("#done").Remove()
		state += shown.Words("main")
	}
	return state
}

func routesFor(t *testing.T, method string) []string {
	var paths []string
	for _, route := range apptest.New(t).Handler.Router.Routes() {
		if route.Method == method {
			paths = append(paths, route.Path)
		}
	}
	slices.Sort(paths)
	return paths
}

// head makes a GET and leaves its body unread, since a stream has no end.
func head(t *testing.T, client *http.Client, address string) (status int, cookies []*http.Cookie) {
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, address, nil)
	apptest.Must(t, err)
	answer, err := client.Do(request)
	apptest.Must(t, err)
	apptest.Must(t, answer.Body.Close())
	return answer.StatusCode, answer.Cookies()
}

func TestEveryFormSentTwiceGivesItsFirstAnswerAndChangesNothingMore(t *testing.T) {
	t.Parallel()
	for _, route := range routesFor(t, http.MethodPost) {
		t.Run(route, func(t *testing.T) {
			t.Parallel()
			s := newScene(t)
			address, fields := s.address(route, s.tonight), s.fields(route, s.tonight)
			first := s.owner.Post(address, fields)
			state := s.state()
			second := s.owner.Post(address, fields)
			if first.Status >= http.StatusBadRequest {
				t.Fatalf("the first answer is %d: %s", first.Status, first.Words(".alert"))
			}
			if second.Status != first.Status || second.Header.Get("Location") != first.Header.Get("Location") {
				t.Errorf("the answers are %d %q and %d %q", first.Status, first.Header.Get("Location"), second.Status, second.Header.Get("Location"))
			}
			if s.state() != state {
				t.Error("the second changed something")
			}
		})
	}
}

func TestNoPageFetchedWithoutTheCookieLocksAPhoneOut(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	server, err := url.Parse(s.app.URL)
	apptest.Must(t, err)
	for _, route := range routesFor(t, http.MethodGet) {
		address := s.app.URL + s.address(route, s.tonight)
		for range 2 {
			_, cookies := head(t, http.DefaultClient, address)
			s.owner.Client.Jar.SetCookies(server, cookies)
		}
		if status := s.owner.Get(s.tonight).Status; status != http.StatusOK {
			t.Fatalf("after %s the game answers %d", route, status)
		}
	}
}

// Every route that is in neither list must be open to a guest.
var (
	forMembersOnly = []string{
		"POST /games/:id/delete", "POST /tables/:table/bin", "GET /tables/:table/bin/empty", "POST /tables/:table/bin/empty",
		"GET /games/:id/move", "POST /games/:id/move",
		"GET /tables/:table/delete", "POST /tables/:table/delete",
		"POST /import", "GET /import/:upload", "POST /import/:upload", "GET /results/new", "POST /results",
		"GET /players/:player/edit", "POST /players/:player/edit", "GET /players/:player/merge", "POST /games/:id/undo-rename",
		"GET /players/:player/delete", "POST /players/:player/delete",
		"GET /tables/:table/phones/:phone/remove", "POST /tables/:table/phones/:phone/remove", "POST /tables/:table/phones/:phone/promote",
		"GET /tables/:table/questions", "POST /tables/:table/questions",
		"POST /games/:id/share", "POST /tables/:table/invite", "POST /tables/:table/damaged", "GET /tables/:table/phones", "POST /tables/:table/phones",
		"GET /tables/:table/recovery", "POST /tables/:table/recovery", "POST /tables/:table/recovery/decline",
		"GET /tournaments/new", "POST /tournaments", "POST /tournaments/:tournament/draw", "POST /tournaments/:tournament/swap",
		"GET /tournaments/:tournament/seating", "POST /tournaments/:tournament/seating", "POST /tournaments/:tournament/end",
		"POST /tournaments/:tournament/resume", "GET /tournaments/:tournament/edit", "POST /tournaments/:tournament/edit",
		"GET /tournaments/:tournament/delete", "POST /tournaments/:tournament/delete", "POST /tournaments/:tournament/share",
		"GET /seasons/new", "POST /seasons", "GET /seasons/:season/edit", "POST /seasons/:season/edit",
		"GET /seasons/:season/delete", "POST /seasons/:season/delete", "POST /seasons/:season/games",
	}
	forTonightsGames = []string{
		"POST /games/:id/rounds", "POST /games/:id/bid", "POST /games/:id/remove", "POST /games/:id/restore",
		"POST /games/:id/push", "POST /games/:id/compare", "POST /games/:id/fix",
		"POST /games/:id/stop", "GET /games/:id/rounds/:position/edit", "GET /games/:id/insert", "GET /games/:id/adjust",
		"GET /games/:id/lineup", "POST /games/:id/lineup",
		"GET /games/:id/seats", "POST /games/:id/seats", "GET /games/:id/details", "POST /games/:id/details",
		"GET /games/:id/house-rules", "POST /games/:id/house-rules", "GET /games/:id/totals", "POST /games/:id/totals",
	}
)

func checkGuestsAnswer(t *testing.T, route string, old bool, status int) {
	t.Helper()
	forbidden := slices.Contains(forMembersOnly, route) || old && slices.Contains(forTonightsGames, route)
	switch {
	case strings.Contains(route, ":upload"): // a guest can send no file, and another phone's does not exist
		if status != http.StatusNotFound {
			t.Errorf("%s answers %d", route, status)
		}
	case forbidden && status != http.StatusForbidden, !forbidden && status >= http.StatusBadRequest:
		t.Errorf("%s answers %d (old game: %v)", route, status, old)
	}
}

func TestAGuestReadsEverythingButTheInvite(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	invite := path.Base(s.owner.Open("/tables/1").Attribute("#invite", "href"))
	for _, route := range routesFor(t, http.MethodGet) {
		if strings.HasPrefix(route, "/static/") || strings.HasPrefix(route, "/host/") { // a guest has no host's link
			continue
		}
		for _, game := range []string{s.tonight, s.old} {
			address := s.address(route, game)
			status, _ := head(t, s.guest.Client, s.app.URL+address)
			checkGuestsAnswer(t, "GET "+route, game == s.old, status)
			if status != http.StatusOK || strings.HasSuffix(route, "/events") {
				continue
			}
			page := s.guest.Open(address)
			if strings.Contains(page.Body, invite) {
				t.Errorf("%s shows the invite", route)
			}
			for _, link := range page.Find("main a[href^='/']").EachIter() {
				if to := link.AttrOr("href", ""); s.guest.Get(to).Status == http.StatusForbidden {
					t.Errorf("%s offers %s, which is refused", route, to)
				}
			}
		}
	}
}

func TestAGuestWritesOnlyTonightsGames(t *testing.T) {
	t.Parallel()
	for _, route := range routesFor(t, http.MethodPost) {
		t.Run(route, func(t *testing.T) {
			t.Parallel()
			s := newScene(t)
			games := []string{s.tonight}
			if strings.Contains(route, ":id") {
				games = []string{s.old, s.tonight}
			}
			for _, game := range games {
				fields := s.fields(route, game)
				state := s.state()
				status := s.guest.Post(s.address(route, game), fields).Status
				checkGuestsAnswer(t, "POST "+route, game == s.old, status)
				if status >= http.StatusBadRequest && s.state() != state {
					t.Error("it was refused, but changed something")
				}
			}
		})
	}
}

package handlers_test

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"amerikaner/handlers"
	"amerikaner/handlers/web"
	"amerikaner/internal/testkit/apptest"
)

// underPath serves an app's database a second time, under a path. It returns a new visitor, whose Base has the path.
func underPath(t *testing.T, app *apptest.App, path string) *apptest.Phone {
	server := httptest.NewUnstartedServer(nil)
	baseURL := "http://" + server.Listener.Addr().String() + path
	handler := handlers.New(app.Store, web.Options{Now: app.Now, Log: slog.New(slog.NewTextHandler(t.Output(), nil)), BaseURL: baseURL})
	server.Config.Handler = handler
	server.Start()
	t.Cleanup(func() {
		handler.CloseStreams()
		server.Close()
	})
	return apptest.NewPhone(t, baseURL)
}

// ownerUnderKort is the scene's owner at /kort.
func (s scene) ownerUnderKort() *apptest.Phone {
	phone := underPath(s.t, s.app, "/kort")
	address, err := url.Parse(phone.Base)
	apptest.Must(s.t, err)
	cookies := s.owner.Client.Jar.Cookies(address)
	for _, cookie := range cookies {
		cookie.Name += ".kort"
		cookie.Path = "/kort/"
	}
	phone.Client.Jar.SetCookies(address, cookies)
	return phone
}

// quotedAddress finds what looks like an address at the start of a string, in an attribute or in JSON.
var quotedAddress = regexp.MustCompile(`(?:="|:"|:&#34;)((?:http://127\.0\.0\.1:\d+)?/[^"&]*)`)

// backField goes to the server and not to the browser, so it has no base path. The redirect to it gets one.
var backField = regexp.MustCompile(`name="back" value="[^"]*"`)

func checkIsUnderKort(t *testing.T, where, address string) {
	t.Helper()
	parsed, err := url.Parse(address)
	apptest.Must(t, err)
	if !strings.HasPrefix(parsed.Path, "/kort/") || strings.HasPrefix(parsed.Path, "/kort/kort") {
		t.Errorf("%s has the address %s", where, address)
	}
}

func checkCookiesAreUnderKort(t *testing.T, where string, cookies []*http.Cookie) {
	t.Helper()
	for _, cookie := range cookies {
		if cookie.Path != "/kort/" || !strings.HasSuffix(cookie.Name, ".kort") {
			t.Errorf("%s sets the cookie %s for %s", where, cookie.Name, cookie.Path)
		}
	}
}

// checkAnswerIsUnderKort knows no names of attributes or headers, so it also finds an address in a new one.
func checkAnswerIsUnderKort(t *testing.T, where string, page apptest.Page) {
	t.Helper()
	for name, values := range page.Header {
		if strings.HasPrefix(values[0], "/") || name == "Location" {
			checkIsUnderKort(t, where+", in "+name+",", values[0])
		}
	}
	checkCookiesAreUnderKort(t, where, (&http.Response{Header: page.Header}).Cookies())
	if kind := page.Header.Get("Content-Type"); !strings.Contains(kind, "html") && !strings.Contains(kind, "json") {
		return
	}
	for _, match := range quotedAddress.FindAllStringSubmatch(backField.ReplaceAllString(page.Body, ""), -1) {
		checkIsUnderKort(t, where, match[1])
	}
}

func TestUnderAPathEveryPageKeepsToIt(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	owner := s.ownerUnderKort()
	s.upload = strings.TrimPrefix(owner.Upload("A;B;C;D\n9;9;2;1").Attribute("#preview", "href"), "/kort")
	for _, route := range routesFor(t, http.MethodGet) {
		address := s.address(route, s.tonight)
		_, cookies := head(t, http.DefaultClient, owner.Base+address)
		checkCookiesAreUnderKort(t, route, cookies)
		got, _ := head(t, owner.Client, owner.Base+address)
		if want, _ := head(t, s.owner.Client, s.app.URL+address); got != want && !strings.Contains(route, ":upload") {
			t.Errorf("%s answers %d, and %d at the root", route, got, want)
		}
		if strings.HasSuffix(route, "/events") {
			continue
		}
		checkAnswerIsUnderKort(t, route, owner.Get(address))
		checkAnswerIsUnderKort(t, route+" for a stranger", apptest.NewPhone(t, owner.Base).Get(address))
		owner.Header.Set("HX-Request", "true")
		checkAnswerIsUnderKort(t, route+" as a fragment", owner.Get(address))
		owner.Header.Del("HX-Request")
	}
}

func TestUnderAPathEveryFormKeepsToIt(t *testing.T) {
	t.Parallel()
	for _, route := range routesFor(t, http.MethodPost) {
		t.Run(route, func(t *testing.T) {
			t.Parallel()
			s := newScene(t)
			address, fields := s.address(route, s.tonight), s.fields(route, s.tonight)
			owner := s.ownerUnderKort()
			if strings.Contains(route, ":upload") {
				address = strings.TrimPrefix(owner.Upload("A;B;C;D\n9;9;2;1").Attribute("#preview", "href"), "/kort")
				_, fields = owner.Open(address).Form("#confirm", "")
			}
			answer := owner.Post(address, fields)
			if answer.Status >= http.StatusBadRequest {
				t.Errorf("the answer is %d: %s", answer.Status, answer.Words(".alert"))
			}
			checkAnswerIsUnderKort(t, "the answer", answer)
			if to, found := strings.CutPrefix(answer.Header.Get("Location"), "/kort"); found {
				checkAnswerIsUnderKort(t, to, owner.Get(to))
			}
			checkAnswerIsUnderKort(t, "the answer to an empty form", owner.Post(address, nil))
		})
	}
}

// atHost is a phone for the addresses in a page, which already have the path.
func atHost(t *testing.T, visitor *apptest.Phone, path string) *apptest.Phone {
	return apptest.NewPhone(t, strings.TrimSuffix(visitor.Base, path))
}

func TestAnyPathServesAGameAndItsLinks(t *testing.T) {
	t.Parallel()
	for _, path := range []string{"/kort", "/spill/Kort", "/games", "/t", "/tv", "/static", "/events", "/healthz"} {
		t.Run(path, func(t *testing.T) {
			t.Parallel()
			visitor := underPath(t, apptest.New(t), path)
			anne := atHost(t, visitor, path)
			game := anne.Open(path+"/games/new").Submit("#new-game", four).Location()
			anne.Play(game, "0:9 1 2=2 3=1")
			anne.Open(anne.Open(game).Shows("9 9 2 1").Attribute("[rel=stylesheet]", "href"))

			share := anne.Open(game + "/share")
			for _, link := range []string{"#invite", "#guest", "#watch", "#board"} {
				shared := share.Attribute(link, "href")
				if !strings.HasPrefix(shared, visitor.Base+"/") {
					t.Errorf("%s is %s", link, shared)
				}
				if to := anne.Open(path+"/join").Submit("#paste-link", "link="+url.QueryEscape(shared)).Location(); anne.Base+to != shared {
					t.Errorf("pasting %s leads to %s", shared, to)
				}
			}
			anne.Open(anne.Open(share.Attribute("#watch", "href")).Attribute("[property='og:image']", "content"))
			anne.Member(game).Open(game).Shows("9 9 2 1")

			typed := strings.ToUpper(strings.TrimPrefix(share.Attribute("#board", "href"), anne.Base)) + "/"
			anne.Open(anne.Get(typed).Want(http.StatusPermanentRedirect).Header.Get("Location")).Shows("9 9 2 1")

			if to := anne.Open(path+"/tables/1").Submit("[action$='/language']", "lang=nb").Location(); to != path+"/tables/1" {
				t.Errorf("the language switch leads to %s", to)
			}
		})
	}
}

func TestUnderAPathAPlayersTextIsLeftAsItIs(t *testing.T) {
	t.Parallel()
	anne := atHost(t, underPath(t, apptest.New(t), "/kort"), "/kort")
	const note = `/games <a href="/games">`
	game := anne.Open("/kort/games/new").Submit("#new-game", "player=/games&player=Ola").Location()
	anne.Open(game+"/details").Submit("#details", "first_dealer=0&date=2026-03-14&note="+url.QueryEscape(note)).Location()
	details := anne.Open(game + "/details")
	if got := details.Attribute("[name=note]", "value") + details.Words("[name=note]"); got != note {
		t.Errorf("the note is %q", got)
	}
	if got := anne.Open(game+"/seats").Attribute("[name=name]", "value"); got != "/games" {
		t.Errorf("the name is %q", got)
	}
}

func TestOutsideThePathThereIsOnlyTheWayInAndTheHealthCheck(t *testing.T) {
	t.Parallel()
	visitor := underPath(t, apptest.New(t), "/kort")
	outside := atHost(t, visitor, "/kort")
	if to := outside.Get("/kort?table=2").Want(http.StatusPermanentRedirect).Header.Get("Location"); to != "/kort/?table=2" {
		t.Errorf("it leads to %s", to)
	}
	outside.Open("/healthz")
	outside.Open("/kort/healthz")
	for _, address := range []string{"/", "/games/new", "/kortstokk", "/sw.js", "/kort%2Frules"} {
		if page := outside.Get(address).Want(http.StatusNotFound); !strings.Contains(page.Body, visitor.Base+"/") {
			t.Errorf("%s says %s", address, page.Body)
		}
	}
}

func TestAnHTTPSBaseURLWithAPathIsTrustedAndGetsSecureCookies(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	handler := handlers.New(app.Store, web.Options{Now: app.Now, BaseURL: "https://example.org/kort"})
	post := func(host, origin string) *httptest.ResponseRecorder {
		request := httptest.NewRequest(http.MethodPost, "http://"+host+"/kort/language", nil)
		request.Header.Set("Origin", origin)
		answer := httptest.NewRecorder()
		handler.ServeHTTP(answer, request)
		return answer
	}
	if got := post("127.0.0.1:8052", "https://example.org").Code; got != http.StatusSeeOther {
		t.Errorf("a form through a proxy that rewrites the host gets %d", got)
	}
	if got := post("127.0.0.1:8052", "https://other.example").Code; got != http.StatusForbidden {
		t.Errorf("another site's form gets %d", got)
	}
	if cookie := post("example.org", "https://example.org").Header().Get("Set-Cookie"); !strings.Contains(cookie, "; Secure") {
		t.Errorf("the cookie is %s", cookie)
	}
}

func TestServersOnOneHostKeepTheirCookiesApart(t *testing.T) {
	t.Parallel()
	// They share a database, as after a move, so that each could read the others' cookies.
	app := apptest.New(t)
	browser := app.Phone() // its cookies belong to the host, whatever the port
	games := map[string]string{}
	servers := map[string]string{"": app.URL}
	for _, path := range []string{"/kort", "/kort/b", "/new"} {
		servers[path] = strings.TrimSuffix(underPath(t, app, path).Base, path)
	}
	for _, path := range []string{"", "/kort", "/kort/b", "/new"} {
		browser.Base = servers[path]
		browser.Open(path+"/history").Has(0, "a.game-card").Has(1, "html[lang=en]")
		games[path] = browser.Open(path+"/games/new").Submit("#new-game", four).Location()
		browser.Post(path+"/language", url.Values{"lang": {"nb"}}).Location()
	}
	for path, game := range games {
		browser.Base = servers[path]
		browser.Open(path+"/history").Has(1, "a.game-card").Has(1, "a[href='"+game+"']").Has(1, "html[lang=nb]")
	}
}

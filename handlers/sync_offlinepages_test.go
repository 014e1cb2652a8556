package handlers_test

import (
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"amerikaner/internal/testkit/apptest"
)

// fresh is what a page makes up anew each time: its change counter, and the IDs of the game or the row that its form would add.
// A phone that has added to a log also says which log it has seen.
var fresh = regexp.MustCompile(`\.\d+\.[0-9a-f]{8}\b|<input type="hidden" name="own-log"[^>]*>|data-change-counter="[^"]*"|name="id" value="[^"]*"|\bx[a-z2-7]{12}\b`)

// otherDisputed asks for a choice that needs a signal, so a phone leaves it out.
var otherDisputed = regexp.MustCompile(`<p id="other-disputed".*?</p>`)

func samePage(t *testing.T, address string, own, servers apptest.Page) {
	t.Helper()
	a := fresh.ReplaceAllString(own.Body, "")
	b := fresh.ReplaceAllString(otherDisputed.ReplaceAllString(servers.Body, ""), "")
	if own.Status == servers.Status && a == b {
		return
	}
	at := 0
	for at < min(len(a), len(b)) && a[at] == b[at] {
		at++
	}
	around := func(body string) string { return body[max(at-80, 0):min(at+80, len(body))] }
	t.Errorf("%s differs:\nphone  %d %s\nserver %d %s", address, own.Status, around(a), servers.Status, around(b))
}

// onlyOnTheServer lists the GET routes that a phone leaves to the server.
var onlyOnTheServer = regexp.MustCompile(`^/(healthz|sw\.js|static|watch|tv|join|recover|start|host|import|results)|/(share|events|remove|delete|empty|questions|merge|phones|damaged|move|recovery)$|` +
	`^/(seasons|tournaments)/new|^/tournaments/[^/]+/.|^/(seasons|players)/[^/]+/edit|\.(png|xlsx)$`)

func TestEveryPageFromThePhoneEqualsTheServersOrSaysThatItNeedsASignal(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	s.mergeFields("/games/:id/compare", s.old)
	s.owner.Post(s.tonight+"/bid", s.fields("/games/:id/bid", s.tonight)).Location()
	s.owner.Post("/seasons/1/games", s.fields("/seasons/:season/games", s.tonight)).Location()
	for _, phone := range []*apptest.Phone{s.owner, s.guest} {
		away := s.app.TakeAway(phone)
		for _, route := range routesFor(t, http.MethodGet) {
			for _, game := range []string{s.old, s.tonight} {
				address := s.address(route, game)
				own := away.Get(address)
				switch {
				case onlyOnTheServer.MatchString(route):
					own.Want(http.StatusServiceUnavailable).Says(".alert", "This needs a signal")
				case route == "/tables/:table":
					own.Want(http.StatusOK).Says("main", "links are shown only when you have a signal", "Phone 2")
				case route == "/tournaments/:tournament" && phone == s.owner:
					own.Want(http.StatusOK).Has(2, "a[data-game]").Has(1, "#draw-needs-signal")
				default:
					phone.Get(address) // it takes any confirmation that is waiting
					samePage(t, address, own, phone.Get(address))
				}
			}
		}
	}
}

var gameID, numbers = regexp.MustCompile(`\b[a-z2-7]{16}\b`), regexp.MustCompile(`\d+`)

func TestEveryPageThatALongHistoryLinksToIsTheSameFromThePhone(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	phone := app.Seed(60)
	phone.Open("/")
	away := app.TakeAway(phone)
	visits := map[string]int{}
	queued := map[string]bool{}
	compared := 0
	for queue := []string{"/", "/history?q=a&state=finished", "/seasons"}; len(queue) > 0; queue = queue[1:] {
		own := away.Get(queue[0])
		samePage(t, queue[0], own, phone.Get(queue[0]))
		compared++
		for _, link := range own.Find("a[href^='/']").EachIter() {
			to, err := url.Parse(link.AttrOr("href", ""))
			apptest.Must(t, err)
			// A few pages of each kind are enough.
			kind := numbers.ReplaceAllString(gameID.ReplaceAllString(to.Path, ""), "") + fmt.Sprint(slices.Sorted(maps.Keys(to.Query())))
			if address := to.RequestURI(); !queued[address] && visits[kind] < 3 && !onlyOnTheServer.MatchString(to.Path) && to.Path != "/tables/1" {
				queue, queued[address] = append(queue, address), true
				visits[kind]++
			}
		}
	}
	if compared < 60 {
		t.Errorf("only %d pages were compared", compared)
	}
}

func TestAHistoryThatTakesTwoRequestsIsCopiedWholeAndPlayedOn(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	away := app.TakeAway(app.Seed(210))
	away.Open("/tables").Says("#tables", "210 games")
	game := away.Start(four)
	away.Play(game, "0:9 1 2=2 3=1")
	away.Open(game).Shows("9 9 2 1")
}

func TestAGuestsCopyHoldsNoSecret(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	share := s.owner.Open(s.tonight + "/share")
	secrets := []string{string(s.app.Store.CookieKey())}
	for _, link := range []string{"#invite", "#guest", "#watch", "#board"} {
		address, _, _ := strings.Cut(share.Attribute(link, "href"), "?")
		secrets = append(secrets, path.Base(address), strings.ReplaceAll(path.Base(address), "-", ""))
	}
	copied := fmt.Sprint(s.app.TakeAway(s.guest).Storage.Texts)
	for _, secret := range secrets {
		if strings.Contains(copied, secret) {
			t.Errorf("the copy holds %q", secret)
		}
	}
	// Every link and every device's ID has this form.
	if found := regexp.MustCompile(`[A-Z2-7]{26}`).FindString(copied); found != "" || !strings.Contains(copied, "Olav") {
		t.Errorf("the copy holds %q: %s", found, copied)
	}
}

func TestAFullPhoneSaysSoAndKeepsTheInput(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	away := app.TakeAway(app.Phone())
	game := away.Start(four)
	away.Storage.Full = true
	refused := away.Open(game).Submit("#round", apptest.Round("0:9 1 2=2 3=1")).Want(http.StatusInsufficientStorage).Says(".alert", "The phone is full")
	away.Open(game).Shows("0 0 0 0")
	away.Storage.Full = false
	refused.Submit("main form", "").Follow().Shows("9 9 2 1")
}

func TestUnsentGamesAreSavedAsAFileAlsoByAPhoneThatHasBeenRemoved(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	owner := app.Phone()
	first := owner.Start(four)
	away := app.TakeAway(owner.Member(first))
	game := away.Start("player=Anne&player=Liv")
	away.Play(game, "1:7 0=5")
	owner.Open("/tables/1/phones/2/remove").Submit("#confirm", "").Location()
	app.Wait(time.Hour)

	update := away.ComeHome()
	if !slices.Equal(update.Removed, []int64{1}) || !strings.Contains(update.Refused[path.Base(game)], "no longer at the table") {
		t.Fatalf("the phone is told %+v", update)
	}
	file := away.Open(away.Open("/unsent").Says("main", "Liv").Attribute("#save-unsent", "href")).Body
	owner.Upload(file).Submit("#confirm", "").Follow().Shows("5 7")

	// It joins again and sends the game, which the table has by now.
	away.Online.Open(owner.Open("/tables/1").Attribute("#invite", "href")).Submit("#join", "").Location()
	if update := away.ComeHome(); len(update.Arrived) != 1 || len(update.Removed) > 0 {
		t.Fatalf("the phone is told %+v", update)
	}
	owner.Open("/history").Has(2, "a.game-card")
}

func TestEveryFormIsTakenByThePhoneOrKeptForWhenThereIsASignal(t *testing.T) {
	t.Parallel()
	taken := regexp.MustCompile(`^/(language|games|games/:id/(push|bid|rounds|remove|restore|rematch|again|lineup|seats|details|house-rules|stop|totals)|tables/:table/choose)$`)
	for _, route := range routesFor(t, http.MethodPost) {
		t.Run(route, func(t *testing.T) {
			t.Parallel()
			s := newScene(t)
			address, fields := s.address(route, s.tonight), s.fields(route, s.tonight)
			answer := s.app.TakeAway(s.owner).Post(address, fields)
			switch {
			case !taken.MatchString(route):
				answer.Want(http.StatusServiceUnavailable).Has(1, "main form")
			case answer.Status >= http.StatusBadRequest:
				t.Errorf("it answers %d: %s", answer.Status, answer.Words(".alert"))
			}
		})
	}
}

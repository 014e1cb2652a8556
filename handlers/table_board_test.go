package handlers_test

import (
	"image/png"
	"net/http"
	"path"
	"regexp"
	"strings"
	"testing"
	"time"

	"amerikaner/internal/testkit/apptest"
)

func TestTheBoardsAddressIsForgiving(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	link := phone.Open(game+"/share").Attribute("#board", "href")
	if !regexp.MustCompile(`/tv/[a-z]{4}(-[a-z]{4}){3}$`).MatchString(link) {
		t.Fatalf("the link is %s", link)
	}
	tv, secret := apptest.NewPhone(t, phone.Base), path.Base(link)
	for _, typed := range []string{"/TV/" + strings.ToUpper(secret), "/tv/" + strings.ReplaceAll(secret, "-", ""), "/Tv/" + strings.ReplaceAll(secret, "-", "%20") + "/"} {
		tv.Open(typed).Shows("0 0 0 0")
	}
	tv.Open("/join").Submit("#paste-link", "link="+strings.ToUpper(link)).Follow().Shows("0 0 0 0")

	stale := phone.Open(game + "/share")
	fresh := stale.Submit("#replace-board", "").Follow().Attribute("#board", "href")
	stale.Submit("#replace-board", "").Location()
	tv.Get(link).Want(http.StatusNotFound)
	tv.Open(fresh)
}

func TestTheBoardFollowsTheGameThatIsBeingPlayed(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	old := c.played("2026-03-14 19:00", "player=Old&player=Older", 52, 1)
	board, watch := c.Open(old+"/share").Attribute("#board", "href"), c.Open(old+"/share").Attribute("#watch", "href")
	tv := c.app.Phone()
	after := func(wait time.Duration, do func(), totals string) {
		t.Helper()
		c.app.Wait(wait)
		do()
		tv.Open(board).Shows(totals)
	}
	left := c.played("2026-03-20 18:00", "player=Eva&player=Per", 3, 4)
	second := c.played("2026-03-20 18:05", four, 1, 2, 3, 4)
	after(time.Minute, func() { c.give(left, 1, 1) }, "4 5 1 2 3 4")
	after(time.Minute, func() { c.give(second, 60) }, "4 5 61 2 3 4")
	after(time.Minute, func() { c.Open(old+"/rounds/1").Submit("#round", "note=x&points-0=53&points-1=1").Location() }, "4 5 61 2 3 4")
	after(time.Minute, func() {
		c.Upload(c.app.Seed(12).Open("/export.json").Body).Submit("#confirm", "").Location()
		c.app.Wait(time.Minute)
		c.give(left, 1, 1)
	}, "5 6 61 2 3 4")
	after(time.Minute, func() {
		sheet := `{"date": "2020-01-01", "players": ["A", "B"], "rounds": [{"kind": "paper", "points": {"A": 7, "B": 4}}]}`
		c.Upload(`{"format": "amerikaner", "version": 1, "games": [`+strings.Repeat(sheet+",", 11)+sheet+`]}`).Submit("#confirm", "").Location()
	}, "5 6 61 2 3 4")
	after(time.Minute, func() { c.Start("player=By&player=Mistake") }, "5 6 61 2 3 4 0 0")
	after(30*time.Minute, func() { c.give(left, 1, 1) }, "6 7")
	after(time.Minute, func() { c.Open(left+"/menu").Submit("form:has([value=finished])", "").Location() }, "6 7")
	tv.Open(board).Says("#winner", "Per won").Says("#tally", "Tonight", "Anne", "Per")
	tv.Open(watch).Shows("53 1").Has(0, "#tally")
}

func TestOnlyAGamesOwnLinkShowsAnythingInAChat(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	game := c.played("2026-03-14 19:00", four, 10, 58, 20, -3)
	c.Open("/tables/1").Submit("#names", "table=Hytta").Location()
	share, chat := c.Open(game+"/share"), c.app.Phone()
	for _, link := range []string{"#board", "#guest", "#invite"} {
		page := chat.Open(share.Attribute(link, "href")).Has(1, "[property='og:title']").Has(1, "[name=description]").Has(0, "[property='og:image'], img")
		head, _, _ := strings.Cut(page.Body, "<body")
		if regexp.MustCompile("Hytta|Anne|Bjørn").MatchString(head) {
			t.Errorf("%s reveals something: %s", link, head)
		}
	}
	watch := share.Attribute("#watch", "href")
	page := chat.Open(watch)
	if title := strings.ReplaceAll(page.Attribute("[property='og:title']", "content"), "\u00a0", " "); title != "Amerikaner: Bjørn 58 · Kari 20 · Anne 10 · Ola −3" {
		t.Errorf("the title is %q", title)
	}
	address := page.Attribute("[property='og:image']", "content")
	if !strings.HasPrefix(address, watch+"/") {
		t.Fatalf("the picture is at %s", address)
	}
	picture := chat.Open(address)
	size, err := png.DecodeConfig(strings.NewReader(picture.Body))
	if err != nil || size.Width != 1200 || size.Height != 630 || picture.Header.Get("Content-Type") != "image/png" {
		t.Errorf("the picture is %+v, %v", size, err)
	}
	c.Open(game+"/rounds/1").Submit("#round", "note=x&points-0=70").Location()
	if chat.Open(watch).Attribute("[property='og:image']", "content") == address || chat.Open(address).Body == picture.Body {
		t.Error("a correction leaves the picture, or its address, as it was")
	}
	share.Submit("#replace-watch", "").Location()
	chat.Get(address).Want(http.StatusNotFound)
}

func TestTidyingUpOtherGamesDoesNotTakeTheBoard(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	forgotten, stale := c.played("2026-03-14 19:00", "player=Old&player=Older", 5, 1), c.played("2026-03-15 19:00", "player=Eva&player=Per", 2, 3)
	older, live := c.played("2026-03-20 19:00", "player=Liv&player=Tor", 7, 8), c.played("2026-03-20 19:10", four, 1, 2, 3, 4)
	board, tv := c.Open(live+"/share").Attribute("#board", "href"), c.app.Phone()
	for _, step := range []struct {
		totals string
		do     func()
	}{
		{"7 8 1 2 3 4", func() { c.Open(forgotten+"/menu").Submit("form:has([value=abandoned])", "").Location() }},
		{"57 8 1 2 3 4", func() { c.give(older, 50) }},
		{"57 8 1 2 3 4", func() {
			entered := c.Start("player=From&player=February")
			c.Open(entered+"/details").Submit("#details", "date=2026-02-01&first_dealer=0").Location()
			c.app.Wait(time.Minute)
			c.give(entered, 9)
		}},
		{"57 8 61 2 3 4", func() { c.give(live, 60) }},
		{"57 8 61 2 3 4", func() {
			c.Open(stale+"/details").Submit("#details", "date=2026-03-15&note=Hm&first_dealer=0").Location()
		}},
		{"57 8 61 2 3 4", func() { c.Open(stale+"/menu").Submit("form:has([value=finished])", "").Location() }},
	} {
		c.app.Wait(time.Minute)
		step.do()
		tv.Open(board).Shows(step.totals)
	}
}

func TestTheBoardKeepsTheSeasonWhenTheLastGameIsLeftOut(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	c.played("2026-03-14 19:00", four, 52, 1, 2, 3)
	last := c.played("2026-03-14 20:00", four, 1, 52, 2, 3)
	season := c.Open("/seasons/new").Submit("#season", "name=Easter&from=2026-03-14").Location()
	c.Open(season+"/games").Submit("#game-"+path.Base(last)+" form", "").Location()
	c.app.Phone().Open(c.Open(last+"/share").Attribute("#board", "href")).Says("#season", "Easter", "after 1 game")
	c.Open(last).Says("#tally", "Easter: Anne leads")
}

func TestTheBoardLeavesARematchThatWasNeverPlayed(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	reopened := c.played("2026-03-14 19:00", four, 1, 2, 3, 4)
	board := c.Open(reopened+"/share").Attribute("#board", "href")
	c.app.Wait(time.Minute)
	c.Start(four)
	c.app.Phone().Open(board).Shows("0 0 0 0")
	c.app.Wait(time.Minute)
	c.give(reopened, 9)
	c.app.Phone().Open(board).Shows("10 2 3 4")
}

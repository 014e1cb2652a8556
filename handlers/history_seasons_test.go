package handlers_test

import (
	"fmt"
	"net/http"
	"net/url"
	"path"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"amerikaner/internal/testkit/apptest"
)

// club is a table in Norway, whose games are entered as their final totals.
type club struct {
	*apptest.Phone
	t   *testing.T
	app *apptest.App
}

func newClub(t *testing.T) club {
	app := apptest.New(t)
	return club{Phone: inZone(t, app.Phone(), "Europe/Oslo"), t: t, app: app}
}

func inZone(t *testing.T, phone *apptest.Phone, zone string) *apptest.Phone {
	server, err := url.Parse(phone.Base)
	apptest.Must(t, err)
	phone.Client.Jar.SetCookies(server, []*http.Cookie{{Name: "tz", Value: zone}})
	return phone
}

func (c club) waitUntil(utc string) {
	at, err := time.Parse("2006-01-02 15:04", utc)
	apptest.Must(c.t, err)
	c.app.Wait(at.Sub(c.app.Now()))
}

func (c club) give(game string, points ...int) {
	fields := "note=x"
	for seat, n := range points {
		fields += fmt.Sprintf("&points-%d=%d", seat, n)
	}
	c.Open(game+"/adjust").Submit("#round", fields).Location()
}

func (c club) played(utc, players string, totals ...int) string {
	c.waitUntil(utc)
	game := c.Start(players)
	c.give(game, totals...)
	return game
}

func (c club) season(fields string) string {
	return c.Open("/seasons/new").Submit("#season", fields).Location()
}

// ranks checks standings that are written as "1 Anne 5 games 2 wins 95 points", a line for each.
func ranks(t *testing.T, page apptest.Page, want ...string) {
	t.Helper()
	got := page.Find("[data-player]").Map(func(_ int, row *goquery.Selection) string {
		return strings.Join(strings.Fields(row.Find(".place").Text()+" "+row.Find("span").Text()+" "+row.Find(".figure").Text()), " ")
	})
	if strings.Join(got, "\n") != strings.Join(want, "\n") {
		t.Errorf("the standings are\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

const yearOfPlay = "from=2026-03-29&to=2026-12-31"

// playAYear returns the second of Per's and Eva's games, and the one past midnight on New Year's Eve.
func (c club) playAYear() (duel, newYear string) {
	// Summer time begins on 29 March, so these are at 05:30 and 06:30.
	c.played("2026-03-29 03:30", four, 60, 1, 1, 1)
	c.played("2026-03-29 04:30", four, 52, 30, 10, -5)
	c.played("2026-06-01 18:00", four+"&tie=shared", 20, 55, 55, 40)
	// Per takes over Kari's 17 points, and wins with 53.
	relieved := c.played("2026-06-02 18:00", four, 10, 5, 17, 44)
	c.Open(relieved+"/lineup").Submit("#lineup", "seated=0&seated=1&seated=%2BPer&seated=3&replaces-%2BPer=2").Location()
	c.Open(relieved+"/adjust").Submit("#round", "note=x&points-4=36").Location()
	c.played("2026-08-01 18:00", "player=Per&player=Eva", 52, 47)
	duel = c.played("2026-08-01 19:00", "player=Per&player=Eva", 52, 48)
	c.played("2026-09-01 19:00", four, 40, 0, 0, 0) // it is never finished
	c.played("2026-12-31 19:00", four, 8, -5, 15, 52)
	newYear = c.played("2026-12-31 23:30", four, 5, 10, 15, 54)
	c.played("2027-01-01 11:00", four, 1, 1, 99, 1)
	return duel, newYear
}

func TestStandingsMatchATableWorkedByHand(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	duel, newYear := c.playAYear()
	byWins, byPoints := c.season("name=Wins&ranking=wins&"+yearOfPlay), c.season("name=Points&ranking=points&"+yearOfPlay)
	// Anne has 52+20+10+8+5, Bjørn 30+55+5−5+10, Kari 10+55+15+15, Ola −5+40+44+52+54, Per 53+52+52, and Eva 47+48.
	ranks(t, c.Open(byWins).Says("#champion", "Per won", "after 7 games"),
		"1 Per 3 games 3 wins 157 points", "2 Ola 5 games 2 wins 185 points", "3 Anne 5 games 1 win 95 points",
		"3 Bjørn 5 games 1 win 95 points", "3 Kari 4 games 1 win 95 points", "6 Eva 2 games 0 wins 95 points")
	pointsTable := []string{
		"1 Ola 5 games 185 points 2 wins", "2 Per 3 games 157 points 3 wins", "3 Anne 5 games 95 points 1 win",
		"3 Bjørn 5 games 95 points 1 win", "3 Kari 4 games 95 points 1 win", "6 Eva 2 games 95 points 0 wins",
	}
	ranks(t, c.Open(byPoints), pointsTable...)
	ranks(t, inZone(t, c.Member(duel), "America/Los_Angeles").Open(byPoints), pointsTable...)
	c.Open(c.Open(byPoints).Attribute("[data-player=Kari] a", "href")).
		Says("#results", "Game 1 29 March 2026 +10", "+55 in all 65", "Left before the end", "Game 7 31 December 2026 +15 in all 95").
		Says(".level", "Shares the place with Anne", "Eva also has 95 points, but is behind with 0 wins against 1 win")
	c.Open("/players/"+playerID(c.Phone, "Per")+"?period=2027").Says("#trophies", "Wins").Has(1, "#trophies a")

	// A game that is left out of one season stays in the other. Ola then has as many wins as Per, and more points.
	c.Open(byWins+"/games").Submit("#game-"+path.Base(duel)+" form", "").Follow().Has(1, ".left-out")
	c.Open(byWins).Says("#champion", "Ola won").Says("[data-player=Per]", "2 wins", "105 points")
	ranks(t, c.Open(byPoints), pointsTable...)
	c.Open("/players/"+playerID(c.Phone, "Per")).Has(0, "#trophies")
	c.Open("/players/4").Has(2, "#trophies a")

	c.Post(newYear+"/delete", nil).Location()
	c.Open(byPoints).Says("#champion", "Per won").Says("[data-player=Ola]", "131 points")
	c.Open(duel+"/rounds/1").Submit("#round", "note=x&points-0=52&points-1=160").Location()
	c.Open(byPoints).Says("#champion", "Eva won").Says("[data-player=Eva]", "207 points")
}

func TestAGamePastMidnightStaysWithItsEvening(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	_, newYear := c.playAYear()
	evenings := func(phone *apptest.Phone) {
		t.Helper()
		phone.Open("/stats?period=2026-12-31").Says("#champion", "Ola won", "after 2 games").Has(2, ".game-card").Says(".game-card", "at 00:30")
		phone.Open("/stats?period=2026-03-28").Says("[data-player=Anne]", "60 points")
		phone.Open("/stats?period=2026-03-29").Says("[data-player=Anne]", "52 points")
		phone.Open("/history?year=2027").Has(1, ".game-card")
		phone.Open("/history").Says(".evening", "Tonight Standings Thursday 31 December 2026 Standings Tuesday 1 September")
	}
	evenings(c.Phone)
	c.Open(newYear).Says("#tally", "Wins on 31 December: Ola 2")
	c.Open("/").Says("#tally", "Tonight’s wins: Kari 1")

	elsewhere := inZone(t, c.app.Phone(), "Europe/Oslo")
	elsewhere.Upload(c.Open("/export.json").Body).Submit("#confirm", "").Location()
	evenings(elsewhere)

	// With another date it goes by that, and with its own date back it returns.
	c.Open(newYear+"/details").Submit("#details", "date=2026-08-01&first_dealer=0").Location()
	c.Open("/stats?period=2026-08-01").Has(3, ".game-card")
	c.Open(newYear+"/details").Submit("#details", "date=2027-01-01&first_dealer=0").Location()
	evenings(c.Phone)

	c.waitUntil("2027-01-02 08:00")
	c.Open("/").Says("#tally", "Wins on 1 January: Kari 1")
}

func TestThePeriodCarriesOnToEveryPageOfStatistics(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	c.Play(c.Start("player=Eva&player=Per&player=Liv&player=Tor"), "0:9 1 2=2 3=1", "0:amerikaner 1=0 2=0 3=0")
	c.waitUntil("2027-05-01 18:00")
	c.Play(c.Start("player=Eva&player=Ola&player=Liv&player=Tor"), "1:8 0 2=2 3=1", "1:amerikaner 0=0 2=0 3=0")
	for _, start := range []string{c.season("name=May&from=2027-05-01"), "/stats?period=2027", "/stats?period=tonight"} {
		page := c.Open(start)
		follow := func(link string) apptest.Page {
			page = c.Open(page.Attribute(link, "href"))
			return page
		}
		follow(".sections a:contains(Pairs)").Says("#pairs", "Ola bids with").Has(0, "#pairs:contains(Per)")
		follow(".sections a:contains(Records)").Has(1, "#amerikaners a").Says("#amerikaners", "Ola")
		follow(".sections a:contains(Players)")
		follow("#players a:contains(Eva)").Says(".tile", "0 of 1")
		c.Open(page.Attribute("#partners a", "href")).Says("[data-count]", "1").Says("#hands", "Ola bid 8 with Eva")
		c.Open(page.Attribute("#rivals a:contains(Ola)", "href")).Says("[data-ahead=Ola]", "1").Says("main", "1 game together")
		follow("main .menu a[href^='/history']").Has(1, ".game-card")
	}
	choices := c.Open(c.Open("/stats/records").Attribute("#more-periods", "href"))
	c.Open(choices.Attribute("#years a:contains('2026')", "href")).Says("#amerikaners", "Eva").Has(1, "#amerikaners a")
}

func TestABadSeasonIsRefusedWithItsCause(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	for fields, cause := range map[string]string{
		"name=+&from=2026-03-28":                          "needs a name",
		"name=Easter&from=":                               "needs a first day",
		"name=Easter&from=2026-03-28&to=2026-03-27":       "cannot be before the first day, 28 March 2026",
		"name=Easter&from=2026-02-30":                     "“2026-02-30” is not a date",
		"name=Easter&from=2026-03-28&to=soon":             "“soon” is not a date",
		"name=Easter&from=2026-03-28&ranking=luck":        "not by “luck”",
		"from=2026-03-28&name=" + strings.Repeat("x", 41): "too long",
	} {
		sent, _ := url.ParseQuery(fields)
		page := c.Open("/seasons/new").Submit("#season", fields).Want(http.StatusUnprocessableEntity).Says(".alert", cause)
		if page.Attribute("[name=name]", "value") != sent.Get("name") || page.Attribute("[name=from]", "value") != sent.Get("from") {
			t.Errorf("%s: the input is lost", fields)
		}
	}
	c.Open("/seasons").Has(0, "#seasons")
	c.Open(c.season("name=<b>One+day&from=2026-03-28&to=2026-03-28")).Says("h1", "<b>One day")
}

func TestASeasonsFormActsOnWhatItShowed(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	other := c.Member(c.Start(four))
	form := c.Open("/seasons/new")
	c.Open("/tables").Submit("#new-table", "name=Work").Location()
	season := form.Submit("#season", "name=Easter&from=2026-03-01").Location()
	if again := other.Open("/seasons/new").Submit("#season", "name=Easter&from=2026-03-01").Location(); again != season {
		t.Errorf("the same season from another phone is %s, and not %s", again, season)
	}
	form.Submit("#season", "name=Summer&from=2026-06-01").Want(http.StatusConflict).Says(".alert", "already created").
		Submit("#season", "name=Summer&from=2026-06-01").Location()

	stale := c.Open(season + "/edit")
	other.Open(season+"/edit").Submit("#season", "name=Påske&to=2026-04-06").Location()
	stale.Submit("#season", "name=Easter&from=2026-03-01&to=&ranking=points").Follow().Says("h1", "Påske").Says("#periods", "6 April", "Most points")
	stale.Submit("#season", "from=2026-05-01").Want(http.StatusUnprocessableEntity).Says(".alert", "cannot be before")
	stale.Submit("#season", "name=Spring&to=").Want(http.StatusConflict).Says(".alert", "is now: Påske").
		Submit("#season", "name=Spring").Follow().Says("h1", "Spring").Says("#periods", "6 April")

	other.Open(season+"/delete").Submit("#confirm", "").Follow().Has(1, "#seasons a")
	stale.Submit("#season", "name=Late").Want(http.StatusNotFound).Says(".alert", "has been deleted")
	other.Get("/stats/pairs?period=season-1").Want(http.StatusNotFound)
	other.Open("/history").Has(1, ".game-card")
}

func TestSeasonsTravelInTheExport(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	duel, _ := c.playAYear()
	before := c.Open("/export.json").Body
	season := c.season("name=Året&ranking=points&" + yearOfPlay)
	c.Open(season+"/games").Submit("#game-"+path.Base(duel)+" form", "").Location()
	file := c.Open("/export.json").Body

	for name, earlier := range map[string]string{"Import 10 games": "", "Import 1 season": before} {
		phone := inZone(t, c.app.Phone(), "Europe/Oslo")
		if earlier != "" {
			phone.Upload(earlier).Submit("#confirm", "").Location()
		}
		phone.Upload(file).Says("#summary", "New seasons: Året").Says("#confirm", name).Submit("#confirm", "").Location()
		copied := phone.Open("/seasons").Attribute("#seasons a", "href")
		if got, want := phone.Open(copied).Words("#leaderboard"), c.Open(season).Words("#leaderboard"); got != want {
			t.Errorf("the standings are %s, want %s", got, want)
		}
		// What the table has decided since is not undone by the same file.
		phone.Open(copied+"/games").Submit(".supposed form", "").Location()
		phone.Open(copied+"/edit").Submit("#season", "name=Ours").Location()
		phone.Upload(file).Submit("#confirm", "").Location()
		phone.Open("/seasons").Has(1, "#seasons a").Says("#seasons", "Ours")
		phone.Open(copied+"/games").Has(0, ".left-out")
	}
	c.Upload(strings.Replace(file, `"to":"2026-12-31"`, `"to":"2020-12-31"`, 1)).Want(http.StatusUnprocessableEntity).Says(".alert", "Season 1: The last day")
}

func TestHomeSaysWhoLeadsUnlessTheSeasonIsVeryLong(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	phone := app.Seed(250)
	season := "[href='" + phone.Open("/seasons/new").Submit("#season", "name=Always&from=2000-01-01").Location() + "']"
	phone.Open("/").Says(season, "leads after")
	phone.Start(four)
	phone.Open("/").Says(season, "Always Standings")
}

func TestEveningsSurviveAnImportInAnotherTimeZone(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	c.played("2026-03-20 20:00", four, 52, 1, 2, 3)
	c.played("2026-03-21 01:30", four, 1, 52, 2, 3)
	c.Upload("Anne;Bjørn;Kari;Ola\n9;9;2;1\n0;52;0;0").Submit("#confirm", "").Location() // with no date, it is tonight's
	abroad := inZone(t, c.app.Phone(), "Asia/Bangkok")
	abroad.Upload(c.Open("/export.json").Body).Submit("#confirm", "").Location()
	abroad.Open("/stats?period=2026-03-20").Says("#leaderboard li:first-child", "Bjørn", "3 games", "2 wins")
}

package handlers_test

import (
	"bytes"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"amerikaner/internal/testkit/apptest"
)

func playerID(phone *apptest.Phone, name string) string {
	return filepath.Base(phone.Open("/players").Attribute("#players a:contains('"+name+"')", "href"))
}

func TestHistoryIsSearchedAndFiltered(t *testing.T) {
	t.Parallel()
	phone, won := newGame(t, "")
	playToTheEnd(phone, won)
	phone.Open(won+"/details").Submit("#details", "first_dealer=0&date=2025-04-19&note=PÅSKE+på+Sjusjøen").Location()
	abandoned := phone.Start("player=Anne&player=Ærlige+Åse")
	phone.Open(abandoned+"/menu").Submit("form:has([value=abandoned])", "").Location()
	playing := phone.Start(four)

	phone.Open("/history").Says("h2", "Tonight Standings Saturday 19 April 2025").Says("nav a", "All time 2026 2025").
		Says("a[href='"+won+"']", "Anne won", "19 April · 6 rounds", "Bjørn 26").Has(3, ".game-card .lines")
	for query, want := range map[string][]string{
		"": {playing, abandoned, won}, "q=påske+SJUSJØEN": {won}, "q=" + url.QueryEscape("æRLIGE a\u030ase"): {abandoned}, "q=%25": nil,
		"q=bjorn+sjusjoen": {won}, "q=aerlige+aase": {abandoned}, "q=2025": {won}, "q=19.4.2025": {won}, "q=19.+april+25": nil,
		"q=19.+April+2025": {won}, "q=14/03/26": {playing, abandoned}, "q=2026-03": {playing, abandoned}, "q=bjørn+2026": {playing},
		"year=2025": {won}, "year=2026": {playing, abandoned}, "year=2024": nil,
		"state=playing": {playing}, "state=abandoned": {abandoned}, "state=finished": {won},
		"player=" + playerID(phone, "Ola"): {playing, won}, "winner=" + playerID(phone, "Anne"): {won}, "winner=" + playerID(phone, "Ola"): nil,
	} {
		page := phone.Open("/history?"+query).Has(len(want), ".game-card")
		for i, game := range want {
			if got := page.Find(".game-card").Eq(i).AttrOr("href", ""); got != game {
				t.Errorf("%s: game %d is %s, want %s", query, i, got, game)
			}
		}
	}
}

func TestPagesOfHistoryHoldEachGameOnce(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Seed(80)
	count := func(query string) int {
		seen := map[string]bool{}
		for next := "/history?" + query; next != ""; {
			page := phone.Open(next)
			page.Find(".game-card").Each(func(_ int, card *goquery.Selection) {
				if game := card.AttrOr("href", ""); seen[game] {
					t.Errorf("%s came twice", game)
				} else {
					seen[game] = true
				}
			})
			next = page.Attribute("[rel=next]", "href")
		}
		return len(seen)
	}
	if all, byYear, byState := count(""), count("year=2025")+count("year=2026"), count("state=finished")+count("state=abandoned"); all != 80 || byYear != 80 || byState != 80 {
		t.Errorf("%d games in all, %d by year and %d by state", all, byYear, byState)
	}
}

func onDisk(t *testing.T, app *apptest.App, word string) bool {
	files, err := filepath.Glob(filepath.Join(app.Dir, "amerikaner.db*"))
	apptest.Must(t, err)
	for _, file := range files {
		if content, err := os.ReadFile(file); err == nil && bytes.Contains(content, []byte(word)) {
			return true
		}
	}
	return false
}

func TestTheBinKeepsAGameUntilItIsEmptied(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	phone := app.Phone()
	kept, game := phone.Start(four), phone.Start("player=Anne&player=Engangsgjest")
	phone.Open(game+"/adjust").Submit("#round", "points-0=1&note=Pinlig").Location()
	guest := playerID(phone, "Engangsgjest")
	bin := phone.Open(game+"/menu").Submit("#delete", "").Follow()
	phone.Get(game).Want(http.StatusNotFound)
	phone.Open("/history").Has(1, ".game-card")
	bin.Submit("form.game-card", "").Follow().Shows("1 0")

	phone.Open(game+"/menu").Submit("#delete", "").Location()
	asked := phone.Open("/tables/1/bin/empty").Says("#confirm", "1 game will be deleted")
	if !onDisk(t, app, "Pinlig") {
		t.Fatal("the search of the files finds nothing")
	}
	phone.Open(kept+"/menu").Submit("#delete", "").Location()
	asked.Submit("#confirm", "").Follow().Has(2, ".game-card").Submit("form:contains(Bjørn)", "").Location()
	asked.Submit("#confirm", "").Follow().Has(0, ".game-card")
	if onDisk(t, app, "Pinlig") || onDisk(t, app, "Engangsgjest") {
		t.Error("the erased game is still in the files")
	}
	phone.Open(kept).Says(".totals bdi", "Anne Bjørn Kari Ola")
	phone.Start("player=Anne&player=Mormor")
	if playerID(phone, "Mormor") == guest {
		t.Error("a new player got the erased one's ID")
	}

	phone.Open("/tables/1/delete").Submit("#confirm", "").Follow().Has(1, ".hero")
	if onDisk(t, app, "Bjørn") {
		t.Error("the deleted table is still in the files")
	}
}

func TestACorrectionAndAMergeShowInTheFiguresAtOnce(t *testing.T) {
	t.Parallel()
	phone, first := newGame(t, "")
	playToTheEnd(phone, first)
	second := phone.Start("player=Ane&player=Bjørn&player=Kari&player=Ola")
	playToTheEnd(phone, second)
	anne, typo := playerID(phone, "Anne"), playerID(phone, "Ane")
	annesLine := "#leaderboard li:has([href='/players/" + anne + "'])"
	phone.Open("/stats").Says(annesLine, "1 of 1")

	edit := phone.Open("/players/" + typo + "/edit")
	merge := func(into string) apptest.Page {
		return phone.Open(edit.Attribute("#merge", "action")+"?into="+into).Submit("#confirm", "")
	}
	merge(playerID(phone, "Ola")).Want(http.StatusUnprocessableEntity).Says(".alert", "sat in the same game on 14 March 2026")
	edit.Submit("#rename", "name=ANNE").Want(http.StatusUnprocessableEntity).Has(1, "[value=ANNE]")
	merge(anne).Follow().Says(".tile", "Bids 100% 12 of 12 made")
	phone.Open("/hands?bidder=Ane").Says("[data-count]", "12")
	phone.Open("/history?q=ane").Has(2, ".game-card")
	phone.Open(second).Shows("54 26 24 22").Says("#winner", "Anne")
	phone.Open("/stats").Says(annesLine, "2 of 2").Has(4, "#leaderboard li")
	phone.Open("/stats/records").Says(".record", "Anne won 2 games in a row")
	phone.Open(phone.Open("/stats/records").Attribute(".record:contains(row)", "href")).Has(2, ".game-card")

	phone.Open(second+"/rounds/1").Submit("#round", apptest.Round("1:amerikaner 0=0 2=0 3=0")).Location()
	phone.Open("/stats?period=tonight").Says("[data-player=Anne]", "2 games 1 win")
	phone.Open("/stats?period=2025").Has(0, "#leaderboard")
	phone.Open(second+"/end").Says("main", "led all the way", "New record! Quickest win: Bjørn won in 1 round.")
}

func TestARetiredPlayerIsNotOfferedButKeepsTheirGames(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	phone.Open("/players/"+playerID(phone, "Ola")+"/edit").Submit("#retire", "").Location()
	phone.Open("/games/new").Has(3, "[data-player]")
	phone.Open(game).Says(".totals bdi", "Ola")
}

func TestTonightLastsUntilSixAndEqualRatingsShareAPlace(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	phone := app.Phone()
	phone.Header.Set("Cookie", "tz=UTC")
	for range 3 { // at 19:00, 22:00 and 01:00
		phone.Play(phone.Start(four+"&target=9&tie=shared"), "0:9 1 2=2 3=2")
		app.Wait(3 * time.Hour)
	}
	phone.Open("/stats").Says(".place", "1 1 3 3")
	phone.Open("/stats/pairs").Says("#pairs section", "Anne bids with", "Bjørn 100% 3/3")
	phone.Open("/stats?period=tonight").Says("#leaderboard", "3 games 3 wins")
	app.Wait(3 * time.Hour)
	phone.Open("/stats?period=tonight").Has(0, "#leaderboard")
}

func TestMergesOfMergesSurviveAnErase(t *testing.T) {
	t.Parallel()
	phone, _ := newGame(t, "")
	first, second := phone.Start("player=An&player=Per"), phone.Start("player=Ane&player=Per")
	for _, merge := range [][2]string{{"/players/5", playerID(phone, "Ane")}, {"/players/" + playerID(phone, "Ane"), "1"}} {
		phone.Post(merge[0]+"/edit", url.Values{"into": {merge[1]}}).Location()
	}
	phone.Post(second+"/delete", nil).Location()
	phone.Open("/tables/1/bin/empty").Submit("#confirm", "").Location()
	phone.Open(first).Says(".totals bdi", "Anne Per")
}

func TestAFinishedGameCanBeUndoneUntilItsEveningIsOver(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	phone := app.Phone()
	phone.Header.Set("Cookie", "tz=Europe/Oslo")
	game := phone.Start(four + "&target=9&tie=shared") // at 20:00 in Oslo
	phone.Play(game, "0:9 1 2=2 3=2")
	app.Wait(9*time.Hour + 59*time.Minute) // 05:59
	phone.Open(game).Has(1, `.ending [action$="/remove"]`)
	app.Wait(time.Minute)
	phone.Open(game).Has(0, `.ending [action$="/remove"]`)
}

func TestAGameSaysHowLongItTookUnlessItWasLeftForHours(t *testing.T) {
	t.Parallel()
	for took, want := range map[time.Duration]string{
		50 * time.Minute: "Finished · 1 round · 50 min", 12 * time.Hour: "Finished · 1 round",
	} {
		app := apptest.New(t)
		phone := app.Phone()
		phone.Header.Set("Cookie", "tz=UTC")
		app.Wait(10*time.Hour + 30*time.Minute) // 05:30, so that the game runs past the end of an evening
		game := phone.Start(four + "&target=9&tie=shared")
		app.Wait(took)
		phone.Play(game, "0:9 1 2=2 3=2")
		if got := phone.Open(game).Words("h1"); got != want {
			t.Errorf("after %v the title is %q, want %q", took, got, want)
		}
	}
}

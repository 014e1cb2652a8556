package handlers_test

import (
	"image/png"
	"net/http"
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"amerikaner/internal/testkit/apptest"
)

// tv returns a way to look at the club's board, from a device that is not at the table.
func (c club) tv() func() apptest.Page {
	board, tv := c.Open("/tables/1").Attribute("#board", "href"), c.app.Phone()
	return func() apptest.Page { return tv.Open(board) }
}

func rankedOn(page apptest.Page) []string {
	return page.Find("[data-player]").Map(func(_ int, row *goquery.Selection) string { return row.AttrOr("data-player", "") })
}

func TestGamesStandSideBySideOnlyWhileTheyArePlayed(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	c.played("2026-03-14 19:00", "player=Left&player=Lying", 1, 2)
	won, long := c.played("2026-03-14 19:01", "player=Eva&player=Per", 3, 4), c.played("2026-03-14 19:02", "player=Liv&player=Tor", 5, 6)
	tv := c.tv()
	tv().Shows("1 2 3 4 5 6").Has(0, "a")

	c.waitUntil("2026-03-14 19:21")
	c.give(won, 50)
	tv().Shows("53 4 5 6").Says(".is-over", "Eva won")

	c.waitUntil("2026-03-14 19:32")
	c.give(long, 1)
	tv().Shows("6 6").Has(1, "#sheet")

	other := c.played("2026-03-14 19:33", four, 52, 1, 2, 3)
	c.app.Wait(time.Minute)
	c.Post(other+"/rematch", nil).Location()
	tv().Shows("6 6 0 0 0 0")
}

func TestTheBoardFollowsATournamentToItsWinner(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	cup := c.StartTournament(apptest.People(8), "name=Cupen")
	tv, games := c.tv(), c.HeatsGames(cup)
	page := tv().Says("h1", "Cupen").Says("#heat", "Heat 1", "top name deals first").Has(2, ".hall-game").Has(0, "a, form")
	page.Says(".hall-game:nth-child(2)", append(c.Seated(games[1]), "Game 2")...)
	for _, address := range append(games, cup) {
		if strings.Contains(page.Body, path.Base(address)) {
			t.Errorf("the board reveals %s", address)
		}
	}

	c.FinishWith(games[0], apptest.ByAlphabet)
	c.app.Wait(time.Minute)
	beside := c.Start("player=Tor&player=Unni")
	c.give(beside, 7, 9)
	tv().Says("#heat", "Game 2 is still playing").Says(".hall-game:nth-child(3)", "Tor 7", "Unni 9")

	c.app.Wait(time.Minute)
	c.FinishWith(games[1], apptest.ByAlphabet)
	page = tv().Says("#heat", "Everyone has finished")
	if got, want := rankedOn(page), rankedOn(c.Open(cup)); len(got) != 8 || !slices.Equal(got, want) {
		t.Errorf("the board ranks %v, and the tournament's page %v", got, want)
	}

	c.Open(cup).Submit("#end", "").Location()
	c.app.Wait(time.Minute)
	c.give(beside, 1)
	tv().Says("#winner", "Anne won")
	c.app.Wait(48 * time.Hour)
	tv().Says("#winner", "Anne won").Has(8, "[data-player]")
	c.Start("player=Liv&player=Per")
	tv().Shows("0 0").Has(0, "#winner")
}

func TestALargeHeatOpensWithEveryonesPlaceInOrderOfName(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	cup := c.StartTournament(append(apptest.People(17), "Åse", "Øyvind", "ada"), "")
	tv, games := c.tv(), c.HeatsGames(cup)
	page := tv().Has(20, "#places li")
	if names := page.Words("#places bdi"); !strings.HasPrefix(names, "ada Anne Anne B") || !strings.HasSuffix(names, "Per Øyvind Åse") {
		t.Errorf("the order is %s", names)
	}
	for _, name := range c.Seated(games[2]) {
		page.Says("#places", name+" Game 3")
	}
	c.Open(cup+"/print").Has(5, ".hall-game")
	c.give(games[0], 5)
	tv().Has(0, "#places").Has(5, ".hall-game").Says("#heat", "5 of 5 games")
}

func TestTheBoardHasATournamentsCodeOnlyWhenAskedAndWhileItIsOn(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	cup := c.StartTournament(apptest.People(8), "")
	tv, games := c.tv(), c.HeatsGames(cup)
	own, links := c.Open(cup+"/share").Attribute(".qr path", "d"), c.Open(games[0]+"/share")
	hasCode := func(want bool) {
		t.Helper()
		for _, page := range []apptest.Page{tv(), c.Open(cup + "/print")} {
			codes := page.Find(".qr path")
			if want && (codes.Length() != 1 || codes.AttrOr("d", "?") != own) || !want && codes.Length() > 0 {
				t.Errorf("there are %d codes; want the tournament's own: %v", codes.Length(), want)
			}
			for _, link := range []string{"#guest", "#invite"} {
				secret, _, _ := strings.Cut(path.Base(links.Attribute(link, "href")), "?")
				if strings.Contains(page.Body, secret) {
					t.Errorf("the page reveals %s", link)
				}
			}
		}
	}
	hasCode(false)
	c.SwitchCodeOnTV(cup)
	hasCode(true)
	c.FinishWith(games[0], apptest.ByAlphabet)
	hasCode(true)
	c.FinishWith(games[1], apptest.ByAlphabet)
	hasCode(true)

	c.SwitchCodeOnTV(cup)
	hasCode(false)
	c.SwitchCodeOnTV(cup)
	hasCode(true)

	c.Open(cup).Submit("#end", "").Location()
	hasCode(false)
	c.Open(cup).Submit("#resume", "").Location()
	hasCode(true)
	c.app.Wait(25 * time.Hour)
	hasCode(false)
}

func TestATournamentsResultIsAPictureForItsTable(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	cup := c.StartTournament(apptest.People(13), "")
	before := c.Open(cup + "/result.png").Body
	c.FinishHeat(cup, apptest.ByAlphabet)
	address := c.Open(cup).Submit("#end", "").Follow().Attribute("#share-picture", "href")
	picture := c.Open(address).Body
	if _, err := png.Decode(strings.NewReader(picture)); err != nil || picture == before {
		t.Errorf("the result is not in the picture: %v", err)
	}
	c.app.Phone().Get(address).Want(http.StatusNotFound)
	c.app.Phone().Get(cup + "/print").Want(http.StatusNotFound)
}

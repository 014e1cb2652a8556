package handlers_test

import (
	"testing"

	"amerikaner/internal/testkit/apptest"
)

func TestThePodiumKeepsThoseWhoAreLevelTogether(t *testing.T) {
	t.Parallel()
	const six = four + "&player=Eva&player=Per"
	for _, c := range []struct{ game, round, first, second, third, rest string }{
		{four + "&tie=bidding_side", "0:9 1 2=2 3=1", "Anne 9", "Bjørn 9", "Kari 2", "4. Ola 1"},
		{four + "&tie=shared", "0:9 1 2=2 3=2", "Anne 9 Bjørn 9", "", "Kari 2 Ola 2", ""},
		{six + "&tie=shared", "0:5 1 2=1 3=1 4=1 5=0", "Anne 5 Bjørn 5", "", "", "3. Kari 1 3. Ola 1 3. Eva 1 6. Per 0"},
	} {
		phone := apptest.New(t).Phone()
		game := phone.Start(c.game + "&target=5")
		phone.Play(game, c.round)
		page := phone.Open(game)
		for part, want := range map[string]string{
			".place-1 > :not(i)": c.first, ".place-2 > :not(i)": c.second, ".place-3 > :not(i)": c.third, ".stage p": c.rest,
		} {
			if got := page.Words(part); got != want {
				t.Errorf("%s: %s is %q, want %q", c.game, part, got, want)
			}
		}
	}
}

func TestAPlayerLooksTheSameInEverySeatAndOnEveryPage(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Phone()
	playToTheEnd(phone, phone.Start(four)) // Kari is the third to get a colour
	game := phone.Start("player=Kari&player=Ola&player=Anne")
	phone.Play(game, "0:10 1 2=3")
	phone.Open(game).Says(".totals .c3 bdi", "Kari").Says(".heads .c3", "Kari")
	for page, place := range map[string]string{
		"/": ".card-totals", "/stats": "#leaderboard", "/players": "#players", "/games/new": ".chips",
		game + "/lineup": "#seated", game + "/rounds/1": ".explanation",
	} {
		phone.Open(page).Has(1, place+" .c3 [data-initial=K]")
	}
}

func TestEachTabIsMarkedOnItsPagesAndAGameHasNone(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	for page, tab := range map[string]string{
		"/": "Play", "/history": "History", "/stats/pairs": "Standings", "/players/1": "Standings", "/tables/1": "Our table", "/tables/1/bin": "Our table",
	} {
		phone.Open(page).Has(4, "#tabs a").Has(1, "#tabs [aria-current]").Says("#tabs [aria-current]", tab)
	}
	phone.Open(game).Has(0, "#tabs")
	phone.Open("/history").Has(0, "[action='/language'], [href='/rules']")
}

func TestTheBarOfABidIsAsLongAsItsRate(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	// Anne makes her one 10, and one of her four 8s.
	phone.Play(game, "0:10 1 2=0 3=0", "0:8 1 2=0 3=0", "0:8 1 2=3 3=3", "0:8 1 2=3 3=3", "0:8 1 2=3 3=3")
	page := phone.Open("/players/"+playerID(phone, "Anne")).Says("#by-bid", "Bid 8 25% 1 of 4", "Bid 10 100% 1 of 1").Says("#by-bid + .scale", "0%", "50%", "100%")
	page.Has(1, "#by-bid > :first-child rect[width='25']").Has(1, "#by-bid > :last-child rect[width='100']")
}

func TestTheRaceHasNamesAndBothScales(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	playToTheEnd(phone, game)
	phone.Open(game).Says(".chart .name", "Anne Bjørn Kari Ola").Says(".chart .scale", "52 0").Says(".chart .tick", "2 4 6").Says(".chart", "Round")
}

func TestEveryIconOnAPageHasADrawing(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	phone.Play(game, "0:9 1 2=2 3=1")
	for _, path := range []string{"/", "/history", "/tables", "/tables/1", "/import", "/players/1/edit", game, game + "/menu", game + "/lineup", game + "/share", game + "/export"} {
		page := phone.Open(path)
		page.Has(page.Find(".i").Length(), ".i path[d^=M]")
	}
}

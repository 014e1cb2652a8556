package handlers_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"amerikaner/internal/testkit/apptest"
)

const four = apptest.Four

// newGame starts a game of four on a new app, with some more fields.
func newGame(t *testing.T, fields string) (*apptest.Phone, string) {
	t.Helper()
	phone := apptest.New(t).Phone()
	return phone, phone.Start(four + "&" + fields)
}

// playToTheEnd ends a default game: Anne wins with 54 in round 6.
func playToTheEnd(phone *apptest.Phone, game string) {
	phone.Play(game, "0:9 1 2=2 3=1", "0:9 2 1=2 3=1", "0:9 3 1=2 2=1", "0:9 1 2=2 3=1", "0:9 2 1=2 3=1", "0:9 3 1=2 2=1")
}

func TestHomeLeadsToANewGameAndThenBackToIt(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Phone()
	finished := phone.Open("/").Says(".hero", "card game Amerikaner").Submit("#new-game", four).Location()
	playToTheEnd(phone, finished)
	playing := phone.Start("player=Åse&player=Per")
	home := phone.Open("/")
	if first := home.Attribute(".game-card", "href"); first != playing {
		t.Errorf("the first game is %s, want the one in progress", first)
	}
	home.Says(`a[href="`+finished+`"]`, "Anne won · 54 points", "Bjørn 26", "Kari 24", "Ola 22")
}

func TestRefusedNewGames(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Phone()
	for fields, cause := range map[string]string{
		"player=Anne&player=+":                                 "2 to 8 players, but this has 1",
		four + "&player=E&player=F&player=G&player=H&player=I": "2 to 8 players, but this has 9",
		four + "&player=E&player=F&player=G&playing=0":         "At most 6 can play a round, but this has 7",
		four + "&player=E&playing=1":                           "A round takes 2 to 6 players, not 1",
		"player=Bjørn&player=+BJØRN":                           "“Bjørn” is there twice",
		"player=A&player=" + strings.Repeat("ø", 41):           "at most 40 characters",
		four + "&target=lots":                                  "whole number from 0 to 10000, not “lots”",
		four + "&shares=triple":                                "cannot be “triple”",
		four + "&min_bid=14":                                   "cannot be 14 in a deal of 13 tricks",
		"player=A&player=B&player=&dealer=2":                   "dealer must be one of the players",
	} {
		page := phone.Open("/games/new").Submit("#new-game", fields).Want(http.StatusUnprocessableEntity).Says(".alert", cause)
		_, sent := page.Form("#new-game", fields)
		for i, name := range sent["player"] {
			if kept := page.Find("[name=player]").Eq(i).AttrOr("value", ""); kept != name {
				t.Errorf("%q came back as %q", name, kept)
			}
		}
	}
	phone.Open("/").Has(1, ".hero")
}

func TestADoubleTapStartsOneGame(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Phone()
	form := phone.Open("/games/new")
	if first, second := form.Submit("#new-game", four).Location(), form.Submit("#new-game", four).Location(); first != second {
		t.Errorf("started %s and %s", first, second)
	}
	phone.Open("/").Has(1, ".game-card")

	reused := form.Submit("#new-game", "player=Åse&player=Per").Want(http.StatusConflict).Has(1, `[name=player][value="Åse"]`)
	reused.Submit("#new-game", "player=Åse&player=Per").Follow().Shows("0 0")
}

func TestTheLastRulesComeBackButTheDealFollowsTheNames(t *testing.T) {
	t.Parallel()
	phone, _ := newGame(t, "deal-4=12/4/6&shares=double_bidder&dealer=2")
	form := phone.Open("/games/new").Has(4, "[data-player]")
	checked := form.Checked("#new-game")
	for _, want := range []string{"deal-4=12/4/6", "deal-5=10/0/5", "shares=double_bidder"} {
		if !slices.Contains(checked, want) {
			t.Errorf("%s is not preselected: %v", want, checked)
		}
	}
	form.Submit("#new-game", four+"&player=Per&"+strings.Join(checked, "&")).Follow().Says("h1", "10 tricks")

	namesAlone := phone.Start(four)
	phone.Play(namesAlone, "0:9 1 2=2 3=2")
	phone.Open(namesAlone).Shows("9 9 2 2")
}

func TestBlankFieldsAreSkippedAndTheDealerFollowsTheName(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Phone()
	phone.Open(phone.Start("player=&player=Anne&player=&player=Ola&dealer=3")).Shows("0 0").Says(".deals bdi", "Ola")
}

func TestTwoTapsStartOneRematchWithTheDealMovedOn(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "target=50")
	phone.Post(game+"/rematch", nil).Want(http.StatusConflict)
	playToTheEnd(phone, game)
	end := phone.Open(game).Says("#winner", "Anne won with 54 points").Has(0, "#round").Has(1, ".chart[aria-label*='Anne\u00a054']")
	first, second := end.Submit("[action$=rematch]", "").Location(), end.Submit("[action$=rematch]", "").Location()
	if first != second || first == game {
		t.Errorf("rematches are %s and %s", first, second)
	}
	// Anne dealt round 1 and Bjørn round 6.
	phone.Open(first).Shows("0 0 0 0").Says(".deals bdi", "Kari").Says(".totals", "50 to go")
}

func TestNamesThatStartAlikeStayApartInNarrowColumns(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Phone()
	game := phone.Start("player=Bestemor&player=Bestefar&player=Anne&player=Anne-Marie&player=Kristoffer&player=Jo")
	phone.Open(game).Says(".totals bdi", "B…mor Bestef. Anne A. Mar. Kristof. Jo")
}

func TestTheLowestBidStandsBesideTheTargetAndFollowsTheDealUnlessSet(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "deal-4=12/4/6&min_bid=")
	for _, page := range []string{"/games/new", game + "/house-rules"} {
		phone.Open(page).Has(1, "label:has([name=min_bid]) + label [name=target]")
	}
	phone.Open(game).Submit("#round", apptest.Round("0:5 1 2=2 3=1")).Want(http.StatusUnprocessableEntity)
	phone.Play(game, "0:6 1 2=2 3=1")

	strict := phone.Start(four + "&deal-4=12/4/6&min_bid=8")
	phone.Open(strict).Submit("#round", apptest.Round("0:7 1 2=2 3=1")).Want(http.StatusUnprocessableEntity)
	phone.Play(strict, "0:8 1 2=2 3=1")
}

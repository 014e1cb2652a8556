package handlers_test

import (
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"amerikaner/internal/testkit/apptest"
)

func newTournament(t *testing.T, people int, fields string) (*apptest.App, *apptest.Phone, string) {
	app := apptest.New(t)
	organiser := app.Phone()
	return app, organiser, organiser.StartTournament(apptest.People(people), fields)
}

func seating(phone *apptest.Phone, cup string) (games [][]string) {
	for _, game := range phone.HeatsGames(cup) {
		games = append(games, phone.Seated(game))
	}
	return games
}

func standingsOf(phone *apptest.Phone, cup string) (names []string) {
	for _, row := range phone.Open(cup).Find("[data-player]").EachIter() {
		names = append(names, row.AttrOr("data-player", ""))
	}
	return names
}

func gameOf(phone *apptest.Phone, cup, name string) string {
	games := phone.HeatsGames(cup)
	return games[slices.IndexFunc(games, func(game string) bool { return slices.Contains(phone.Seated(game), name) })]
}

func TestThirteenPeopleGetThreeGamesThatLastAboutAsLong(t *testing.T) {
	t.Parallel()
	_, organiser, cup := newTournament(t, 13, "name=Påskecupen&shares=double_bidder")
	var lengths []string
	for _, game := range organiser.HeatsGames(cup) {
		_, length, _ := strings.Cut(organiser.Open(game).Words("h1"), " of ")
		lengths = append(lengths, strings.Repeat("x", len(organiser.Seated(game)))+" "+length)
		organiser.Open(game+"/house-rules").Has(1, "[value=double_bidder][checked]")
	}
	slices.Sort(lengths)
	if want := []string{"xxxx 8", "xxxx 8", "xxxxx 10"}; !slices.Equal(lengths, want) {
		t.Errorf("the games are %q", lengths)
	}
	organiser.Start("player=Åse&player=Pål")
	organiser.Open("/").Says("#tournament-tonight", "Påskecupen", "Heat 1").Has(0, "#again")
}

func TestARefusedTournamentNamesTheCauseAndKeepsTheNames(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	form := app.Phone().Open("/tournaments/new")
	for typed, cause := range map[string]string{
		"Anne, Bjørn; Cato\r\nDina\nEva":       "at least 6 people, and this has 5",
		"Anne, Bjørn, Cato, Dina, Eva, anne":   "“Anne” is there twice",
		strings.Join(apptest.People(65), "\n"): "at most 64",
	} {
		form.Submit("#tournament", "names="+url.QueryEscape(typed)).Want(http.StatusUnprocessableEntity).Says(".alert", cause).Says("textarea", "Bjørn")
	}
	if countTables(t, app) != 0 {
		t.Error("something was stored")
	}
}

func TestNoHeatIsDrawnWhileAGameIsUnfinished(t *testing.T) {
	t.Parallel()
	_, organiser, cup := newTournament(t, 8, "")
	games := organiser.HeatsGames(cup)
	organiser.FinishWith(games[0], apptest.ByAlphabet)
	refused := organiser.Open(cup).Submit("#draw", "names=Tor").Want(http.StatusUnprocessableEntity)
	refused.Says(".alert", "Game 2 is not finished").Says("textarea", "Tor")
	organiser.Open(cup).Submit("#end", "").Want(http.StatusUnprocessableEntity)

	organiser.Open(games[1]+"/menu").Submit("form:has([value=abandoned])", "").Location()
	refused.Submit("#draw", "names=Tor").Follow().Says("h2", "Heat 2").Says("[data-game]", "Tor")
	if counted := organiser.Open(cup).Find("#standings small").Length(); counted != 4 {
		t.Errorf("a game has counted for %d people", counted)
	}
}

func TestTwoOrganisersWhoDrawAtOnceGetOneDraw(t *testing.T) {
	t.Parallel()
	_, anne, cup := newTournament(t, 8, "")
	ola := anne.Member(anne.HeatsGames(cup)[0])
	anne.FinishHeat(cup, apptest.ByAlphabet)
	stale := ola.Open(cup)
	var both sync.WaitGroup
	for _, page := range []apptest.Page{anne.Open(cup), ola.Open(cup)} {
		both.Go(func() { page.Submit("#draw", "").Want(http.StatusSeeOther) })
	}
	both.Wait()
	stale.Submit("#draw", "names=Tor").Want(http.StatusConflict).Says(".alert", "drew first")
	stale.Submit("#end", "").Want(http.StatusConflict)
	anne.FinishHeat(cup, apptest.ByAlphabet)
	stale.Submit("#draw", "").Location()
	anne.Open("/tables").Says("#tables", "4 games")
}

func TestAFinalSeatsTheBestTogetherAndCorrectionsMoveOnlyTheStandings(t *testing.T) {
	t.Parallel()
	_, organiser, cup := newTournament(t, 8, "")
	first := organiser.HeatsGames(cup)
	organiser.FinishHeat(cup, apptest.ByAlphabet)
	before := standingsOf(organiser, cup)
	organiser.Open(cup).Submit("#draw", "by=standings").Location()
	drawn := seating(organiser, cup)
	if !slices.Equal(slices.Sorted(slices.Values(drawn[0])), slices.Sorted(slices.Values(before[:4]))) {
		t.Errorf("with the standings %v, the first game has %v", before, drawn[0])
	}

	// It was really Tor who sat in Anne's seat, and won.
	annes := first[slices.IndexFunc(first, func(game string) bool { return slices.Contains(organiser.Seated(game), "Anne") })]
	names := organiser.Seated(annes)
	names[slices.Index(names, "Anne")] = "Tor"
	organiser.Open(annes+"/seats").Submit("#seats", url.Values{"change": {"replace"}, "name": names}.Encode()).Location()
	if after := standingsOf(organiser, cup); after[0] != "Tor" || after[len(after)-1] != "Anne" {
		t.Errorf("the standings are %v", after)
	}
	if now := seating(organiser, cup); !slices.EqualFunc(now, drawn, slices.Equal) {
		t.Errorf("the draw went from %v to %v", drawn, now)
	}
}

func TestTheSeatingChangesOnlyBeforePlay(t *testing.T) {
	t.Parallel()
	_, organiser, cup := newTournament(t, 12, "")
	organiser.Open(cup+"/seating").Submit("#draw-again", "games=2&kept=Gro&kept-at=2&kept=&kept-at=1").Location()
	drawn := seating(organiser, cup)
	if len(drawn) != 2 || !slices.Contains(drawn[1], "Gro") {
		t.Fatalf("the games are %v", drawn)
	}
	organiser.Open(cup).Says("#draw select [selected]", "2 games: 6 + 6", "Gro", "Game 2")

	page, swap := organiser.Open(cup+"/seating"), url.Values{"one": {drawn[0][1]}, "other": {drawn[1][3]}}.Encode()
	page.Submit("#swap", swap).Location()
	page.Submit("#swap", swap).Location()
	drawn[0][1], drawn[1][3] = drawn[1][3], drawn[0][1]
	if now := seating(organiser, cup); !slices.EqualFunc(now, drawn, slices.Equal) {
		t.Errorf("after a swap the games are %v, want %v", now, drawn)
	}

	page = organiser.Open(cup + "/seating")
	organiser.FinishWith(organiser.HeatsGames(cup)[0], apptest.ByAlphabet)
	page.Submit("#swap", swap).Want(http.StatusUnprocessableEntity).Says(".alert", "Play has begun")
	page.Submit("#draw-again", "").Want(http.StatusUnprocessableEntity).Says(".alert", "Play has begun")
}

func TestAGuestTapsTheirNameAndIsLedToTheirGameInEveryHeat(t *testing.T) {
	t.Parallel()
	app, organiser, cup := newTournament(t, 8, "")
	link, first := organiser.Open(cup+"/share").Attribute("#guest", "href"), gameOf(organiser, cup, "Gro")
	gro := app.Phone()
	if landed := gro.Open(link).Submit("#join", "name=Gro").Location(); landed != first {
		t.Errorf("she landed at %s", landed)
	}
	gro.Play(first, "0:9 1 2=2 3=1")
	gro.Open(cup).Has(0, "#draw, #me").Has(1, "#own-game")
	gro.Open(first+"/share").Has(0, "#invite")
	organiser.FinishHeat(cup, apptest.ByAlphabet)
	gro.Open(first).Has(1, "#to-tournament").Has(0, "#rematch")

	organiser.Open(cup).Submit("#draw", "").Location()
	second := gameOf(organiser, cup, "Gro")
	for page, button := range map[string]string{first: "#next-game", cup: "#own-game", "/": "#own-game"} {
		if to := gro.Open(page).Attribute(button, "href"); to != second {
			t.Errorf("%s leads her to %q", page, to)
		}
	}
}

func TestATournamentsLinkLetsNobodyInAfterwards(t *testing.T) {
	t.Parallel()
	for name, happens := range map[string]func(*apptest.App, *apptest.Phone, string){
		"it has ended": func(_ *apptest.App, organiser *apptest.Phone, cup string) {
			organiser.FinishHeat(cup, apptest.ByAlphabet)
			organiser.Open(cup).Submit("#end", "").Follow().Says("#winner", "Anne won")
		},
		"it was left lying":   func(app *apptest.App, _ *apptest.Phone, _ string) { app.Wait(25 * time.Hour) },
		"a guest was removed": func(_ *apptest.App, organiser *apptest.Phone, _ string) { removePhone(organiser, "2") },
	} {
		app, organiser, cup := newTournament(t, 6, "")
		link := organiser.Open(cup+"/share").Attribute("#guest", "href")
		joinBy(app, link)
		happens(app, organiser, cup)
		if status := app.Phone().Post(link, nil).Status; status != http.StatusNotFound {
			t.Errorf("when %s, the link answers %d", name, status)
		}
	}
}

func TestWithNoSignalAHeatIsScoredAndTheDrawSaysThatItNeedsOne(t *testing.T) {
	t.Parallel()
	app, organiser, cup := newTournament(t, 8, "rounds=1")
	away := app.TakeAway(organiser)
	for _, game := range away.HeatsGames(cup) {
		away.Play(game, "0:9 1 2=3 3=1")
	}
	offline := standingsOf(away.Phone, cup)
	away.Open(cup).Says("#standings", "2.5").Has(0, "#draw").Says("#draw-needs-signal", "needs a signal")
	away.ComeHome()
	if online := standingsOf(organiser, cup); !slices.Equal(online, offline) {
		t.Errorf("the standings were %v on the phone, and are %v on the server", offline, online)
	}
	organiser.Open(cup).Submit("#draw", "").Follow().Says("h2", "Heat 2")
}

func TestEndingDropsAHeatThatNobodyBeganAndDeletingKeepsTheGames(t *testing.T) {
	t.Parallel()
	_, organiser, cup := newTournament(t, 6, "")
	game := organiser.HeatsGames(cup)[0]
	organiser.FinishHeat(cup, apptest.ByAlphabet)
	between := organiser.Open(cup)
	between.Submit("#draw", "").Follow().Submit("#end", "").Want(http.StatusUnprocessableEntity).Says("#confirm", "Heat 2", "on paper").
		Submit("#confirm", "").Follow().Says(".champion", "Anne won", "1 heat")
	organiser.Open("/").Has(0, ".playing").Says(".tournament", "Anne won")
	between.Submit("#draw", "").Want(http.StatusUnprocessableEntity).Says(".alert", "has ended")
	organiser.Open(cup).Submit("#resume", "").Follow().Has(1, "#draw")

	organiser.Open(cup+"/delete").Submit("#confirm", "").Location()
	organiser.Get(cup).Want(http.StatusNotFound)
	organiser.Open(game).Has(1, "#another-result")
}

func TestDeletingATournamentLeadsToItsOwnTablesListAfterASwitchOfTable(t *testing.T) {
	t.Parallel()
	_, organiser, cup := newTournament(t, 6, "")
	organiser.StartTournament(apptest.People(6), "name=Julecupen")
	question := organiser.Open(cup + "/delete")
	organiser.Open(organiser.Start("player=Eva&player=Liv&table=new"))
	question.Submit("#confirm", "").Follow().Has(1, "a.tournament").Says("a.tournament", "Julecupen")
}

func TestRoundsFromBeforeASwapAreAskedAbout(t *testing.T) {
	t.Parallel()
	app, organiser, cup := newTournament(t, 8, "")
	games, drawn := organiser.HeatsGames(cup), seating(organiser, cup)
	guest := organiser.Guest(games[0])
	guest.Open(cup).Submit("#me", "name="+drawn[0][0]).Location()
	unsent := app.Outbox(guest, games[0]).Play("0:9 1 2=2 3=1")
	organiser.Open(cup+"/seating").Submit("#swap", url.Values{"one": {drawn[0][0]}, "other": {drawn[1][0]}}.Encode()).Location()
	guest.Open(games[0]).Says("#seated-elsewhere", "Go to game 2")
	unsent.Send()
	organiser.Open(games[0]).Shows("0 0 0 0").Has(1, "#disputed")
	organiser.Open(games[0]+"/compare").Says("#comparison", "entered for "+drawn[0][0])
}

func TestAfterANewDrawAnOpenGameLeadsToOnesOwn(t *testing.T) {
	t.Parallel()
	_, organiser, cup := newTournament(t, 8, "")
	old := organiser.Open(cup+"/me").Submit("#me", "name=Gro").Location()
	organiser.Open(cup+"/seating").Submit("#draw-again", "").Location()
	if to := organiser.Get(old).Location(); to != gameOf(organiser, cup, "Gro") {
		t.Errorf("it leads to %s", to)
	}
}

func TestSomeoneAtTwoGamesOfAHeatIsPointedOutAndCountedOnce(t *testing.T) {
	t.Parallel()
	_, organiser, cup := newTournament(t, 8, "")
	games, drawn := organiser.HeatsGames(cup), seating(organiser, cup)
	twice := drawn[0][0]
	drawn[1][0] = twice
	organiser.Open(games[1]+"/seats").Submit("#seats", url.Values{"change": {"replace"}, "name": drawn[1]}.Encode()).Location()
	organiser.FinishHeat(cup, func(name string) int { return map[string]int{twice: 10}[name] })
	page := organiser.Open(cup).Says(".double", twice+" is at both game 1 and game 2").Says("#who-is-here", "7 people")
	if points := page.Words("#standings li:first-child .figure"); points != "3" {
		t.Errorf("two wins in one heat give %s", points)
	}
}

func TestADrawFollowsARenameAndRemembersOnlyWhatWasChosen(t *testing.T) {
	t.Parallel()
	_, organiser, cup := newTournament(t, 8, "")
	organiser.FinishHeat(cup, apptest.ByAlphabet)
	form, renamed := organiser.Open(cup), seating(organiser, cup)[0][0]
	organiser.Open("/players/1/edit").Submit("#rename", "name=Ragnhild").Location()
	form.Submit("#draw", url.Values{"player": apptest.People(8), "by": {"standings"}}.Encode()).Location()
	if names := standingsOf(organiser, cup); len(names) != 8 || slices.Contains(names, renamed) {
		t.Errorf("the standings have %v", names)
	}
	organiser.Open(cup+"/seating").Has(1, "[value=standings][checked]").Has(0, "[name=games] [selected]")
}

func TestATournamentWithNoFixedRoundsPlaysTo52(t *testing.T) {
	t.Parallel()
	_, organiser, cup := newTournament(t, 8, "rounds=0")
	organiser.Open(organiser.HeatsGames(cup)[0]).Says(".totals", "52 to go")
}

func TestATournamentsGameIsNotMovedToAnotherTable(t *testing.T) {
	t.Parallel()
	app, organiser, cup := newTournament(t, 8, "")
	game := organiser.HeatsGames(cup)[0]
	organiser.Open(game+"/menu").Has(0, "a[href$=move]")
	organiser.Open(game+"/move").Submit("#move", "to=new").Want(http.StatusUnprocessableEntity).Says(".alert", "counts in a tournament")
	if countTables(t, app) != 1 {
		t.Error("a table was made for it")
	}
}

package handlers_test

import (
	"net/url"
	"testing"
	"time"

	"amerikaner/internal/testkit/apptest"
)

func TestATrophyFollowsTheTournament(t *testing.T) {
	t.Parallel()
	app, organiser, cup := newTournament(t, 8, "name=Påskecupen")
	trophy := `#trophies a[href="` + cup + `"]`
	anne := pageOfPlayer(organiser, "Anne")
	organiser.FinishHeat(cup, apptest.ByAlphabet)
	organiser.Open(anne).Has(0, "#trophies")
	organiser.Open("/tournaments").Says("a.tournament", "Heat 1 · 8 players")
	organiser.Open(cup).Submit("#end", "").Location()
	organiser.Open(anne).Says(trophy, "Påskecupen", "winner")
	organiser.Open(anne+"?period=2026").Has(1, trophy)
	organiser.Open(anne+"?period=2025").Has(0, trophy)
	app.TakeAway(organiser).Open(anne).Has(1, trophy)

	game := gameOf(organiser, cup, "Hans")
	fields := url.Values{}
	for _, name := range organiser.Seated(game) {
		fields.Set("total-"+name, "1")
	}
	fields.Set("total-Hans", "40")
	organiser.Open(game+"/totals").Submit("#final-totals", fields.Encode()).Location()
	organiser.Open(anne).Has(0, trophy)
	renamePlayer(organiser, "Hans", "Johannes")
	organiser.Open("/tournaments").Says("a.tournament", "Johannes")

	organiser.Start("player=Jo&player=Anne")
	organiser.Open(pageOfPlayer(organiser, "Johannes")+"/merge?into="+playerID(organiser, "Jo")).Submit("#confirm", "").Location()
	jo := pageOfPlayer(organiser, "Jo")
	organiser.Open(jo).Has(1, trophy)
	organiser.Open(cup+"/delete").Submit("#confirm", "").Location()
	organiser.Open(jo).Has(0, "#trophies")
}

func TestATournamentsGamesAreHistoryLikeAnyOther(t *testing.T) {
	t.Parallel()
	app, organiser, cup := newTournament(t, 8, "name=Påskecupen")
	link := `a.tournament[href="` + cup + `"]`
	organiser.FinishHeat(cup, apptest.ByAlphabet)
	drawNext(organiser, cup, "")
	crown(organiser, cup)
	season := organiser.Open("/seasons/new").Submit("#season", "name=Våren&from=2026-03-01&ranking=wins").Location()
	for _, page := range []string{"/stats", "/stats?period=tonight", season} {
		organiser.Open(page).Has(8, "#leaderboard li").Says(`[data-player="Anne"]`, "2")
	}
	organiser.Open("/stats?period=tonight").Says(link, "Påskecupen", "Anne").Has(4, "a.game-card")

	app.Wait(48 * time.Hour)
	playToTheEnd(organiser, organiser.Start(four))
	organiser.Open("/stats?period=tonight").Has(0, link)
	organiser.Open("/history").Has(1, link).Has(5, "a.game-card")
}

func TestNoOtherGameGetsIntoAHeat(t *testing.T) {
	t.Parallel()
	app, organiser, cup := newTournament(t, 8, "")
	games := organiser.HeatsGames(cup)
	outbox := app.Outbox(organiser.Member(games[0]), games[0])
	organiser.Play(games[0], handY)
	organiser.FinishHeat(cup, apptest.ByAlphabet)
	outbox.Play(handX).Send()
	organiser.Open(games[0] + "/compare").Choose("two-games").Location()
	organiser.Post(games[0]+"/rematch", nil).Location()
	away := app.TakeAway(organiser)
	away.Play(away.Post(games[1]+"/rematch", nil).Location(), handY)
	away.ComeHome()
	wantPlaces(t, organiser, 0, 0, 0, 11, 12)
}

func TestAGameThatIsSentBackReturnsToItsHeatIfThereIsRoom(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct {
		drawnAgain bool
		want       []int
	}{
		"the heat is free":       {false, []int{0, 11, 12, 13, 21, 22, 23}},
		"it has been drawn anew": {true, []int{0, 0, 0, 0, 11, 12, 13, 21, 22}},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSetback(t)
			cup := s.owner.StartTournament(apptest.People(12), "")
			s.owner.FinishHeat(cup, apptest.ByAlphabet)
			s.backUp()
			drawNext(s.owner, cup, "")
			s.owner.FinishHeat(cup, apptest.ByAlphabet)
			s.restore()
			if tc.drawnAgain { // as two games of six, so the third place is free but its players are not
				drawNext(s.owner, cup, "games=2")
			}
			s.worker.Update(s.away)
			s.sendBack()
			wantPlaces(t, s.owner, tc.want...)
		})
	}
}

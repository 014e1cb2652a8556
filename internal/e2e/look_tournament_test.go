package e2e_test

import (
	"strings"
	"testing"

	"amerikaner/internal/testkit/apptest"
)

func TestLookAtATournament(t *testing.T) {
	t.Parallel()
	l := newLook(t)
	cup := l.plain.StartTournament(apptest.People(13), "name=Påskecupen")
	l.page("tournament-new", "/tournaments/new")
	l.page("tournament-seating", cup+"/seating")
	l.page("tournament-share", cup+"/share")
	l.page("tournament-join", strings.TrimPrefix(l.plain.Open(cup+"/share").Attribute("#guest", "href"), l.app.URL))
	l.plain.Open(cup+"/me").Submit("#me", "name=Gro").Location()
	l.page("tournament-first-heat", cup)
	l.page("tournament-home", "/")
	first := l.plain.HeatsGames(cup)[0]
	l.plain.FinishHeat(cup, apptest.ByAlphabet)
	l.page("tournament-between-heats", cup)
	l.scrollAndTap("#who-is-here summary")
	l.scrollAndTap("#games-and-seats summary")
	l.wholePage("tournament-draw-unfolded")
	l.plain.Open(cup).Submit("#draw", "").Location()
	l.open(first)
	l.at("tournament-game-over")
	l.plain.FinishHeat(cup, apptest.ByAlphabet)
	l.plain.Open(cup).Submit("#end", "").Location()
	l.page("tournament-won", cup)
	l.inTheDark("tournament-won")
}

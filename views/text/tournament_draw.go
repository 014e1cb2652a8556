package text

import (
	"amerikaner/internal/refusal"
	"amerikaner/scoring/draw"
)

func (t Text) drawProblem(r refusal.Error) string {
	switch r.Code {
	case draw.TooFewPeople:
		return t.say("Dere må være minst %d, men her er det %d.", "This takes at least %d players, but it has %d.", r.Min, r.Got)
	case draw.TooManyPeople:
		return t.say("En turnering har plass til høyst %d, men her er det %d.", "A tournament has room for at most %d, but this has %d.", r.Max, r.Got)
	case draw.BadGameCount:
		return t.say("Dere kan ikke fordeles på %s, for hvert bord må ha fra tre til seks spillere. Velg minst %d og høyst %d.",
			"You cannot be split into %s, since a game takes three to six players. Choose at least %d and at most %d.", t.gamesOfHeat(r.Got), r.Min, r.Max)
	case draw.KeptAtNoGame:
		return t.say("Noen har fast plass ved bord %d, men denne omgangen har bare %s.", "Someone is kept at game %d, but this heat has only %s.", r.Got, t.gamesOfHeat(r.Max))
	case draw.TooManyKept:
		return t.say("%s har fast plass ved bord %d, men der er det bare plass til %d.", "Game %[2]d has %[1]s kept at it, but room for only %[3]d.", t.Players(r.Got), r.Game, r.Max)
	}
	return ""
}

func (t Text) gamesOfHeat(n int) string { return t.count(n, "bord", "game|games") }

package text

import (
	"cmp"
	"strconv"
	"strings"

	"amerikaner/internal/refusal"
	"amerikaner/internal/tournament"
	"amerikaner/scoring/stats"
)

func (t Text) TournamentsTitle() string { return t.say("Turneringer", "Tournaments") }
func (t Text) NewTournament() string    { return t.say("Ny turnering", "New tournament") }
func (t Text) Heat(number int) string   { return t.say("Omgang %d", "Heat %d", number) }
func (t Text) GameNumber(n int) string  { return t.say("Bord %d", "Game %d", n) }
func (t Text) Heats(n int) string       { return t.count(n, "omgang|omganger", "heat|heats") }
func (t Text) ToTheTournament() string  { return t.say("Til turneringen", "To the tournament") }
func (t Text) WhoAreYou() string        { return t.say("Hvem er du?", "Who are you?") }
func (t Text) NobodyOfThese() string    { return t.say("Ingen av disse", "None of these") }

// TournamentName is a tournament's name, or else only the word.
func (t Text) TournamentName(cup tournament.Tournament) string {
	return cmp.Or(cup.Name, t.say("Turnering", "Tournament"))
}

func (t Text) WhatATournamentIs() string {
	return t.say("Er dere seks eller flere? Appen trekker hvem som spiller med hvem, dere spiller ved flere bord, og én vinner til slutt.",
		"Six or more players? The app draws who plays with whom, you play several games side by side, and one wins in the end.")
}

func (t Text) SplitUp() string {
	return t.say("Heller flere bord? Lag en turnering", "Several games instead? Make a tournament")
}

func (t Text) GoToGame(number int) string { return t.say("Gå til bord %d", "Go to game %d", number) }

func (t Text) WhoAreYouHint() string {
	return t.say("Trykk på navnet ditt, så finner telefonen bordet ditt i hver omgang.", "Tap your name, and this phone finds your game in every heat.")
}

func (t Text) YouAreNamed(name string) string {
	return t.say("Du er %s", "You are %s", name)
}

func (t Text) JoinTournamentHint() string {
	return t.say("Du blir gjest i gjengen, og kan se spillene og føre poeng.", "You become a guest at the table, and can see its games and keep score.")
}

func (t Text) DeadTournamentLink() string {
	return t.say("Turneringen er over, eller koden er byttet ut. Be arrangøren om en ny.",
		"The tournament is over, or the code has been replaced. Ask the organiser for a new one.")
}

func (t Text) PlayedBeforeSwap(names []string) string {
	return t.say("Dette ble ført for %s, men plasseringen er endret siden. Skal det telle, må navnene rettes under «%s» etterpå.",
		"This was entered for %s, but the seating has changed since. If it is to count, correct the names afterwards under “%s”.",
		t.List(names), t.SeatsTitle())
}

func (t Text) SeatedElsewhere(name string) string {
	return t.say("%s sitter ved et annet bord.", "%s is at another game.", name)
}

func (t Text) SeatedTwice(name string, first, second int) string {
	return t.say("%s står både ved bord %d og bord %d. Bare det første teller, så rett det spillet som er feil.",
		"%s is at both game %d and game %d. Only the first counts, so correct the game that is wrong.", name, first, second)
}

func (t Text) WaitingForDraw() string {
	return t.say("Alle er ferdige. Vent på arrangøren, så dukker neste omgang opp her.", "Everyone has finished. Wait for the organiser, and the next heat will appear here.")
}

// PlacePoints writes place points with at most two decimals.
func (t Text) PlacePoints(points stats.PlacePoints) string {
	hundredths := (100*points + stats.OnePlacePoint/2) / stats.OnePlacePoint
	return strings.Replace(strconv.FormatFloat(float64(hundredths)/100, 'f', -1, 64), ".", t.say(",", "."), 1)
}

func (t Text) InAllGames(total int) string {
	return t.say("sum %s", "total %s", Number(total))
}

func (t Text) PlacePointsRule() string {
	return t.say("Med fire spillere gir plassene 3, 2, 1 og 0 poeng, og ellers også fra 3 til 0. Står to likt, avgjør summen av poengene fra spillene.",
		"In a game of four, the places give 3, 2, 1 and 0 points. Other games also run from 3 to 0. If two are level, the sum of their final totals decides.")
}

func (t Text) tournamentRefusal(r refusal.Error) string {
	switch r.Code {
	case tournament.TooFew:
		return t.say("En turnering trenger minst %d deltakere, og her er det %d. Med færre spiller dere et vanlig spill.",
			"A tournament takes at least %d people, and this has %d. With fewer, play an ordinary game.", r.Min, r.Got)
	case tournament.Unfinished:
		which := t.say("Bord %d er ikke ferdig.", "Game %d is not finished.", r.Game)
		if r.Got > 1 {
			which = t.say("%d bord er ikke ferdige, blant dem bord %d.", "%d games are not finished, among them game %d.", r.Got, r.Game)
		}
		return which + " " + t.say("Vent, før inn sluttsummene, eller avslutt spillet fra menyen der.",
			"Wait, enter the final totals, or end the game from its menu.")
	case tournament.HasEnded:
		return t.say("Turneringen er avsluttet. Fortsett den først, hvis dere vil spille mer.", "The tournament has ended. Resume it first, if you want to play on.")
	case tournament.NothingWon:
		return t.say("Ingen spill er ferdige, så det er ingen vinner å kåre.", "No game has been finished, so there is no winner to crown.")
	case tournament.HeatUnplayed:
		return t.say("Omgang %d er trukket, men ingenting er ført. Spilles den på papir, må sluttsummene føres inn først. Ellers kan den strykes.",
			"Heat %d has been drawn, but nothing has been entered. If it is played on paper, enter the final totals first. Otherwise it can be dropped.", r.Got)
	case tournament.HeatBegun:
		return t.say("Spillet er i gang, så plasseringen står. Den som kommer eller går nå, føres under «%s» i spillet.",
			"Play has begun, so the seating stands. For someone who comes or goes now, use “%s” in their game.", t.LineupTitle())
	case tournament.NotInHeat:
		return t.say("%s er ikke med i denne omgangen.", "%s is not in this heat.", t.excerpt(r.Text))
	case tournament.SwapNeedsTwo:
		return t.say("Velg to forskjellige personer.", "Choose two different people.")
	case tournament.UnknownDraw:
		return t.say("Trekningen kan være «mixed» eller «standings», ikke %s.", "A draw is “mixed” or “standings”, not %s.", t.excerpt(r.Text))
	case tournament.TooManyHeats:
		return t.say("En turnering kan ha høyst %s.", "A tournament can have at most %s.", t.Heats(r.Max))
	case tournament.TooMany:
		return t.say("En gjeng kan ha høyst %d turneringer. Slett en gammel først.", "A table can have at most %d tournaments. Delete an old one first.", r.Max)
	}
	return ""
}

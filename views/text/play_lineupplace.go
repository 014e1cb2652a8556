package text

import (
	"strconv"

	"amerikaner/internal/game"
	"amerikaner/internal/refusal"
	"amerikaner/scoring"
)

func (t Text) AskFromRound() string       { return t.say("Fra når?", "From when?") }
func (t Text) FromRound(round int) string { return t.say("Fra runde %d", "From round %d", round) }
func (t Text) FromNowOn(round int) string {
	return t.say("Fra nå av (runde %d)", "From now (round %d)", round)
}

func (t Text) WhoDealsRound(round int) string {
	return t.say("Hvem gir i runde %d?", "Who deals round %d?", round)
}

func (t Text) ChangedOnTheWay() string {
	return t.say("Vi byttet spiller underveis", "We changed players on the way")
}

func (t Text) ConfirmTitle() string    { return t.say("Blir dette riktig?", "Is this right?") }
func (t Text) TotalBefore() string     { return t.say("Før", "Before") }
func (t Text) TotalAfter() string      { return t.say("Etter", "After") }
func (t Text) ChangeSomething() string { return t.say("Nei, endre", "No, change it") }

func (t Text) SubstituteHasThem(name string) string {
	return t.say("(%s har poengene)", "(%s has the points)", name)
}

func (t Text) PreviewIsNew() string {
	return t.say("Ikke lagret ennå, for arket ble endret i mellomtiden. Her er de nye tallene.",
		"Not saved yet, because the sheet changed in the meantime. Here are the new totals.")
}

// RoundsGoTo says which rounds a player is given, by their numbers.
func (t Text) RoundsGoTo(rounds []int, name string) string {
	first, last := rounds[0], rounds[len(rounds)-1]
	if len(rounds) == 1 {
		return t.say("Runde %d føres på %s.", "Round %d goes to %s.", first, name)
	}
	var numbers []string
	for _, round := range rounds {
		numbers = append(numbers, strconv.Itoa(round))
	}
	if unbroken := last-first+1 == len(rounds); unbroken && len(rounds) > 2 {
		numbers = []string{strconv.Itoa(first) + "–" + strconv.Itoa(last)}
	}
	return t.say("Runde %s føres på %s.", "Rounds %s go to %s.", t.List(numbers), name)
}

func (t Text) WinsAtOnce(names []string) string {
	return t.say("Da vinner %s med en gang, og spillet er ferdig.", "%s would win at once, and the game would be over.", t.List(names))
}

func (t Text) TapTheBidAgain() string {
	return t.say("Meldingen i runden dere spiller nå, må føres på nytt.", "The bid in the round that you are playing must be entered again.")
}

// LaterRowDoesNotFit says why a line-up cannot have the place that was picked for it.
func (t Text) LaterRowDoesNotFit(p scoring.RowError, names []string) string {
	row, cause := lower(t.rowAt(p)), refusal.Of(p.Err)
	switch {
	case cause.Code == scoring.MissingTricks:
		return t.say("Da går ikke %s opp: stikkene til %s mangler. Velg en annen runde, eller la noen sitte over.",
			"Then %s does not fit: the tricks for %s are missing. Pick another round, or let someone sit out.", row, names[cause.Seat])
	case cause.Code == scoring.NotSeated && p.Round > 0:
		return t.say("Da går ikke %s opp: %s spilte den, men er ikke med da. Velg en annen runde, eller la noen ta over.",
			"Then %s does not fit: %s played it, but would not be at the table. Pick another round, or let someone take over.", row, names[cause.Seat])
	}
	return t.say("Da går ikke %s opp. %s Velg en annen runde, eller rett arket først.",
		"Then %s does not fit. %s Pick another round, or correct the sheet first.", row, t.Refusal(p.Err, names))
}

func (t Text) placeProblem(r refusal.Error) string {
	switch r.Code {
	case game.NoSuchPlace:
		return t.say("Den runden står ikke på arket. Velg hvilken runde dette gjelder fra.", "That round is not on the sheet. Pick the round that this applies from.")
	case game.NamesBoth:
		return t.say("Den som tar over, står der fra før, så poengene ville blitt blandet.", "The one who takes over is already named there, so the points would be mixed up.")
	}
	return ""
}

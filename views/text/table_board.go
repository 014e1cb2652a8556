package text

func (t Text) BoardTitle() string { return t.say("Poengtavle", "Scoreboard") }

func (t Text) BoardHeading() string { return t.say("Vis poengene på TV", "Show the score on a TV") }

func (t Text) BoardHint() string {
	return t.say("Skriv inn adressen på TV-en, med store eller små bokstaver. Tavlen følger alle spillene til gjengen, og ingen kan endre noe derfra.",
		"Type the address on the TV, in upper or lower case. The board follows every game at the table. Those who watch cannot change anything.")
}

func (t Text) BoardWaits() string {
	return t.say("Tavlen er klar. Spillet kommer opp her når dere begynner.", "The board is ready. The game appears here when you start.")
}

func (t Text) FindYourGame() string { return t.say("Finn bordet ditt", "Find your game") }

func (t Text) TopNameDeals() string {
	return t.say("Den øverste gir først", "The top name deals first")
}

// BesideTheTournament heads an ordinary game on a tournament's board.
func (t Text) BesideTheTournament() string { return t.say("Vanlig spill", "Side game") }

// StillPlaying says how many of a heat's games are not over. It names them once they are few.
func (t Text) StillPlaying(numbers []string, of int) string {
	switch {
	case len(numbers) == 0:
		return t.say("Alle er ferdige", "Everyone has finished")
	case len(numbers) == 1:
		return t.say("Bord %s spiller ennå", "Game %s is still playing", numbers[0])
	case len(numbers) <= MostNamed:
		return t.say("Bord %s spiller ennå", "Games %s are still playing", t.List(numbers))
	}
	return t.say("%d av %d bord spiller ennå", "%d of %d games are still playing", len(numbers), of)
}

// AboutTheApp is all that a chat's preview gets of an invite or of a table's board.
func (t Text) AboutTheApp() string {
	return t.say("Poengarket til kortspillet amerikaner.", "A scorekeeper for the card game Amerikaner.")
}

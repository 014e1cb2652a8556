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

// AboutTheApp is all that a chat's preview gets of an invite or of a table's board.
func (t Text) AboutTheApp() string {
	return t.say("Poengarket til kortspillet amerikaner.", "A scorekeeper for the card game Amerikaner.")
}

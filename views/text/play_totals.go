package text

func (t Text) EnterTotals() string { return t.say("Skriv inn sluttsummer", "Enter final totals") }

// FinalTotalsOf takes a game's number in its heat, or 0 for an ordinary game.
func (t Text) FinalTotalsOf(number int) string {
	if number == 0 {
		return t.FinalTotals()
	}
	return t.GameNumber(number) + " · " + t.FinalTotals()
}

func (t Text) FinalTotalsHint() string {
	return t.say("Skriv det hver spiller endte på. Da er spillet ferdig.", "Give what each player ended on. That finishes the game.")
}

func (t Text) TotalsSoFar(tally string) string {
	return t.say("I appen nå: %s", "In the app now: %s", tally)
}

func (t Text) ChangedBeforeTotals() string {
	return t.say("Noen har endret spillet i mellomtiden. Se over navn og summer, og lagre igjen.",
		"Someone has changed the game meanwhile. Check the names and totals, and save again.")
}

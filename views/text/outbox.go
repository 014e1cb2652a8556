package text

func (t Text) Unsent() string       { return t.say("ikke sendt", "not sent") }
func (t Text) Decide() string       { return t.say("Velg", "Decide") }
func (t Text) Clear() string        { return t.say("Tøm", "Clear") }
func (t Text) UseForNext() string   { return t.say("Bruk likevel", "Use it anyway") }
func (t Text) DiscardRound() string { return t.say("Forkast runden", "Discard the round") }
func (t Text) RefusedTitle() string {
	return t.say("Runden ble ikke godtatt", "The round was not accepted")
}
func (t Text) TakenBack() string {
	return t.say("Runden er tatt tilbake.", "The round was taken back.")
}

func (t Text) Offline() string {
	return t.say("Ingen kontakt. Før videre, så sendes det senere.", "No connection. Carry on, and it is sent later.")
}

func (t Text) QueueStopped() string {
	return t.say("En runde kom ikke inn på arket.", "A round did not get onto the sheet.")
}

func (t Text) AlreadySaved() string {
	return t.say("En annen telefon har ført noe siden du begynte.", "Another phone has saved something since you began.")
}

func (t Text) BoardOffline() string {
	return t.say("Ingen kontakt. Tavlen kan være utdatert.", "No connection. The board may be out of date.")
}

func (t Text) WinnerWaits() string {
	return t.say("Målet er nådd. Vinneren kåres når rundene er sendt.", "The target is reached. The winner is declared once the rounds are sent.")
}

func (t Text) RoundsWaiting() string {
	return t.say("Denne telefonen har runder som ikke er sendt. Åpne spillet.", "This phone has rounds that are not sent. Open the game.")
}

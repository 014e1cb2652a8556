package text

func (t Text) Unsent() string       { return t.say("ikke sendt", "not sent") }
func (t Text) Decide() string       { return t.say("Velg", "Decide") }
func (t Text) Clear() string        { return t.say("Tøm", "Clear") }
func (t Text) UseForNext() string   { return t.say("Neste runde", "Next round") }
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
	return t.say("Denne runden er alt ført fra en annen telefon.", "Another phone has already saved this round.")
}

func (t Text) BoardOffline() string {
	return t.say("Ingen kontakt. Tavlen kan være utdatert.", "No connection. The board may be out of date.")
}

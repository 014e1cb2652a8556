package text

func (t Text) Unsent() string       { return t.say("ikke sendt", "not sent") }
func (t Text) Decide() string       { return t.say("Velg", "Decide") }
func (t Text) Clear() string        { return t.say("Slett min", "Discard") }
func (t Text) DiscardRound() string { return t.say("Slett det jeg førte", "Discard the round") }
func (t Text) RefusedTitle() string {
	return t.say("Fikk ikke lagret runden", "The round was not accepted")
}
func (t Text) TakenBack() string {
	return t.say("Du angret runden.", "You undid the round.")
}

func (t Text) Offline() string {
	return t.say("Ingen dekning. Bare fortsett, rundene sendes senere.", "No signal. Carry on, the rounds will be sent later.")
}

func (t Text) AlreadySaved() string {
	return t.say("En annen telefon kom først.", "Another phone got there first.")
}

func (t Text) BoardOffline() string {
	return t.say("Ingen dekning. Tavlen viser kanskje ikke siste runde.", "No signal. The board may be out of date.")
}

func (t Text) RoundsWaiting() string {
	return t.say("Denne telefonen har runder som ikke er sendt.", "This phone has rounds that have not been sent.")
}

func (t Text) OpenIt() string       { return t.say("Åpne spillet", "Open the game") }
func (t Text) ChoiceUnsent() string { return t.say("valget ditt, ikke sendt", "your choice, not sent") }

// TargetReachedBy has placeholders that a script fills in.
func (t Text) TargetReachedBy() string {
	return t.say("{names} har nådd {target}!", "{names} reached {target}!")
}

func (t Text) LastRoundPlayed() string {
	return t.say("Siste runde er spilt!", "The last round has been played!")
}

func (t Text) ResultWaits() string {
	return t.say("Vinneren kåres når dere får dekning og rundene er sendt.", "The winner will be declared once there is a signal and the rounds have been sent.")
}

func (t Text) PushRefusedTitle() string {
	return t.say("Fikk ikke lagret rundene", "The rounds were not accepted")
}

func (t Text) StillOnThePhone() string {
	return t.say("Rundene ligger fortsatt her. Skriv dem inn på en annen telefon før du sletter dem.",
		"The rounds are still here. Enter them on another phone before you discard them.")
}

func (t Text) DiscardUnsent() string { return t.say("Slett rundene", "Discard the rounds") }

func (t Text) AskDiscard() string {
	return t.say("Vil du slette rundene som ikke er sendt? Det kan ikke angres.", "Discard the rounds that have not been sent? This cannot be undone.")
}

func (t Text) ShutOut() string {
	return t.say("Telefonen er ikke med i gjengen lenger, eller spillet er slettet. Be om en ny lenke, så sendes rundene.",
		"This phone is no longer at the table, or the game has been deleted. Ask for a new link, and the rounds will be sent.")
}

package text

func (t Text) NoSignalTitle() string  { return t.say("Ingen dekning", "No signal") }
func (t Text) BackToOpenGame() string { return t.say("Tilbake til spillet", "Back to the game") }

func (t Text) NotWithoutSignal() string {
	return t.say("Dette går ikke uten dekning. Ingenting er borte.",
		"This phone cannot do that with no signal. Nothing is lost.")
}

func (t Text) OpenGameWorks() string {
	return t.say("Dere kan spille videre i det siste spillet. Rundene sendes når du får dekning.",
		"The game that you last had open still works. Rounds that you enter there are sent when you have a signal.")
}

func (t Text) RestNeedsSignal() string {
	return t.say("Du må ha dekning for å starte et nytt spill, eller se historikken og reglene. Bruk papir så lenge, og legg inn spillet etterpå.",
		"New games, the history and the rules need a signal. Keep a new game on paper for now, and enter it afterwards.")
}

func (t Text) CannotRunOffline() string {
	return t.say("Uten dekning kan denne telefonen bare føre runder i spillet som er åpent. Det kan hjelpe å oppdatere den.",
		"With no signal, this phone can only enter rounds in the game that is open. Updating it may help.")
}

func (t Text) MayBeErased() string {
	return t.say("Nettleseren kan slette spill som ikke er sendt.", "The browser may erase unsent games.")
}

package text

func (t Text) AskSamePlayer() string { return t.say("Samme spiller?", "The same player?") }
func (t Text) YesSamePlayer() string { return t.say("Ja, start spillet", "Yes, start the game") }
func (t Text) NoNewPlayer() string   { return t.say("Nei, det er noen andre", "No, it is someone else") }

func (t Text) KnownAs(typed, known string) string {
	return t.say("%s heter %s i denne gjengen.", "%s is called %s at this table.", t.Quoted(typed), known)
}

func (t Text) IfSomeoneElse() string {
	return t.say("Er det noen andre, så bruk et annet navn.", "If it is someone else, use another name.")
}

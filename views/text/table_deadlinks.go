package text

func (t Text) DeadLinkTitle() string { return t.say("Lenken virker ikke", "The link does not work") }

func (t Text) DeadBoardLink() string {
	return t.say("Adressen er byttet ut eller skrevet feil. Alle i gjengen finner den riktige: åpne menyen i et spill, velg «%s» og så «%s».",
		"The board’s address has been replaced, or is mistyped. To find the current one, open a game’s menu on a phone at the table, choose “%s”, and look under “%s”.",
		t.ShareTitle(), t.BoardHeading())
}

func (t Text) DeadWatchLink() string {
	return t.say("Lenken er byttet ut, det mangler en bit, eller spillet er slettet. Be noen i gjengen om en ny.",
		"The link has been replaced or is incomplete, or the game has been deleted. Ask someone at the table for a new one.")
}

func (t Text) DeadInvite() string {
	return t.say("Lenken er byttet ut, eller det mangler en bit. Be noen i gjengen om en ny.",
		"The invite has been replaced, or the link is incomplete. Ask for a new one from someone at the table.")
}

func (t Text) OpenAnotherLink() string { return t.say("Åpne en annen lenke", "Open another link") }

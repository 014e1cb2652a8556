package text

func (t Text) DeadLinkTitle() string { return t.say("Lenken virker ikke", "The link does not work") }

func (t Text) DeadBoardLink() string {
	return t.say("Adressen til tavlen er byttet ut, eller skrevet feil. Den som gjelder nå, finner du på en telefon ved bordet: åpne menyen i et spill, velg «%s», og se under «%s».",
		"The board’s address has been replaced, or is mistyped. To find the current one, open a game’s menu on a phone at the table, choose “%s”, and look under “%s”.",
		t.ShareTitle(), t.BoardHeading())
}

func (t Text) DeadWatchLink() string {
	return t.say("Lenken er byttet ut eller ufullstendig, eller spillet er slettet. Be noen ved bordet om en ny.",
		"The link has been replaced or is incomplete, or the game has been deleted. Ask someone at the table for a new one.")
}

func (t Text) DeadInvite() string {
	return t.say("Invitasjonen er byttet ut, eller lenken er ufullstendig. Be om en ny fra noen ved bordet.",
		"The invite has been replaced, or the link is incomplete. Ask for a new one from someone at the table.")
}

func (t Text) OpenAnotherLink() string { return t.say("Åpne en annen lenke", "Open another link") }

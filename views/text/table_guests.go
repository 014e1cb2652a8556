package text

import "amerikaner/internal/tables"

func (t Text) ScanToJoin() string {
	return t.say("Skann koden, så er du med som gjest.", "Scan the code to join as a guest.")
}

func (t Text) WhatGuestsCanDo() string {
	return t.say("Hva kan en gjest gjøre?", "What can a guest do?")
}

func (t Text) GuestHint() string {
	return t.say("En gjest kan se alt, starte spill og føre poeng, og rette, fjerne eller avbryte det som er spilt i kveld. Bare medlemmer kan slette et spill.",
		"A guest can see everything, start games, keep score, correct or remove tonight’s rounds, and abandon tonight’s games. Only members can delete a game.")
}

func (t Text) JoinAsGuestHint() string {
	return t.say("Du blir med som gjest. Da kan du se alle spillene til gjengen, starte nye, føre poeng og rette kveldens runder.",
		"You join as a guest. You can see all the table’s games, start new ones, keep score, and correct or remove tonight’s rounds.")
}

func (t Text) YouAreAGuest() string {
	return t.say("Du er gjest i denne gjengen. Spør et medlem hvis du vil være med fast.", "You are a guest at this table. To become a member, ask someone who is one.")
}

func (t Text) PhonesRole(phone tables.Phone) string {
	if phone.Guest {
		return t.say("gjest", "guest")
	}
	return t.say("medlem", "member")
}

func (t Text) Promote(phone string) string {
	return t.say("Gjør %s til medlem", "Make %s a member", phone)
}

func (t Text) PromoteHint() string {
	return t.say("Medlemmer kan rette og slette alt", "Members can correct and delete everything")
}

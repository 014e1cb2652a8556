package text

import "amerikaner/internal/game"

func (t Text) GuestHeading() string { return t.say("Inviter en gjest", "Invite a guest") }

func (t Text) GuestHint() string {
	return t.say("Skann koden, eller send lenken. En gjest kan starte og føre spill, rette kveldens og se alt, men ikke slette noe.",
		"Scan the code, or send the link. A guest can start and score games, correct tonight’s and see everything, but erase nothing.")
}

func (t Text) JoinAsGuestHint() string {
	return t.say("Du blir med som gjest, og kan starte og føre spill, rette kveldens og se alle spillene ved bordet.",
		"You join as a guest, and can start and score games, correct tonight’s and see all the table’s games.")
}

func (t Text) YouAreAGuest() string {
	return t.say("Du er gjest ved dette bordet. Et medlem kan gjøre deg til medlem.", "You are a guest at this table. A member can make you one too.")
}

func (t Text) PhonesRole(phone game.Phone) string {
	if phone.Guest {
		return t.say("gjest", "guest")
	}
	return t.say("medlem", "member")
}

func (t Text) Promote(phone string) string {
	return t.say("Gjør %s til medlem", "Make %s a member", phone)
}

func (t Text) PromoteHint() string {
	return t.say("Kan da rette og slette alt", "They can then correct and erase everything")
}

package text

import (
	"cmp"

	"amerikaner/internal/tables"
)

func (t Text) ShareTitle() string    { return t.say("Del spillet", "Share the game") }
func (t Text) InviteHeading() string { return t.say("Inviter et fast medlem", "Invite a full member") }
func (t Text) WatchHeading() string  { return t.say("La noen se på", "Let someone watch") }
func (t Text) CopyLink() string      { return t.say("Kopier lenken", "Copy the link") }
func (t Text) Copied() string        { return t.say("Kopiert ✓", "Copied ✓") }
func (t Text) QRCode() string        { return t.say("QR-kode for lenken", "QR code for the link") }
func (t Text) OnStrayLink() string {
	return t.say("Har lenken havnet hos feil person?", "Has the wrong person got the link?")
}
func (t Text) ReplaceLink() string { return t.say("Lag ny lenke", "Make a new link") }

func (t Text) InviteHint() string {
	return t.say("Et medlem kan gjøre alt du kan, også rette gamle spill, fjerne telefoner og slette hele gjengen.",
		"A member can do everything you can, including correcting old games, removing phones and deleting the whole table.")
}

func (t Text) WatchHint() string {
	return t.say("Send denne til en som vil følge med. De ser bare dette spillet, og kan ikke endre noe.",
		"Send this to someone who wants to follow along. It shows no other game, and those who watch cannot change anything.")
}

func (t Text) ReplaceLinkHint() string {
	return t.say("Den gamle lenken slutter å virke. De som er med i gjengen, er fortsatt med.",
		"The old link stops working. Phones that have already joined the table stay.")
}

func (t Text) JoinTitle() string { return t.say("Bli med i en gjeng", "Join a table") }
func (t Text) Join() string      { return t.say("Bli med", "Join") }
func (t Text) HaveALink(closed bool) string {
	if closed {
		return t.say("Har du fått en lenke?", "Have you been sent a link?")
	}
	return t.say("Er de andre i gang?", "Has someone started already?")
}
func (t Text) PasteLabel() string { return t.say("Lim inn lenken her", "Paste the link here") }
func (t Text) OpenLink() string   { return t.say("Åpne", "Open") }
func (t Text) PhoneLabel() string { return t.say("Hva heter du?", "What is your name?") }
func (t Text) PhoneHint() string {
	return t.say("Da ser de andre hvem som førte. Du kan hoppe over det.", "Optional. Shown beside what you enter and correct.")
}
func (t Text) TableTitle() string    { return t.say("Gjengen", "The table") }
func (t Text) TableLabel() string    { return t.say("Hva heter gjengen?", "The table’s name") }
func (t Text) TableExample() string  { return t.say("F.eks. Hyttegjengen", "E.g. The cabin") }
func (t Text) PhonesHeading() string { return t.say("Telefonene i gjengen", "Phones at the table") }
func (t Text) ThisPhone() string     { return t.say("denne", "this one") }
func (t Text) Remove() string        { return t.say("Fjern", "Remove") }
func (t Text) Leave() string         { return t.say("Gå ut av gjengen", "Leave the table") }
func (t Text) Cancel() string        { return t.say("Avbryt", "Cancel") }
func (t Text) TablesTitle() string   { return t.say("Bytt gjeng", "Switch table") }
func (t Text) NewTable() string      { return t.say("Lag en ny gjeng", "Make a new table") }
func (t Text) JoinRematch() string   { return t.say("Bli med på omkampen", "Join the rematch") }
func (t Text) RematchIsOn() string   { return t.say("Den er i gang", "It has started") }

func (t Text) PasteHint() string {
	return t.say("Be en i gjengen trykke på «Del spillet» i menyen. Skann koden med kameraet, eller få lenken på melding.",
		"Ask someone at the table to open “Share the game” in the menu. Scan the code there with your camera, or have the link sent to you.")
}

func (t Text) NewTableHint() string {
	return t.say("Spiller du med flere gjenger? Hver gjeng har sine egne spillere, sine egne spill og sin egen stilling.",
		"A table has its own players, games and statistics. Make one for each group that you play with.")
}

// TableName is a table's name, or else the names of those who usually play there.
func (t Text) TableName(table tables.Table) string {
	return cmp.Or(table.Name, table.Regulars, t.TableTitle())
}

func (t Text) TableSize(table tables.Table) string {
	return t.Games(table.Games) + " · " + t.count(table.Phones, "telefon|telefoner", "phone|phones")
}

func (t Text) JoinHint() string {
	return t.say("Du blir med som medlem. Da kan du føre poeng, og se, rette og slette alle spillene til gjengen.",
		"You join as a member. You can keep score, and see, correct and delete all the table’s games.")
}

func (t Text) RemovePhoneTitle(phone string) string { return t.say("Fjerne %s?", "Remove %s?", phone) }

func (t Text) RemovePhoneHint() string {
	return t.say("Telefonen blir stengt ute med en gang. Alle lenkene til gjengen og poengtavlene byttes ut, så den ikke kommer inn igjen.",
		"The phone is shut out at once. Every link to the table and its scoreboards is replaced, so that it cannot get back in.")
}

func (t Text) LeaveHint(last bool) string {
	if last {
		return t.say("Dette er den siste telefonen i gjengen. Ta vare på lenken under, ellers må den som satte opp appen slippe deg inn igjen.",
			"This is the last phone at the table. Keep the link below, or only whoever runs the server can let you back in.")
	}
	return t.say("Spillene blir igjen hos de andre. Du trenger en invitasjon for å komme tilbake.",
		"The games stay with the others. You need an invite to come back.")
}

func (t Text) Joined(moment string) string { return t.say("ble med %s", "joined %s", moment) }

func (t Text) AtTable() string       { return t.say("Gjeng", "At the table") + ":" }
func (t Text) SeeRematch() string    { return t.say("Se omkampen", "See the rematch") }
func (t Text) RematchIsOver() string { return t.say("Den er ferdig", "It is over") }

func (t Text) HomeScreenHint() string {
	return t.say("Har du Amerikaner på hjemskjermen på en iPhone? Da må du bli med derfra, ikke her i Safari. Kopier lenken, åpne appen, og lim lenken inn under «Bli med i en gjeng».",
		"Is Amerikaner on your iPhone’s home screen? Then join from there, not here in Safari. Copy the link, open the app, and paste the link under “Join a table”.")
}

func (t Text) ExportFirst() string {
	return t.say("Last ned spillene først", "Download the games first")
}
func (t Text) ExportFirstHint() string {
	return t.say("Da kan du hente dem inn igjen", "The file can be imported again")
}

func (t Text) TableChanged() string {
	return t.say("Gjengen har fått flere eller færre spill i mellomtiden, så ingenting er slettet ennå.", "The number of games has changed in the meantime, so nothing has been deleted yet.")
}

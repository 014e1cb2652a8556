package text

import (
	"amerikaner/internal/limits"
	"amerikaner/internal/offline/replica"
	"amerikaner/internal/refusal"
)

func (t Text) ReadyOffline() string {
	return t.say("Denne telefonen virker også uten dekning.", "This phone is ready for no signal.")
}

func (t Text) SavedOnPhone() string {
	return t.say("Ingen dekning. Lagres på telefonen.", "No signal. Saved on this phone.")
}

func (t Text) GettingReady() string {
	return t.say("Gjør telefonen klar til å virke uten dekning …", "Getting this phone ready for no signal …")
}

func (t Text) NotReadyYet() string {
	return t.say("Telefonen virker ikke uten dekning ennå. Åpne denne siden igjen når du har god dekning.",
		"This phone is not ready for no signal yet. Open this page again with a good signal.")
}

func (t Text) NoRoomForCopy() string {
	return t.say("Telefonen er for full til å virke uten dekning. Rydd litt plass, og åpne denne siden igjen.",
		"This phone is too full to work with no signal. Free up some space, and open this page again.")
}

func (t Text) GetReady() string {
	return t.say("Få appen til å virke uten dekning", "Get ready for no signal")
}

func (t Text) GetReadyHint() string {
	return t.say("Laster ned rundt 4 MB", "Downloads about 4 MB")
}

func (t Text) AddToHomeScreen() string {
	return t.say("Safari sletter dette hvis du ikke er innom på en uke. Trykk på Del og «Legg til på Hjem-skjerm», og bli med i gjengen derfra.",
		"Safari erases this after a week with no visit. So tap Share and “Add to Home Screen”, and join the table from there.")
}

// GamesWaiting has a placeholder for the number, which a script fills in. So have GamesRefused and GamesLost.
func (t Text) GamesWaiting(one bool) string {
	if one {
		return t.say("1 spill venter på dekning.", "1 game is waiting for a signal.")
	}
	return t.say("{count} spill venter på dekning.", "{count} games are waiting for a signal.")
}

func (t Text) GamesRefused(one bool) string {
	if one {
		return t.say("1 spill kunne ikke sendes.", "1 game could not be sent.")
	}
	return t.say("{count} spill kunne ikke sendes.", "{count} games could not be sent.")
}

func (t Text) GamesLost(one bool) string {
	if one {
		return t.say("1 spill mangler helt eller delvis på serveren.", "1 game is missing or incomplete on the server.")
	}
	return t.say("{count} spill mangler helt eller delvis på serveren.", "{count} games are missing or incomplete on the server.")
}

func (t Text) ShowThem() string       { return t.say("Vis", "Show") }
func (t Text) UnsentTitle() string    { return t.say("Ikke sendt", "Not sent") }
func (t Text) AllSent() string        { return t.say("Alt er sendt.", "Everything has been sent.") }
func (t Text) WaitingHeading() string { return t.say("Venter på dekning", "Waiting for a signal") }
func (t Text) RefusedHeading() string { return t.say("Kunne ikke sendes", "Could not be sent") }
func (t Text) LostHeading() string    { return t.say("Mangler på serveren", "Missing on the server") }
func (t Text) SendBack() string       { return t.say("Send tilbake", "Send back") }
func (t Text) SaveAsFile() string     { return t.say("Lagre som fil", "Save as a file") }

func (t Text) SaveAsFileHint() string {
	return t.say("Den kan importeres på en annen telefon", "It can be imported on another phone")
}

func (t Text) WaitingHint() string {
	return t.say("De sendes av seg selv når du åpner appen med dekning.", "They are sent by themselves when you open the app with a signal.")
}

func (t Text) Restored() string {
	return t.say("Serveren er satt tilbake til en eldre kopi.", "The server has gone back to an older backup.")
}

func (t Text) IsInTheBin() string { return t.say("Ligger i papirkurven", "In the bin") }

func (t Text) DiscardFromPhone() string {
	return t.say("Slett fra telefonen", "Delete from this phone")
}

func (t Text) DiscardThem() string { return t.say("Slett dem", "Delete them") }

func (t Text) DiscardFromPhoneHint() string {
	return t.say("Det som ikke er sendt, blir borte for godt.", "What the server lacks will be gone for good.")
}

func (t Text) LinksNeedSignal() string {
	return t.say("Du må ha dekning for å se lenkene.", "The table’s links are shown only when you have a signal.")
}

func (t Text) copyRefusal(r refusal.Error) string {
	switch r.Code {
	case replica.NotAtTheTable:
		return t.say("Telefonen er ikke med i gjengen lenger. Be om en ny lenke, så sendes spillet. Er gjengen slettet, kan du lagre spillet som fil.",
			"This phone is no longer at the table. Ask for a new link, and the game will be sent. If the table is gone, save it as a file.")
	case replica.AskingOneOrTwo:
		return t.say("En annen telefon har kanskje ført det samme spillet. Det sendes når et medlem har svart på forsiden om det er ett spill eller to.",
			"Another phone may have scored the same game. It will be sent once a member has said, on the home page, whether it is one game or two.")
	case replica.AskingAMember:
		return t.say("Du er gjest, og dette er ikke fra i kveld. Det sendes når et medlem har sagt ja på forsiden.",
			"You are a guest, and this is not from tonight. It will be sent once a member has accepted it on their home page.")
	case replica.Declined:
		return t.say("Et medlem har sagt at dette ikke skal telle.", "A member has said that this should not count.")
	case replica.OtherPeople:
		return t.say("Spillet dette skulle slås sammen med, har fått andre spillere. Lagre det som fil og importer den hvis det skal med.",
			"The game that this was to join has other players now. If it should count, save it as a file and import that.")
	case replica.GameErased:
		return t.say("Noen har slettet spillet for godt. Lagre det som fil og importer den hvis det skal med likevel.",
			"Someone has erased the game for good. If it should count after all, save it as a file and import that.")
	case replica.CopyTooLarge:
		return t.say("En telefon kan sende høyst %d MB om gangen.", "A phone can send at most %d MB at a time.", limits.UnsentBytes/1_000_000)
	case replica.TooManyUnsent:
		return t.say("En telefon kan sende høyst %d spill om gangen.", "A phone can send at most %d games at a time.", limits.UnsentGames)
	case replica.TooManyTables:
		return t.say("En telefon kan ha kopi av høyst %d gjenger.", "A phone can have a copy of at most %d tables.", limits.TablesCopied)
	case replica.GameTooLarge:
		return t.say("Spillet er for stort til å sendes. Grensen er %d MB, eller mindre hvis en proxy står foran serveren. Lagre det som fil.",
			"The game is too large to send. The limit is %d MB, or less if a proxy is in front of the server. Save it as a file.", limits.UnsentBytes/1_000_000)
	case replica.MustRejoin:
		return t.say("Denne telefonen var ikke med i gjengen da kopien ble tatt. Be om en ny lenke, så ser den etter hva som mangler.",
			"This phone was not at the table when that backup was made. Ask for a new link, and it will look for what is missing.")
	case replica.Namesakes:
		return t.say("På serveren er %s nå en annen spiller. Send navnene tilbake, så sendes spillet.",
			"On the server, %s is now another player. Send the names back, and the game will be sent.", t.excerpt(r.Text))
	case replica.PhoneIsFull:
		return t.say("Telefonen er full, så ingenting ble lagret. Det du førte, står her fortsatt. Rydd litt plass, og prøv igjen.",
			"The phone is full, so nothing was saved. What you entered is still here. Free up some space, and try again.")
	}
	return ""
}

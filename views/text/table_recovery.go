package text

import "amerikaner/internal/tables"

func (t Text) RecoveryTitle() string { return t.say("Reservenøkkel", "Recovery key") }
func (t Text) KeyInMenu() string     { return t.say("Nøkkel", "Recovery key") }
func (t Text) MakeKey() string       { return t.say("Lag nøkkel", "Make a key") }
func (t Text) ReplaceKey() string    { return t.say("Lag en ny nøkkel", "Make a new key") }
func (t Text) NoThanks() string      { return t.say("Nei takk", "No thanks") }
func (t Text) PrintCard() string     { return t.say("Skriv ut", "Print") }
func (t Text) KeyIsKept() string     { return t.say("Ferdig", "Done") }
func (t Text) SendToMyself() string  { return t.say("Send til meg", "Send to me") }

func (t Text) IfAPhoneIsLost() string {
	return t.say("I reserve, om en telefon blir borte", "In case a phone is lost")
}

func (t Text) RecoveryHint() string {
	return t.say("Mister du telefonen, slipper nøkkelen deg inn til spillene igjen. Skriv den ut og legg den i esken med kortene, eller send den til deg selv.",
		"If you lose your phone, the key lets you back in to your games. Print it for the card box, or send it to yourself.")
}

// KeyOffer is the home page's reason for offering a key.
func (t Text) KeyOffer(key tables.KeyState) string {
	if key == tables.KeyCancelled {
		return t.say("Reservenøkkelen til gjengen virker ikke lenger.", "The table’s recovery key no longer works.")
	}
	return t.say("Bare denne telefonen er medlem i gjengen. Med en reservenøkkel finner du spillene igjen om du mister den.",
		"Only this phone is a member of the table. With a recovery key you get the games back if you lose it.")
}

// KeyWarning is what a member should know before making a key. It is empty if the table never had one.
func (t Text) KeyWarning(key tables.KeyState) string {
	switch key {
	case tables.HasKey:
		return t.say("Gjengen har en nøkkel, men den kan ikke vises igjen. Lager du en ny, slutter den gamle å virke.",
			"The table has a key, but it cannot be shown again. If you make a new one, the old one stops working.")
	case tables.KeyCancelled:
		return t.say("Den gamle nøkkelen virker ikke lenger, fordi noen som ikke er med lenger, kan ha sett den. Lag en ny nå.",
			"The old key no longer works, since someone who is no longer at the table may have seen it. Make a new one now.")
	}
	return ""
}

func (t Text) KeyHeldBy(phones []tables.Phone) string {
	var names []string
	for _, phone := range phones {
		names = append(names, t.Phone(phone))
	}
	return t.say("Laget eller brukt av: %s", "Made or used by: %s", t.List(names))
}

func (t Text) KeyWillStop() string {
	return t.say("Denne telefonen har sett reservenøkkelen, så den slutter også å virke. Gjengen får tilbud om en ny.",
		"This phone has seen the recovery key, so that stops working too. The table is offered a new one.")
}

func (t Text) KeyChangedMeanwhile() string {
	return t.say("Nøkkelen ble endret etter at du åpnet siden, så det er ikke laget noen ny.",
		"The key has changed since you opened the page, so no new one was made.")
}

func (t Text) KeyShownOnce() string {
	return t.say("Nøkkelen vises bare nå. Den som har den, kan bli medlem i gjengen.",
		"The key is shown only now. Whoever has it can become a member.")
}

// ScanOrGoTo and ThenType stand around the app's address on the printed card, so they must make sense years later.
func (t Text) ScanOrGoTo() string {
	return t.say("Skann koden, eller gå til", "Scan the code, or go to")
}
func (t Text) ThenType() string {
	return t.say("Trykk «%s» og skriv:", "Tap “%s” and type:", t.PlayedBefore())
}

// KeyMessage is the key as a message to oneself.
func (t Text) KeyMessage(table string) string {
	return t.say("Reservenøkkel til Amerikaner for %s:", "Amerikaner recovery key for %s:", table)
}

func (t Text) PlayedBefore() string {
	return t.say("Jeg har spilt her før", "I have played here before")
}
func (t Text) KeyOrLinkLabel() string {
	return t.say("Reservenøkkel eller lenke", "Recovery key or link")
}

func (t Text) WithTheKey() string {
	return t.say("Har dere en reservenøkkel? Skann koden på kortet med kameraet, eller skriv nøkkelen her.",
		"Do you have a recovery key? Scan the code on the card with your camera, or type the key here.")
}

func (t Text) NoKeyHeading() string { return t.say("Har du ingen nøkkel?", "No key?") }

func (t Text) WithoutTheKey() string {
	return t.say("Be et annet medlem gå til «%s» og velge «%s». Har ingen andre appen, kan den som satte den opp, sende deg en lenke.",
		"Ask another member to go to “%s” and choose “%s”. If nobody else has the app, whoever runs the server can send you a link.",
		t.TableTab(), t.InviteHeading())
}

// ReviewNotice says why a member should look over the phones.
func (t Text) ReviewNotice(why tables.Review) string {
	switch why {
	case tables.AfterHostsInvite:
		return t.say("Den som satte opp appen, har gitt noen en lenke inn til gjengen. Hører alle telefonene til her?",
			"Whoever runs the server has given someone a link to this table. Are the right phones here?")
	case tables.AfterRecovery:
		return t.say("Har du mistet en telefon? Fjern den, så ingen som finner den, kommer inn.",
			"Have you lost a phone? Remove it, so that whoever finds it cannot get in.")
	}
	return t.say("Spillene er hentet fra en sikkerhetskopi, og alle lenkene er nye. Hører alle telefonene til gjengen?",
		"The games have been restored from a backup, and every link is new. Are the right phones at the table?")
}

func (t Text) ReviewPhones() string    { return t.say("Se over telefonene", "Look over the phones") }
func (t Text) LookOver() string        { return t.say("Se over", "Check") }
func (t Text) AllPhonesBelong() string { return t.say("Alle skal være her", "They all belong here") }

func (t Text) ReviewPhonesHint() string {
	return t.say("Alle disse telefonene kommer inn til gjengen. Fjern dem som er mistet, eller som ikke skal være her.",
		"All these phones can get in to the table. Remove any that are lost, or should not be here.")
}

func (t Text) OpenedByHost(date string) string {
	return t.say("Den som satte opp appen, ga noen en lenke inn til gjengen %s.", "Whoever runs the server gave someone a link to this table on %s.", date)
}

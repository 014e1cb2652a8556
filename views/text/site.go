package text

import "net/http"

func (t Text) Home() string     { return t.say("Forsiden", "Home") }
func (t Text) Back() string     { return t.say("Tilbake", "Back") }
func (t Text) Close() string    { return t.say("Lukk", "Close") }
func (t Text) Save() string     { return t.say("Lagre", "Save") }
func (t Text) TryAgain() string { return t.say("Prøv igjen", "Try again") }

func (t Text) Pitch() string {
	return t.say("Poengarket for kortspillet Amerikaner: dere spiller med ekte kort, og telefonen regner.",
		"The scoresheet for the card game Amerikaner: you play with real cards, and the phone does the sums.")
}

func (t Text) NoAccount() string {
	return t.say("Ingen konto. Skriv navnene, og del ut.", "No account. Type the names, and deal.")
}

func (t Text) InProgress() string  { return t.say("Pågår", "In progress") }
func (t Text) Continue() string    { return t.say("Fortsett spillet", "Continue the game") }
func (t Text) LatestGames() string { return t.say("Siste spill", "Latest games") }

func (t Text) NoConnection() string {
	return t.say("Dette går ikke uten kontakt med serveren. Ingenting er tapt, så prøv igjen senere.",
		"That needs a connection to the server. Nothing is lost, so try again later.")
}

func (t Text) BrowserTooOld() string {
	return t.say("Nettleseren er for gammel til å føre runder her. Oppdater den: det trengs iOS 15.4, Chrome 105 eller Firefox 121.",
		"This browser is too old to enter rounds here. Update it: the app needs iOS 15.4, Chrome 105 or Firefox 121.")
}

// Failure is the heading and the advice on an error page.
func (t Text) Failure(status int) (heading, advice string) {
	switch status {
	case http.StatusNotFound, http.StatusMethodNotAllowed:
		return t.say("Fant ikke siden", "Page not found"),
			t.say("Adressen er feil eller utgått. Et spill kan ligge i papirkurven, eller høre til et bord som denne telefonen ikke er med i. Da trenger du en ny lenke fra en som er med.",
				"The address is wrong or out of date. A game may be in the bin, or belong to a table that this phone has not joined. You then need a new link from someone there.")
	case http.StatusForbidden:
		return t.say("Dette er ikke tillatt", "That is not allowed"),
			t.say("Skjemaet kom fra et annet nettsted, så ingenting ble endret.", "The form came from another site, so nothing was changed.")
	case http.StatusConflict:
		return t.say("Noen kom deg i forkjøpet", "Someone got there first"),
			t.say("Spillet ble endret på en annen telefon, så dette ble ikke gjort. Se over arket og prøv igjen.",
				"The game was changed on another phone, so this was not done. Look at the sheet and try again.")
	case http.StatusInsufficientStorage:
		return t.say("Fikk ikke lagret", "It could not be saved"),
			t.say("Disken på serveren er full eller skrivebeskyttet, så ingenting ble lagret. Det du førte, er tatt vare på her. Si fra til den som drifter serveren.",
				"The server’s disk is full or read-only, so nothing was saved. What you entered is kept here. Tell whoever runs the server.")
	case http.StatusTooManyRequests:
		return t.say("Vent litt", "Wait a little"),
			t.say("Det har kommet uvanlig mange forsøk fra dette nettverket. Prøv igjen om et minutt.", "Unusually many attempts have come from this network. Try again in a minute.")
	case http.StatusRequestEntityTooLarge:
		return t.say("For mye på én gang", "Too much at once"),
			t.say("Et skjema kan være på høyst 64 kB. Gå tilbake og kort ned teksten.", "A form can hold at most 64 kB. Go back and shorten the text.")
	case http.StatusUnprocessableEntity, http.StatusBadRequest:
		return t.say("Det gikk ikke", "That did not work"),
			t.say("Skjemaet kunne ikke leses. Last siden på nytt og prøv igjen.", "The form could not be read. Reload the page and try again.")
	}
	return t.say("Noe gikk galt", "Something went wrong"),
		t.say("Serveren fikk en feil, og ingenting ble lagret. Prøv igjen om litt.", "The server had a fault, and nothing was saved. Try again in a moment.")
}

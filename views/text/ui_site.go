package text

import "net/http"

func (t Text) Home() string     { return t.say("Forsiden", "Home") }
func (t Text) Back() string     { return t.say("Tilbake", "Back") }
func (t Text) Close() string    { return t.say("Lukk", "Close") }
func (t Text) Save() string     { return t.say("Lagre", "Save") }
func (t Text) TryAgain() string { return t.say("Prøv igjen", "Try again") }

func (t Text) Pitch() string {
	return t.say("Poengarket til kortspillet amerikaner. Dere spiller med ekte kort, og telefonen regner.",
		"Scores for the card game Amerikaner. You play with real cards, and the phone adds up.")
}

func (t Text) InProgress() string  { return t.say("Pågår", "In progress") }
func (t Text) LatestGames() string { return t.say("Siste spill", "Latest games") }

func (t Text) NoConnection() string {
	return t.say("Dette går ikke uten dekning. Ingenting er borte, så prøv igjen senere.",
		"That needs a connection. Nothing is lost, so try again later.")
}

func (t Text) BrowserTooOld() string {
	return t.say("Nettleseren er for gammel til å føre runder her. Oppdater til minst iOS 15.4, Chrome 105 eller Firefox 121.",
		"This browser is too old to enter rounds here. Update it: the app needs iOS 15.4, Chrome 105 or Firefox 121.")
}

// Failure is the heading and the advice on an error page.
func (t Text) Failure(status int) (heading, advice string) {
	switch status {
	case http.StatusNotFound, http.StatusMethodNotAllowed:
		return t.say("Fant ikke siden", "Page not found"),
			t.say("Adressen er feil eller for gammel. Leter du etter et spill, kan det ligge i papirkurven. Hører det til en annen gjeng, må du be dem om en lenke.",
				"The address is wrong or out of date. If you are looking for a game, it may be in the bin. If it belongs to a table that you have not joined, ask someone there for a link.")
	case http.StatusForbidden:
		return t.say("Det er ikke lov", "That is not allowed"),
			t.say("Skjemaet kom fra et annet nettsted, så ingenting ble endret.", "The form came from another site, so nothing was changed.")
	case http.StatusConflict:
		return t.say("Noen andre kom først", "Someone got there first"),
			t.say("Spillet ble endret på en annen telefon, så dette ble ikke gjort. Se over arket og prøv igjen.",
				"The game was changed on another phone, so this was not done. Look at the sheet and try again.")
	case http.StatusInsufficientStorage:
		return t.say("Fikk ikke lagret", "It could not be saved"),
			t.say("Disken på serveren er full eller låst, så ingenting ble lagret. Det du førte, er tatt vare på her. Si fra til den som satte opp appen.",
				"The server’s disk is full or read-only, so nothing was saved. What you entered is kept here. Tell whoever runs the server.")
	case http.StatusServiceUnavailable:
		return t.say("Ingen dekning", "No signal"),
			t.say("Dette går ikke uten dekning. Prøv igjen senere.", "This needs a signal, so try again when you have one.")
	case http.StatusTooManyRequests:
		return t.say("Vent litt", "Wait a little"),
			t.say("Det har kommet for mange forsøk herfra. Prøv igjen om et minutt.", "Unusually many attempts have come from this network. Try again in a minute.")
	case http.StatusRequestEntityTooLarge:
		return t.say("For mye på én gang", "Too much at once"),
			t.say("Teksten er for lang (over 64 kB). Gå tilbake og kort den ned.", "A form can hold at most 64 kB. Go back and shorten the text.")
	case http.StatusUnprocessableEntity, http.StatusBadRequest:
		return t.say("Det gikk ikke", "That did not work"),
			t.say("Appen forsto ikke det som ble sendt. Last siden på nytt og prøv igjen.", "The form could not be read. Reload the page and try again.")
	}
	return t.say("Noe gikk galt", "Something went wrong"),
		t.say("Det er ikke din feil, men ingenting ble lagret. Prøv igjen om litt.", "It is not your fault, but nothing was saved. Try again in a moment.")
}

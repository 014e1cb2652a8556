package text

import "amerikaner/scoring"

func (t Text) NewGame() string  { return t.say("Nytt spill", "New game") }
func (t Text) WhoPlays() string { return t.say("Hvem spiller? (2–6)", "Who is playing? (2–6)") }
func (t Text) SeatOrder() string {
	return t.say("Slik dere sitter, med klokka.", "As you sit, clockwise.")
}
func (t Text) KnownPlayers() string { return t.say("Kjente spillere", "Known players") }
func (t Text) DealsFirst() string   { return t.say("Gir først", "Deals first") }
func (t Text) TheDeal() string {
	return t.say("Hvor mange kort deler dere ut?", "How many cards do you deal?")
}
func (t Text) HouseRules() string { return t.say("Husregler", "House rules") }
func (t Text) StartGame() string  { return t.say("Start spillet", "Start the game") }
func (t Text) UsualRules() string { return t.say("Vanlige regler", "The usual rules") }
func (t Text) OwnDeal() string    { return t.say("Egen utdeling", "A deal of your own") }

func (t Text) Seat(number int) string { return t.say("Spiller %d", "Player %d", number) }

func (t Text) OptionalSeat(number int) string {
	return t.say("Spiller %d (valgfri)", "Player %d (optional)", number)
}

func (t Text) SeatDealsFirst(number int) string {
	return t.say("Spiller %d gir først", "Player %d deals first", number)
}

func (t Text) OwnDealHint() string {
	return t.say("La feltene stå tomme for å følge valget over.", "Leave these empty to follow the choice above.")
}

func (t Text) CardsEach(d scoring.Deal) string { return t.say("%s hver", "%s each", t.Cards(d.Tricks)) }

func (t Text) DealDetails(d scoring.Deal) string {
	kitty := t.say("Ingen byttekort", "No kitty")
	if d.Kitty > 0 {
		kitty = t.say("%d byttekort", "A kitty of %d", d.Kitty)
	}
	return t.say("%s, bud fra\u00a0%d", "%s, bids from\u00a0%d", kitty, d.LowestBid())
}

func (t Text) FormAlreadyUsed() string {
	return t.say("Dette skjemaet har alt startet et spill. Trykk «Start spillet» igjen for å starte ett til.",
		"This form has already started a game. Press “Start the game” again to start another.")
}

func (t Text) ChangedMeanwhile() string {
	return t.say("Spillet ble endret på en annen telefon mens du skrev. Se over, og lagre igjen hvis dette fortsatt skal gjelde.",
		"The game was changed on another phone meanwhile. Check this, and save again if it should still apply.")
}

func (t Text) GameMenu() string     { return t.say("Meny", "Menu") }
func (t Text) FixTheGame() string   { return t.say("Rett og endre", "Correct and change") }
func (t Text) SeatsTitle() string   { return t.say("Navn og plasser", "Names and seats") }
func (t Text) DetailsTitle() string { return t.say("Giver, dato og notat", "Dealer, date and note") }
func (t Text) RulesTitle() string   { return t.say("Utdeling og husregler", "Deal and house rules") }
func (t Text) WhoDealsNow() string {
	return t.say("Hvem gir neste runde?", "Who deals the next round?")
}
func (t Text) DateLabel() string { return t.say("Dato", "Date") }
func (t Text) NoteLabel() string { return t.say("Notat", "Note") }
func (t Text) FixName() string   { return t.say("Rett navnet", "Fix the name") }
func (t Text) GiveSeat() string  { return t.say("Bytt spiller", "Swap the player") }
func (t Text) StopTitle() string { return t.say("Avslutt før tiden", "Stop early") }
func (t Text) StopFinished() string {
	return t.say("Avslutt: flest poeng vinner", "Finish: highest total wins")
}
func (t Text) StopAbandoned() string { return t.say("Avbryt uten vinner", "Abandon with no winner") }
func (t Text) Resume() string        { return t.say("Spill videre", "Resume") }

func (t Text) RulesApplyToAll() string {
	return t.say("Hele arket regnes ut på nytt etter reglene du velger.", "The whole sheet is worked out again under the rules that you choose.")
}

func (t Text) FixNameHint() string {
	return t.say("Samme person, ny skrivemåte i alle spill", "The same person, spelt anew in every game")
}

func (t Text) GiveSeatHint() string {
	return t.say("En annen får plassen og poengene i dette spillet", "Someone else gets the seat and its points in this game")
}

func (t Text) TooManyCards(d scoring.Deal, players int) string {
	return t.say("Denne utdelingen krever %s, men en kortstokk med jokere har høyst %d.",
		"This deal takes %s, but a deck with jokers has at most %d.", t.Cards(d.Cards(players)), scoring.FullDeck)
}

func (t Text) WhoseTurnItIs() string { return t.say("Den som står for tur", "Whoever’s turn it is") }

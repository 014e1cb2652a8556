package text

import "amerikaner/scoring"

func (t Text) NewGame() string  { return t.say("Nytt spill", "New game") }
func (t Text) WhoPlays() string { return t.say("Hvem er med?", "Who is playing?") }
func (t Text) SeatOrder() string {
	return t.say("Sånn som dere sitter, med klokka.", "As you sit, clockwise.")
}
func (t Text) KnownPlayers() string { return t.say("Har spilt før", "Have played before") }
func (t Text) DealsFirst() string   { return t.say("Gir først", "Deals first") }
func (t Text) TheDeal() string {
	return t.say("Hvor mange kort deler dere ut?", "How many cards do you deal?")
}
func (t Text) HouseRules() string { return t.say("Husregler", "House rules") }
func (t Text) StartGame() string  { return t.say("Start spillet", "Start the game") }
func (t Text) UsualRules() string { return t.say("Vanlige regler", "The usual rules") }
func (t Text) OwnDeal() string {
	return t.say("Deler dere ut på en annen måte?", "Do you deal some other way?")
}

func (t Text) Seat(number int) string { return t.say("Spiller %d", "Player %d", number) }

func (t Text) OptionalSeat(number int) string {
	return t.say("Spiller %d (plass til %d)", "Player %d (room for %d)", number, scoring.MaxSeated)
}

func (t Text) SeatDealsFirst(number int) string {
	return t.say("Spiller %d gir først", "Player %d deals first", number)
}

func (t Text) OwnDealHint() string {
	return t.say("Hvis ikke lar du disse stå tomme.", "If not, leave these empty.")
}

func (t Text) CardsEach(d scoring.Deal) string { return t.say("%s hver", "%s each", t.Cards(d.Tricks)) }

// DealTitle is CardsEach, with what sets the deal apart from any other choice that has as many cards.
func (t Text) DealTitle(d scoring.Deal, choices []scoring.Deal) string {
	title := t.CardsEach(d)
	for _, other := range choices {
		switch {
		case other == d || other.Tricks != d.Tricks:
		case other.Kitty == d.Kitty:
			return t.say("%s, meld minst\u00a0%d", "%s, bids from\u00a0%d", t.Cards(d.Tricks), d.LowestBid())
		case d.Kitty > 0:
			title = t.say("%s og byttekort", "%s and a kitty", t.Cards(d.Tricks))
		}
	}
	return title
}

func (t Text) DealDetails(d scoring.Deal) string { return t.KittyOf(d) + ", " + t.BidsFrom(d) }

func (t Text) KittyOf(d scoring.Deal) string {
	if d.Kitty == 0 {
		return t.say("Ingen byttekort", "No kitty")
	}
	return t.say("%d byttekort", "A kitty of %d", d.Kitty)
}

func (t Text) BidsFrom(d scoring.Deal) string {
	return t.say("meld minst\u00a0%d", "bids from\u00a0%d", d.LowestBid())
}

// FollowsTheDeal stands in the empty field for the lowest bid, until a script puts the number there.
func (t Text) FollowsTheDeal() string { return t.say("Auto", "Auto") }

func (t Text) DrawLots() string { return t.say("Trekk lodd", "Draw lots") }

func (t Text) PlayAgain() string {
	return t.say("Spill igjen", "Play again")
}

func (t Text) OtherPlayersOrRules() string {
	return t.say("Andre spillere eller regler", "Other players or rules")
}

func (t Text) FormAlreadyUsed() string {
	return t.say("Du har allerede startet et spill herfra. Trykk «Start spillet» igjen hvis du vil starte ett til.",
		"You have already started a game from here. Tap “Start the game” again to start another.")
}

func (t Text) ChangedMeanwhile() string {
	return t.say("Spillet ble endret på en annen telefon mens du skrev. Se over, og lagre igjen hvis det fortsatt stemmer.",
		"The game was changed on another phone while you were typing. Check this, and save again if you still want it.")
}

func (t Text) GameMenu() string     { return t.say("Meny", "Menu") }
func (t Text) FixTheGame() string   { return t.say("Rett og endre", "Correct and change") }
func (t Text) SeatsTitle() string   { return t.say("Feil navn", "A wrong name") }
func (t Text) DetailsTitle() string { return t.say("Dato og notat", "Date and note") }
func (t Text) RulesTitle() string   { return t.say("Kort og husregler", "Deal and house rules") }
func (t Text) DateLabel() string    { return t.say("Dato", "Date") }
func (t Text) NoteLabel() string    { return t.say("Notat", "Note") }
func (t Text) FixName() string      { return t.say("Rett stavemåten", "Fix the spelling") }
func (t Text) GiveSeat() string {
	return t.say("Det var feil person hele tiden", "It was the wrong person all along")
}
func (t Text) StopFinished() string {
	return t.say("Avslutt: flest poeng vinner", "Finish: highest total wins")
}
func (t Text) StopAbandoned() string { return t.say("Avbryt uten vinner", "Abandon with no winner") }
func (t Text) Resume() string        { return t.say("Spill videre", "Resume") }

func (t Text) RulesApplyToAll() string {
	return t.say("Hele arket regnes ut på nytt etter reglene du velger.", "The whole sheet is worked out again under the rules that you choose.")
}

func (t Text) FixNameHint() string {
	return t.say("Samme person. Navnet endres i alle spill.", "The same person. The name changes in every game.")
}

func (t Text) GiveSeatHint() string {
	return t.say("En annen får alle rundene, meldingene og poengene i dette spillet.", "Someone else gets all the rounds, bids and points in this game.")
}

func (t Text) TooManyCards(d scoring.Deal, players int) string {
	return t.say("Da trenger dere %s, men en kortstokk med jokere har høyst %d.",
		"This deal takes %s, but a deck with jokers has at most %d.", t.Cards(d.Cards(players)), scoring.FullDeck)
}

func (t Text) WhoseTurnItIs(name string) string {
	return t.say("Den som står for tur (%s)", "Whoever’s turn it is (%s)", name)
}

func (t Text) NotForComingAndGoing() string {
	return t.say("Er det noen som kommer, går eller tar over?", "Is someone joining, leaving or taking over?")
}

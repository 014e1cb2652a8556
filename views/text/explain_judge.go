package text

import "amerikaner/scoring"

func (t Text) JudgeTitle() string { return t.say("Hvem tar stikket?", "Whose trick is it?") }
func (t Text) StartOver() string  { return t.say("Nytt stikk", "New trick") }

func (t Text) AskTrump() string {
	return t.say("Hva er trumf? Velg øverst, og trykk så på kortene som ble spilt.", "What is trump? Pick it at the top, then tap the cards that were played.")
}

func (t Text) AskCards() string {
	return t.say("Trykk på kortene i samme rekkefølge som de ble spilt.", "Tap the cards in the order they were played.")
}

func (t Text) Card(card scoring.Card) string {
	return t.say("%[1]s %[2]s", "%[2]s of %[1]s", t.Suit(card.Suit), t.Rank(card.Rank))
}

// Ruling names the winning card and says why. More cards may come unless the trick is complete.
func (t Text) Ruling(r scoring.Ruling, cards []scoring.Card, complete bool) string {
	said := Capital(t.say("%s tar stikket: ", "the %s takes the trick: ", t.Card(cards[r.Winner])))
	if !complete {
		said = Capital(t.say("%s tar stikket så langt: ", "the %s takes the trick so far: ", t.Card(cards[r.Winner])))
	}
	switch r.Ground {
	case scoring.LedTwo:
		said += t.say("ingenting slår en toer som blir spilt ut.", "nothing beats a led two at this table.")
	case scoring.OnlyTrump:
		said += t.say("det er den eneste trumfen.", "it is the only trump.")
	case scoring.HighestTrump:
		said += t.say("det er den høyeste trumfen.", "it is the highest trump.")
	case scoring.HighestOfSuit:
		said += t.say("høyest i fargen som ble spilt ut.", "it is highest in the suit led.")
	}
	if len(r.Discards) > 0 {
		said += t.say(" Avkast vinner aldri.", " A discard never wins.")
	}
	if r.LateTwo {
		said += t.say(" Toeren ble ikke spilt ut.", " The two was not led.")
	}
	return said
}

// LongestRuling is the longest text that Ruling can give. The page keeps room for it, so that nothing moves.
func (t Text) LongestRuling() string {
	card := scoring.Card{Suit: scoring.Diamonds, Rank: "Q"}
	if t == Norwegian {
		card = scoring.Card{Suit: scoring.Hearts, Rank: "K"}
	}
	return t.Ruling(scoring.Ruling{Ground: scoring.HighestOfSuit, Discards: []int{1}, LateTwo: true}, []scoring.Card{card}, false)
}

package text

import "amerikaner/scoring"

// Chapter is a heading and its paragraphs.
type Chapter struct {
	Heading    string
	Paragraphs []string
}

func (t Text) RulebookTitle() string   { return t.say("Reglene", "The rules") }
func (t Text) ThisGamesRules() string  { return t.say("Reglene deres", "Your rules") }
func (t Text) DealsHeading() string    { return t.say("Hvor mange kort?", "How many cards?") }
func (t Text) PlayersLabel() string    { return t.say("Spillere", "Players") }
func (t Text) ExamplesHeading() string { return t.say("Eksempler", "Worked examples") }
func (t Text) Usual() string           { return t.say("(vanligst)", "(the usual)") }
func (t Text) Calculator() string      { return t.say("Regn ut én runde", "Work out one round") }
func (t Text) Explain() string         { return t.say("Forklar", "Explain") }
func (t Text) Apply() string           { return t.say("Bruk reglene", "Use these rules") }

func (t Text) UsualValue(s scoring.Setting) string {
	return t.say("Vanligst: %s.", "Usually: %s.", lower(t.RuleValue(s.Name, s.Value)))
}

func (t Text) CalculatorHint() string {
	return t.say("For dere som fører poeng på papir. Ingenting blir lagret, men du kan sende svaret som en lenke.",
		"For those who score on paper. Nothing is stored, and you can pass on a link to the answer.")
}

// DealInWords gives a deal's three numbers.
func (t Text) DealInWords(d scoring.Deal) string {
	if d.Kitty > 0 {
		return t.say("%s hver og %d byttekort, meld minst\u00a0%d", "%s each and a kitty of\u00a0%d, bids from\u00a0%d", t.Cards(d.Tricks), d.Kitty, d.LowestBid())
	}
	return t.say("%s hver, meld minst\u00a0%d", "%s each, bids from\u00a0%d", t.Cards(d.Tricks), d.LowestBid())
}

func (t Text) DealsNote() string {
	return t.say("Går ikke kortene opp, tar dere ut toere: én når dere er tre, to når dere er fem, og alle fire når dere er seks. Med byttekort trenger dere ikke det. Er dere bare to, trekker dere kortene fra bunken, snur ett som viser trumfen, og spiller uten makker.",
		"When the deck does not divide evenly, twos come out: one for three players, two for five and all four for six. With a kitty there is no need. Two players draw their cards from the pile, turn one up to show the trump, and have no partners.")
}

func (t Text) OwnChoicesHint() string {
	return t.say("Dette står det ikke noe om i de trykte reglene.", "The published rules are silent on these points.")
}

// RuleForTwo is a rule's name and value at a table for two. Both are empty for a rule that means nothing there.
func (t Text) RuleForTwo(s scoring.Setting) (name, value string) {
	switch {
	case s.Name == "shares" && s.Value == string(scoring.DoubleBidder):
		return t.say("Meldingen teller", "A bid counts"), t.say("Dobbelt", "Double")
	case s.Name == "shares" || s.Name == "pair_amerikaner" || s.Name == "alone":
		return "", ""
	case s.Name == "tie" && s.Value == string(scoring.BiddingSide):
		return t.RuleName(s.Name), t.say("Melderen vinner", "The bidder wins")
	case s.Name == "trump" && s.Value == string(scoring.TrumpLed):
		return t.RuleName(s.Name), t.say("Kortet som blir snudd", "The card turned up")
	}
	return t.RuleName(s.Name), t.RuleValue(s.Name, s.Value)
}

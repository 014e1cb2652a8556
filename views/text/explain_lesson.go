package text

import (
	"amerikaner/internal/lesson"
	"amerikaner/scoring"
)

func (t Text) WholeRoundHeading() string { return t.say("En hel runde", "A whole round") }
func (t Text) SaysPass() string          { return t.say("pass", "pass") }
func (t Text) TurnedCard() string        { return t.say("Snudd", "Turned up") }
func (t Text) TheLead() string           { return t.say("Utspill", "The lead") }
func (t Text) TheCall() string           { return t.say("Makkerkort", "Called card") }

func (t Text) HandOf(name string) string { return t.say("Kortene til %s", "%s’s cards", name) }

// SureCard is Card for one that the picture marks as a sure trick.
func (t Text) SureCard(card scoring.Card) string {
	return t.say("%s, sikkert stikk", "%s, a sure trick", t.Card(card))
}

// TrickCaption explains a drawn trick.
func (t Text) TrickCaption(trick lesson.Trick) string {
	return t.say("%s er trumf. ", "%s are trump. ", Capital(t.Suit(lesson.Trump))) + t.Ruling(trick.Ruling, trick.Cards, true)
}

// RoundSteps is the words for each picture of a whole round.
type RoundSteps struct{ Hand, Bidding, Call, Trick, Points Chapter }

// Steps tells a round. The names are by seat, and the bidder's is a woman's.
func (g Guide) Steps(r lesson.Round, names []string) RoundSteps {
	t, bidder := g.t, names[lesson.Bidder]
	return RoundSteps{
		Hand: g.handStep(r, bidder),
		Bidding: chapter(t.say("Meldingene", "The bidding"),
			t.say("%s ga, så %s begynner. Til slutt har hun meldt høyest, med %d.", "%s dealt, so %s speaks first. She wins the bidding with %d.", names[g.Players-1], bidder, r.Line.Round.Bid),
			g.sayIf(g.Rules.Kitty > 0, "Hun ser på byttekortene, finner ikke noe bedre og legger dem bort igjen.",
				"She looks at the kitty, finds nothing better, and puts it away again.")),
		Call: g.callStep(r, bidder),
		Trick: chapter(t.say("Første stikk", "The first trick"), sentences(
			g.sayIf(g.HasPartners(), "%s har makkerkortet, så nå vet alle hvem som er makker.", "%s has the called card, so now everyone knows who the partner is.", names[lesson.Partner%g.Players]),
			t.Ruling(r.FirstTrick.Ruling, r.FirstTrick.Cards, true),
			t.say("%s spiller ut til neste stikk.", "%s leads to the next trick.", names[r.FirstTrick.Winner]))),
		Points: chapter(t.say("Poengene", "The points"),
			t.say("Når alle de %d stikkene er spilt, teller dere opp.", "When all %d tricks have been played, you count up.", g.Rules.Tricks)),
	}
}

func (g Guide) handStep(r lesson.Round, bidder string) Chapter {
	t := g.t
	return chapter(t.say("Kortene", "The hand"), sentences(
		t.say("%s har fått disse kortene. Med %s som trumf teller hun %d sikre stikk: kortene som er løftet litt.",
			"%s is dealt these cards. With %s as trump she counts %d sure tricks: the raised cards.", bidder, t.Suit(lesson.Trump), len(r.Sure)),
		g.sayIf(g.HasPartners(), "Esset i trumf mangler hun, men det skal hun be om. Hun legger til %d for makkeren, og tør å melde %d.",
			"She lacks the ace of trumps, but will call for it. She adds %d for the partner, and is ready to bid %d.", lesson.PartnersHelp, r.Line.Round.Bid)))
}

func (g Guide) callStep(r lesson.Round, bidder string) Chapter {
	t, trump, lead := g.t, g.t.Suit(lesson.Trump), g.t.Card(r.FirstTrick.Cards[lesson.Bidder])
	var said string
	switch {
	case g.TurnsTrump():
		said = t.say("Kortet som ble snudd, er %s, så %s er trumf. %s spiller ut %s.", "The card turned up was the %s, so %s are trump. %s leads the %s.", t.Card(r.Shown), trump, bidder, lead)
	case g.Rules.Trump == scoring.TrumpNamed:
		said = t.say("%s sier at %s er trumf, og velger å spille ut %s.", "%s names %s as trump, and chooses to lead the %s.", bidder, trump, lead)
	default:
		said = t.say("%s spiller ut %s, og dermed er %s trumf.", "%s leads the %s, which makes %s trump.", bidder, lead, trump)
	}
	if !g.HasPartners() {
		return chapter(t.say("Trumfen", "The trump"), said)
	}
	return chapter(t.say("Makkerkortet", "The call"),
		sentences(said, t.say("Hun ber om %s, den høyeste trumfen hun mangler.", "She calls for the %s, the highest trump that she lacks.", t.Card(r.Shown))))
}

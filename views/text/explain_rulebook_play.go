package text

import (
	"slices"
	"strings"

	"amerikaner/scoring"
)

// deckSize is without jokers.
const deckSize = 52

// Guide tells how the game is played at one table. This file has the play, and explain_rulebook_points.go the rest.
type Guide struct {
	Rules scoring.Rules
	// Players is how many are dealt in.
	Players int
	// AnyTable is set where there is no game, so that what other tables do is worth telling too.
	AnyTable bool
	seated   int
	t        Text
}

// UsualGuide is for a reader with no game.
func (t Text) UsualGuide() Guide {
	g := t.Guide(scoring.EveryoneSeated(scoring.BestNumber, scoring.Defaults(scoring.BestNumber)))
	g.AnyTable = true
	return g
}

func (t Text) Guide(s scoring.Seating) Guide {
	return Guide{Rules: s.Rules, Players: s.NumberDealtIn(), seated: len(s.Seated), t: t}
}

func (g Guide) HasPartners() bool { return scoring.HasPartners(g.Players) }

// TurnsTrump reports whether a card is turned up for trump, as it is when two play and nobody names it.
func (g Guide) TurnsTrump() bool { return !g.HasPartners() && g.Rules.Trump != scoring.TrumpNamed }

func (g Guide) hasSitters() bool { return g.seated > g.Players }

func (g Guide) allows(kind scoring.Kind) bool { return g.Rules.Allows(kind, g.Players) }

// sayIf returns a sentence, or "" if it does not apply. The functions chapter and sentences skip empty ones.
func (g Guide) sayIf(applies bool, nb, en string, args ...any) string {
	if !applies {
		return ""
	}
	return g.t.say(nb, en, args...)
}

func withoutEmpty(texts []string) []string {
	return slices.DeleteFunc(texts, func(s string) bool { return s == "" })
}

func chapter(heading string, paragraphs ...string) Chapter {
	return Chapter{heading, withoutEmpty(paragraphs)}
}

func sentences(each ...string) string { return strings.Join(withoutEmpty(each), " ") }

func (g Guide) InShort() Chapter {
	return chapter(g.t.say("Kort fortalt", "In short"),
		g.sayIf(g.HasPartners(), "Det gjelder å ta stikk. Dere spiller i nye par hver runde, så alle samler sine egne poeng.",
			"The aim is to take tricks. Partners change every round, so everyone collects their own points."),
		g.sayIf(!g.HasPartners(), "Det gjelder å ta stikk. Den som melder høyest, må holde ord, og den andre prøver å hindre det.",
			"The aim is to take tricks. Whoever bids highest has a promise to keep, and the other tries to spoil it."))
}

// HowToPlay is the steps of a game, with just enough for a newcomer to join in.
func (g Guide) HowToPlay() []string {
	t, r := g.t, g.Rules
	return []string{
		sentences(g.deal(),
			g.sayIf(r.RedealNoFaces, "Får du ingen bildekort, kan du be om ny giv.", "If you get no picture cards, you can ask for a new deal.")),
		sentences(
			g.sayIf(g.HasPartners(), "Meld hvor mange stikk du og en makker kan ta, minst %d, eller si pass.",
				"Bid how many tricks you and a partner can take, at least %d, or pass.", r.LowestBid()),
			g.sayIf(!g.HasPartners(), "Meld hvor mange stikk du kan ta, minst %d, eller si pass.",
				"Bid how many tricks you can take, at least %d, or pass.", r.LowestBid()),
			t.say("Den som melder høyest, er melderen.", "Whoever bids highest is the bidder.")),
		sentences(g.trump(),
			g.sayIf(g.HasPartners(), "Melderen ber om et kort i trumf, og den som har det, er makker.",
				"The bidder calls a trump card, and whoever has it is the partner.")),
		sentences(
			t.say("Alle legger ett kort, og følger farge hvis de kan. Høyeste trumf tar stikket, ellers høyeste kort i fargen.",
				"Everyone plays one card, and follows suit if they can. The highest trump takes the trick, or else the highest card of the suit."),
			g.sayIf(r.LowTwo, "En toer som spilles ut, slår alt.", "A two that is led beats everything.")),
		g.pointsInBrief(),
		sentences(g.ending(), t.say("Flest poeng vinner.", "The highest total wins.")),
	}
}

func (g Guide) deal() string {
	t, spare := g.t, deckSize-g.Rules.Cards(g.Players)
	said := t.say("Dere er %d som spiller, og får %s hver.", "There are %d of you playing, with %s each.", g.Players, t.Cards(g.Rules.Tricks))
	if g.AnyTable {
		said = t.say("Det er best med fire spillere, som får %s hver.", "It is best with four players, who get %s each.", t.Cards(g.Rules.Tricks))
	}
	said = sentences(said, g.sayIf(g.Rules.Kitty > 0, "Legg %s på bordet som byttekort.", "Put %s face down as the kitty.", t.Cards(g.Rules.Kitty)))
	switch {
	case g.Rules.Cards(g.Players) > scoring.FullDeck:
		said += t.say(" Det er mer enn én kortstokk rekker til.", " That takes more than one deck.")
	case spare < 0:
		said += t.say(" Ta med %s, så går det opp.", " Add %s to make it come out even.", t.count(-spare, "joker|jokere", "joker|jokers"))
	case !g.HasPartners():
		said += t.say(" Kortene trekker dere fra bunken.", " You draw them from the pile.")
	case spare > len(scoring.Suits()):
		said += t.say(" Resten av kortene er ikke med.", " The rest of the deck is not used.")
	case spare > 0:
		said += t.say(" Ta ut %s først, så går det opp.", " Take out %s first, to make it come out even.", t.count(spare, "toer|toere", "two|twos"))
	}
	return said + t.say(" Dere bytter på å gi, med klokka.", " You take turns to deal, clockwise.")
}

func (g Guide) WhatATrickIs() Chapter {
	return chapter(g.t.say("Hva er et stikk?", "What is a trick?"),
		g.t.say("Én spiller ut, og så legger de andre ett kort hver, med klokka. Det er et stikk. Den som la det beste kortet, tar stikket og spiller ut til det neste. En runde har %s.",
			"One player leads a card, and play goes clockwise until everyone has put down one. Those cards are a trick. Whoever played the best card takes it, and leads to the next. A round has %s.", g.t.Tricks(g.Rules.Tricks)),
		g.t.say("Har du fargen som ble spilt ut, må du legge den. Det heter å følge farge, og høyeste kort i fargen vinner. Ess er høyest, så konge, dame, knekt og tallene. Har du ikke fargen, legger du hva du vil.",
			"If you have the suit that was led, you must play it. That is called following suit, and the highest card of the suit wins. The ace is highest, then king, queen, jack and the numbers. If you are out of the suit, play what you like."),
		g.t.say("I hver runde er én farge trumf, og den slår de tre andre. Er det flere trumfer i stikket, vinner den høyeste. Et kort som verken følger farge eller er trumf, er bare et avkast.",
			"In each round one suit is trump, and beats the other three. With several trumps in a trick, the highest wins. A card that neither follows suit nor is a trump is only a discard."),
		g.sayIf(g.Rules.LowTwo, "Dere spiller med toer på bunn: Spiller du ut en toer, er stikket ditt uansett. Legger du den på et annet kort, er den lavest som vanlig.",
			"At your table, a two that is led wins the trick, even against trumps. Played on another card, it is as low as ever."))
}

func (g Guide) Bidding() Chapter {
	t := g.t
	return chapter(t.say("Slik melder du", "Bidding"),
		sentences(
			g.sayIf(g.HasPartners(), "Å melde er å si hvor mange stikk du og makkeren din skal ta til sammen, før du vet hvem makkeren blir.",
				"To bid is to say how many tricks you and your partner will take between you, before you know who that will be."),
			g.sayIf(!g.HasPartners(), "Å melde er å si hvor mange stikk du skal ta.", "To bid is to say how many tricks you will take."),
			g.sayIf(g.Rules.MinBid > 0, "Laveste melding er %d.", "The lowest bid is %d.", g.Rules.MinBid),
			g.sayIf(g.Rules.MinBid == 0, "Du kan melde så lavt du vil.", "You can bid as low as you like.")),
		t.say("Den som sitter til venstre for giveren, begynner. Når det er din tur, melder du høyere eller sier pass. Har du sagt pass, får du ikke melde mer den runden. Den som står igjen til slutt, er melderen.",
			"The player on the dealer’s left starts. On your turn, go higher or pass. Once you have passed, you cannot bid again in that round. The last one left is the bidder."),
		g.RuleOfThumb(),
		sentences(
			g.sayIf(g.allows(scoring.Amerikaner), "Melder du «amerikaner», skal du ta hvert eneste stikk alene. Det slår alle tall.",
				"Bid “Amerikaner”, and you must take every single trick alone. It beats any number."),
			g.sayIf(!g.allows(scoring.Amerikaner), "Hos dere er det ikke lov å melde amerikaner alene.", "Your table does not allow an Amerikaner played alone."),
			g.sayIf(g.allows(scoring.PairAmerikaner), "Du kan melde amerikaner med makker, og da skal dere to ta alle stikkene.",
				"You can bid an Amerikaner with a partner, and then the two of you need every trick.")),
		g.allPass())
}

func (g Guide) RuleOfThumb() string {
	if !g.HasPartners() {
		return g.t.say("Et godt råd: Tell de sikre stikkene dine, og meld ikke mye mer enn det.", "A rule of thumb: count your own sure tricks, and do not bid much more.")
	}
	return g.t.say("Et godt råd: Tell de sikre stikkene dine, og legg til to eller tre for makkeren.",
		"A rule of thumb: count your own sure tricks, and add two or three for the partner.")
}

func (g Guide) allPass() string {
	t := g.t
	switch g.Rules.AllPass {
	case scoring.DealerBids:
		return sentences(t.say("Sier alle pass, må giveren melde %d.", "If everyone passes, the dealer has to bid %d.", g.Rules.LowestBid()),
			g.sayIf(g.hasSitters(), "Sitter giveren over, gjelder det den som melder sist.", "If the dealer sits out, that falls to the last in the bidding."))
	case scoring.PassMinus:
		return t.say("Sier alle pass, spiller hver for seg uten trumf, og hvert stikk koster 1 poeng.",
			"If everyone passes, you each play for yourselves with no trump, and every trick costs 1 point.")
	case scoring.PassPlus:
		return t.say("Sier alle pass, spiller hver for seg uten trumf, og hvert stikk gir 1 poeng.",
			"If everyone passes, you each play for yourselves with no trump, and every trick earns 1 point.")
	}
	return t.say("Sier alle pass, blir det ny giv.", "If everyone passes, the cards are dealt again.")
}

func (g Guide) Playing() Chapter {
	heading, r := g.t.say("Trumf og makker", "Trump and partner"), g.Rules
	if !g.HasPartners() {
		heading = g.t.say("Trumf", "Trump")
	}
	return chapter(heading,
		g.sayIf(r.Kitty > 0, "Melderen tar opp byttekortene og legger bort %s.", "The bidder picks up the kitty, and puts away %s.", g.t.Cards(r.Kitty)),
		sentences(g.trump(), g.sayIf(r.Grand, "Melderen kan også velge grand, altså ingen trumf.", "The bidder can also choose to play with no trump.")),
		g.call(),
		g.sayIf(r.Alone && g.HasPartners(), "Melderen kan også droppe makkeren og spille alene.", "The bidder can also do without a partner, and play alone."),
		g.sayIf(g.allows(scoring.Amerikaner) && r.AmerikanerTrump, "Den som melder amerikaner alene, spiller også med trumf.", "An Amerikaner played alone has a trump too."),
		g.sayIf(g.allows(scoring.Amerikaner) && !r.AmerikanerTrump, "Den som melder amerikaner alene, spiller uten trumf.", "An Amerikaner played alone has no trump."))
}

func (g Guide) trump() string {
	switch {
	case g.TurnsTrump():
		return g.t.say("Snu et kort fra bunken. Den fargen er trumf, og melderen spiller ut først.", "Turn up a card from the pile. Its suit is trump, and the bidder leads first.")
	case g.Rules.Trump == scoring.TrumpNamed:
		return g.t.say("Melderen sier hva som er trumf, og kan så spille ut hva som helst.", "The bidder says which suit is trump, and can then lead any card.")
	}
	return g.t.say("Melderen spiller ut først, og fargen på det kortet blir trumf.", "The bidder plays the first card, and its suit becomes trump.")
}

func (g Guide) call() string {
	if !g.HasPartners() {
		return ""
	}
	return sentences(
		g.t.say("Samtidig ber melderen om en trumf som mangler på hånden. Det er makkerkortet, og den som har det, er makker ut runden.",
			"The bidder also asks for a trump that is missing from their hand. That is the called card, and whoever has it is the partner until the next deal."),
		g.sayIf(g.Rules.Trump != scoring.TrumpNamed, "Kortet må legges med en gang, så alle ser hvem det er.", "It has to be played at once, so everyone sees who that is."),
		g.t.say("De andre er motspillere.", "The others are the defenders."))
}

package text

import "amerikaner/scoring"

func (g Guide) Scoring() Chapter {
	t, r := g.t, g.Rules
	return chapter(t.say("Poeng", "Scoring"),
		sentences(g.madeBid(), t.say("Ekstra stikk gir ikke noe mer.", "Extra tricks bring nothing more.")),
		g.sayIf(r.FailedBid != scoring.FailedFree, "Blir det for få stikk, ryker meldingen, og de samme poengene trekkes fra i stedet. Det går fint an å havne under null.",
			"With too few tricks the bid fails, and those points are subtracted instead. A total can well go below zero."),
		g.sayIf(r.FailedBid == scoring.FailedFree, "Blir det for få stikk, ryker meldingen. Da blir det null poeng, men ingen minus.",
			"With too few tricks the bid fails. That scores nothing, but costs nothing either."),
		t.say("Som motspiller får du 1 poeng for hvert stikk du tar, uansett hvordan det går med meldingen.",
			"As a defender you get 1 point for each trick that you take, however the bid goes."),
		g.sayIf(g.allows(scoring.Amerikaner), "En amerikaner gir %[1]s. Mister du ett eneste stikk, koster den %[1]s.",
			"An Amerikaner earns %[1]s. Lose a single trick, and it costs %[1]s.", t.Points(r.Amerikaner)),
		g.sayIf(g.allows(scoring.PairAmerikaner), "En amerikaner med makker regnes som en melding på %s, og gir alltid minus når den ryker.",
			"An Amerikaner with a partner counts as a bid worth %s, and always costs when it fails.", t.Points(r.PairAmerikaner)))
}

func (g Guide) pointsInBrief() string {
	t, r := g.t, g.Rules
	return sentences(g.madeBid(),
		g.sayIf(r.FailedBid != scoring.FailedFree, "Ellers blir det like mye i minus.", "If not, as much is taken away."),
		g.sayIf(r.FailedBid == scoring.FailedFree, "Ellers blir det null.", "If not, the bid scores nothing."),
		t.say("Motspillere får 1 poeng per stikk.", "Defenders get 1 point a trick."))
}

func (g Guide) madeBid() string {
	t, shares := g.t, g.Rules.Shares
	if !g.HasPartners() {
		if shares == scoring.DoubleBidder {
			return t.say("Klarer du meldingen, får du dobbelt så mange poeng som du meldte.", "Make your bid, and you score twice what you bid.")
		}
		return t.say("Klarer du meldingen, får du like mange poeng som du meldte.", "Make your bid, and you score what you bid.")
	}
	pooled := t.say("Melderen og makkeren legger sammen stikkene sine. ", "Bidder and partner pool their tricks. ")
	switch shares {
	case scoring.DoubleBidder:
		return pooled + t.say("Klarer de meldingen, får makkeren like mange poeng som det ble meldt, og melderen får dobbelt.",
			"If they make the bid, the partner scores what was bid, and the bidder twice that.")
	case scoring.HalfPartner:
		return pooled + t.say("Klarer de meldingen, får melderen like mange poeng som det ble meldt, og makkeren får halvparten. Halve poeng strykes.",
			"If they make the bid, the bidder scores what was bid, and the partner half of that. Half points are dropped.")
	}
	return pooled + t.say("Klarer de meldingen, får begge like mange poeng som det ble meldt.", "If they make the bid, both score what was bid.")
}

func (g Guide) TheEnd() Chapter {
	const short = 3 // how far below the target the example ends
	r := g.Rules
	return chapter(g.t.say("Hvem vinner?", "Who wins?"),
		sentences(g.ending(), g.t.say("Den som har flest poeng da, har vunnet.", "Whoever then has the most points has won."), g.tie()),
		g.sayIf(r.Target > 0 && r.Amerikaner >= r.Target, "Du vinner ikke alltid på en amerikaner. Står du på %s, kommer du bare til %s.",
			"An Amerikaner does not always win the game. From %s it takes you only to %s.", Number(r.Target-short-r.Amerikaner), Number(r.Target-short)))
}

func (g Guide) ending() string {
	t, r := g.t, g.Rules
	switch {
	case r.Target > 0 && r.Rounds > 0:
		return t.say("Spillet er slutt når noen har %s eller mer, og senest etter %s.", "The game ends when someone has %s or more, or at the latest after %s.", t.Points(r.Target), t.Rounds(r.Rounds))
	case r.Target > 0:
		return t.say("Spillet er slutt når noen har %s eller mer etter en runde.", "The game ends when someone has %s or more after a round.", t.Points(r.Target))
	case r.Rounds > 0:
		return t.say("Spillet er slutt etter %s.", "The game ends after %s.", t.Rounds(r.Rounds))
	}
	return t.say("Dere spiller til dere gir dere.", "You play until you decide to stop.")
}

func (g Guide) tie() string {
	t := g.t
	switch {
	case g.Rules.Tie == scoring.BiddingSide && g.HasPartners():
		return t.say("Står det likt på topp, vinner den av dem som var melder i siste runde, ellers den som var makker. Var ingen av dem det, deler de seieren.",
			"Of those level at the top, the last round’s bidder wins, or else its partner. If neither is among them, they share the win.")
	case g.Rules.Tie == scoring.BiddingSide:
		return t.say("Står det likt, vinner den som var melder i siste runde.", "If you are level, the last round’s bidder wins.")
	case g.playsOn():
		return t.say("Står det likt på topp, spiller dere videre til én vinner alene.", "If the top is level, you play on until one wins alone.")
	}
	return t.say("Står det likt på topp, deler de seieren.", "If the top is level, the win is shared.")
}

// playsOn is false for a game with no end, since a table that stops by hand does not play on.
func (g Guide) playsOn() bool { return g.Rules.Tie == scoring.PlayOn && g.Rules.HasEnd() }

func (g Guide) Tips() Chapter {
	t := g.t
	return chapter(t.say("Noen råd", "A few tips"),
		t.say("Tell trumfene. Når ingen andre har flere, står de høye kortene dine.", "Count the trumps. Once nobody else has any, your high cards are safe."),
		g.sayIf(g.HasPartners(), "Velg den høyeste trumfen du mangler som makkerkort.", "Call the highest trump that you lack."),
		t.say("Mange kort i én farge er bedre enn et ess her og der.", "A long suit is worth more than scattered aces."),
		t.say("Ikke gi opp som motspiller. Hvert stikk er et poeng.", "Do not give up as a defender. Every trick is a point."))
}

// ComingAndGoing is the rules for a table that is not the same all evening.
func (g Guide) ComingAndGoing() Chapter {
	t := g.t
	return chapter(t.say("Når folk kommer og går", "When people come and go"),
		sentences(
			g.sayIf(g.AnyTable, "Dere kan være opptil åtte rundt bordet, og fra to til seks får kort.", "Up to eight can sit at the table, and two to six of them get cards."),
			g.sayIf(g.hasSitters(), "Dere er %d rundt bordet, og %d får kort i hver runde.", "There are %d of you at the table, and %d get cards in each round.", g.seated, g.Players),
			g.sayIf(g.AnyTable || g.hasSitters(), "Må noen sitte over, gjør giveren det først, og appen passer på at det går på omgang. Dere kan alltid bytte. Den som sitter over, får ingen poeng.",
				"When someone has to sit out, the dealer is the first, and the app sees that you take turns. You can always swap. Whoever sits out gets no points."),
			g.sayIf(g.AnyTable, "Må giveren melde, men sitter over, gjelder det den som melder sist.", "If the dealer has to bid but sits out, that falls to the last in the bidding.")),
		t.say("Kommer noen sent, blir dere enige om hva de starter på: null, laveste sum eller snittet. Tar du over for noen, får du både plassen og poengene. Går du, blir poengene stående til du kommer tilbake, men du kan ikke vinne mens du er borte.",
			"A latecomer starts on what you agree: zero, the lowest total or the average. Take over from someone, and you get their seat and their points. Leave, and your points wait for you, but you cannot win while you are away."),
		t.say("I statistikken beholder alle sine egne meldinger, og resultatet gjelder dem som satt der til slutt. Alt dette har appen bestemt.",
			"In the statistics, bids stay with whoever made them, and the result counts for those at the table at the end. All of this is the app’s own choice."))
}

// OwnChoices lists the cases at this table that the usual rules leave open, and how the app settles them.
func (g Guide) OwnChoices() Chapter {
	all, alone := g.AnyTable, g.allows(scoring.Amerikaner)
	return chapter(g.t.say("Det appen har bestemt", "The app’s own choices"),
		g.sayIf(g.playsOn(), "Står det likt på topp, spiller dere videre, hvis dere ikke har valgt noe annet.", "A tie at the top is played on, unless you choose otherwise."),
		g.sayIf(alone, "En amerikaner er verdt det samme uansett hvor langt dere spiller, og gir alltid minus når den ryker.",
			"An Amerikaner is worth the same whatever the target, and always costs when it fails."),
		sentences(
			g.sayIf(all || alone && g.Rules.Shares == scoring.DoubleBidder, "En amerikaner alene teller aldri dobbelt.", "An Amerikaner played alone is never doubled."),
			g.sayIf(all, "Med makker deles poengene som for en vanlig melding.", "With a partner it is shared like any bid.")),
		g.t.say("Blir det ny giv, er det samme spiller som gir.", "After a redeal the same player deals again."),
		g.sayIf(all || (!g.HasPartners() || g.Players == scoring.MaxPlayers) && g.Rules.MinBid == g.Rules.UsualLowestBid(),
			"Er dere to eller seks, må dere melde minst halvparten av stikkene.", "With two or six players, a bid is at least half the tricks."),
		g.sayIf(all || !g.HasPartners(), "Er dere to, får melderen poeng for meldingen, og den andre for stikkene sine.",
			"With two players, the bidder scores the bid, and the other scores their tricks."))
}

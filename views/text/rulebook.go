package text

import "amerikaner/scoring"

// Chapter is a heading and its paragraphs.
type Chapter struct {
	Heading    string
	Paragraphs []string
}

func (t Text) RulebookTitle() string { return t.say("Reglene", "The rules") }
func (t Text) ThisGamesRules() string {
	return t.say("Slik spiller dere dette spillet", "How you play this game")
}
func (t Text) DealsHeading() string    { return t.say("Utdeling", "Deals") }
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
	return t.say("For dere som fører på papir. Ingenting lagres, og adressen til svaret kan sendes til andre.",
		"For those who score on paper. Nothing is stored, and the answer’s address can be sent to anyone.")
}

func (t Text) DealsNote() string {
	return t.say("Går ikke kortstokken opp, tas toere ut: én når dere er tre, to når dere er fem og alle fire når dere er seks. Med byttekort trengs det ikke. Er dere to, snus et kort som blir trumf, hendene trekkes fra bunken, og ingen har makker.",
		"When the deck does not divide evenly, twos come out: one for three players, two for five and all four for six. With a kitty there is no need. Two players turn a card for trump, draw their hands from the stock, and have no partners.")
}

func (t Text) HowToPlay() []Chapter {
	return []Chapter{
		{t.say("Kort fortalt", "In short"), []string{
			t.say("Amerikaner er et stikkspill, best for fire, med én kortstokk uten jokere. Ess er høyest. Dere byr om hvor mange stikk dere kan ta sammen med en makker dere ennå ikke kjenner. Makkerparene skifter, så hver spiller har sin egen sum.",
				"Amerikaner is a trick-taking game, best for four, played with one deck and no jokers. Aces are high. You bid for how many tricks you can take with a partner whom you do not yet know. Partners keep changing, so each player has a total of their own."),
		}},
		{t.say("Budrunden", "Bidding"), []string{
			t.say("Dere gir etter tur, med klokka. Spilleren til venstre for giveren melder først. Du må enten by over eller si pass, og har du passet, er du ute av budrunden. «Amerikaner» slår alle tall, og betyr at du skal ta hvert eneste stikk alene.",
				"You take turns to deal, clockwise. Bidding starts on the dealer’s left. Either go higher or pass, and once you have passed you stay out. “Amerikaner” beats any number, and is a promise to take every single trick by yourself."),
			t.say("Spiller dere med byttekort, tar budvinneren dem opp og legger bort like mange.", "If you play with a kitty, the bidder picks it up and puts away the same number of cards."),
		}},
		{t.say("Spillet", "Playing"), []string{
			t.say("Budvinneren spiller ut, og den fargen blir trumf. Samtidig etterlyser budvinneren et trumfkort som hen ikke har. Den som sitter med kortet, må legge det i første stikk, og er makker resten av runden.",
				"The bidder plays the first card, and its suit becomes trump. The bidder also calls for a trump that they do not have. Whoever has that card plays it at once, and so becomes the partner until the next deal."),
			t.say("Følg farge hvis du kan. Ellers legger du hva du vil. Høyeste trumf vinner stikket, og er det ingen trumf, vinner høyeste kort i utspillsfargen. Den som tok stikket, spiller ut neste gang.",
				"Follow suit if you can. If not, play what you like. The top trump wins the trick, and with no trump in it, the top card of the suit that was led. Whoever took the trick leads next."),
		}},
		{t.say("Poeng", "Scoring"), []string{
			t.say("Budvinner og makker legger stikkene sine sammen. Holder det til budet, får begge budet i pluss, og ekstra stikk gir ingenting. Holder det ikke, får begge budet i minus. Motspillerne får 1 poeng for hvert stikk de selv tok. En amerikaner gir 52 i pluss eller minus.",
				"Bidder and partner pool their tricks. If that covers the bid, both add the bid, and extra tricks bring nothing. If it does not, both subtract the bid. Defenders get 1 point for each trick that they took themselves. An Amerikaner is 52, won or lost."),
		}},
		{t.say("Slutten", "The end"), []string{
			t.say("Spillet er slutt når noen har 52 eller mer etter en runde. Høyest sum vinner, også om flere passerer samtidig, og du kan godt vinne som motspiller. En amerikaner er bare poeng: står du på −3, kommer du til 49, og spillet fortsetter.",
				"The game ends when someone has 52 or more after a round. The highest total wins, even if several get there at once, and you can well win as a defender. An Amerikaner is only points: from −3 it takes you to 49, and play continues."),
		}},
	}
}

func (t Text) OwnChoices() Chapter {
	return Chapter{t.say("Appens egne valg", "The app’s own choices"), []string{
		t.say("Ved likt på topp spilles det videre, hvis dere ikke velger noe annet.", "A tie at the top is played on, unless you choose otherwise."),
		t.say("En amerikaner er verdt det samme uansett poenggrense, og koster alltid når den ryker, også med makker.", "An Amerikaner is worth the same whatever the target, and always costs when it fails, also with a partner."),
		t.say("En amerikaner alene dobles aldri. Med makker deles den som et vanlig bud, også når budvinneren får dobbelt eller makkeren halvparten.",
			"An Amerikaner played alone is never doubled. With a partner it is shared like any bid, also where the bidder gets double or the partner half."),
		t.say("Etter en ny giv gir samme spiller igjen.", "After a redeal the same player deals again."),
		t.say("Med to eller seks spillere er laveste bud halvparten av stikkene, og to spillere regner poeng som om budet ble spilt alene.", "With two or six players the lowest bid is half the tricks, and two players score as if the bid were played alone."),
	}}
}

func (t Text) OwnChoicesHint() string {
	return t.say("Her sier ikke de trykte reglene noe.", "The published rules are silent on these points.")
}

func (t Text) Tips() Chapter {
	return Chapter{t.say("Noen råd", "A few tips"), []string{
		t.say("Tell trumfene. Når motspillerne er tomme, står de høye kortene dine.", "Count the trumps. Once the defenders have none, your high cards are safe."),
		t.say("Etterlys den høyeste trumfen du mangler.", "Call the highest trump that you lack."),
		t.say("En lang farge er mer verdt enn spredte ess.", "A long suit is worth more than scattered aces."),
		t.say("Hvert stikk du tar som motspiller, er et poeng, også når budet ikke kan felles.", "Every trick that you take as a defender is a point, even when the bid cannot be beaten."),
	}}
}

func (t Text) UsualRulesFollow() string {
	return t.say("Resten av siden beskriver de vanlige reglene. Der de er annerledes, gjelder deres egne over.",
		"The rest of this page describes the usual rules. Where they differ, your own above apply.")
}

// ComingAndGoing is the rules for a table that is not four all evening.
func (t Text) ComingAndGoing() Chapter {
	return Chapter{t.LineupTitle(), []string{
		t.say("Opptil åtte kan sitte ved bordet, og to til seks av dem får kort. Givingen går rundt hele bordet. Giveren sitter over, og eventuelle andre fordeles slik at alle sitter over like ofte. Dere kan velge annerledes i hver runde. Den som sitter over, får ingen poeng.",
			"Up to eight can sit at the table, and two to six of them get cards. The deal goes round the whole table. The dealer sits out, and any others are spread so that everyone sits out equally often. You can choose otherwise in any round. Whoever sits out gets no points."),
		t.say("Den som kommer sent, starter på det dere blir enige om: null, laveste sum eller snittet. Den som tar over for noen, får plassen og summen deres. Den som går, beholder summen og kan komme tilbake til den, men kan ikke vinne imens.",
			"A latecomer starts on what you agree: zero, the lowest total or the average. Someone who takes over gets the other’s seat and total. Someone who leaves keeps their total and can come back to it, but cannot win meanwhile."),
		t.say("Bud teller i statistikken til den som meldte dem. Resultatet teller for dem som sitter ved bordet til slutt. Må giveren ta laveste bud, men sitter over, går plikten til den som melder sist. De trykte reglene sier ikke noe om dette, så alt er appens valg.",
			"Bids count in the statistics of whoever made them. The result counts for those at the table at the end. If the dealer must take the lowest bid but sits out, that falls to the last in the bidding. The published rules say nothing of this, so it is all the app’s choice."),
	}}
}

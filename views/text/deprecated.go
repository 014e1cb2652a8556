package text

import (
	"cmp"

	"amerikaner/scoring"
	"amerikaner/scoring/stats"
)

// Deprecated: use the chapters of a Guide, which follow a table's rules.
func (t Text) HowToPlay() []Chapter {
	g := t.UsualGuide()
	return []Chapter{g.InShort(), g.Bidding(), g.Playing(), g.Scoring(), g.TheEnd()}
}

// Deprecated: use Guide.OwnChoices.
func (t Text) OwnChoices() Chapter { return t.UsualGuide().OwnChoices() }

// Deprecated: use Guide.Tips.
func (t Text) Tips() Chapter { return t.UsualGuide().Tips() }

// Deprecated: use Guide.ComingAndGoing.
func (t Text) ComingAndGoing() Chapter { return t.UsualGuide().ComingAndGoing() }

// Deprecated: a Guide tells a game's own rules.
func (t Text) UsualRulesFollow() string {
	return t.say("Resten av siden beskriver de vanlige reglene. Der de er annerledes, gjelder deres egne over.",
		"The rest of this page describes the usual rules. Where they differ, your own above apply.")
}

// Deprecated: use BelongsToTheEnd.
func (t Text) GoesBeforeTheEnd(last scoring.Line) string { return t.BelongsToTheEnd(last) }

// Deprecated: use UsualReasons.
func (t Text) ReasonExample() string {
	return t.say("F.eks. fulgte ikke farge", "E.g. did not follow suit")
}

// Deprecated: use FixNameHint and GiveSeatHint.
func (t Text) SeatsHint() string {
	return t.say("«Rett navnet» endrer skrivemåten i alle spill. «Bytt spiller» gir plassen og poengene i dette spillet til en annen.",
		"“Fix the name” changes the spelling in every game. “Swap the player” gives the seat and its points in this game to someone else.")
}

// Deprecated: a round that another phone has saved differently leads to a comparison.
func (t Text) UseForNext() string { return t.say("Bruk likevel", "Use it anyway") }

// Deprecated: use SheetsDiffer or PushRefusedTitle.
func (t Text) QueueStopped() string {
	return t.say("En runde kom ikke inn på arket.", "A round did not get onto the sheet.")
}

// Deprecated: use TargetReachedBy and ResultWaits.
func (t Text) WinnerWaits() string {
	return t.say("Målet er nådd. Vinneren kåres når rundene er sendt.", "The target is reached. The winner is declared once the rounds are sent.")
}

// Deprecated: use GoOn.
func (t Text) Continue() string { return t.say("Fortsett spillet", "Continue the game") }

// Deprecated: use PairsKey.
func (t Text) PairsHint(average stats.Rate) string {
	return t.say("Så ofte klarer hvert par meldingen. Melderen står til venstre og makkeren øverst. Grønt er bedre enn snittet på %s, og rødt er dårligere. Par med færre enn %d meldinger får ingen farge.",
		"How often each pair makes its bid, with the bidder on the left and the partner on top. Green is above the table’s average of %s, and red below. Pairs with fewer than %d bids have no colour.", t.Percent(average), stats.TellingBids)
}

// Deprecated: use BidsMade.
func (t Text) BidChart(tricks int) string {
	return t.say("Så ofte holder hver melding (grønt), i spill med %s", "How often each bid is made (green), in deals of %s", t.Tricks(tricks))
}

// Deprecated: use RecapWithNames.
func (t Text) Recap(r stats.Recap, sheet scoring.Sheet) string {
	return t.recap(r, sheet, t.say("Vinneren", "The winner"))
}

// Deprecated: no page uses it.
func (t Text) More() string { return t.say("Mer", "More") }

// Deprecated: use TableTab.
func (t Text) TableAndPhones() string {
	return t.say("Bordet og invitasjoner", "The table and invites")
}

// Deprecated: use EndOrDelete.
func (t Text) StopTitle() string { return t.say("Avslutt før tiden", "Stop early") }

// Deprecated: use DealerIs and HowToBid.
func (t Text) EmptySheet(dealer string) string {
	return t.say("%s gir. Når alle har meldt, trykker du på meldingen under navnet til den som meldte høyest.",
		"%s deals. When the bidding is over, tap the bid under the highest bidder’s name.", dealer)
}

// Deprecated: use FitsOtherRulesFor, which leaves out the rules that two have no use for.
func (t Text) FitsOtherRules(rules scoring.Rules) string {
	return t.FitsOtherRulesFor(rules, cmp.Or(rules.Playing, scoring.BestNumber))
}

// Deprecated: use TapTheBid and StarMeans.
func (t Text) WaitForBid() string {
	return t.say("Trykk på meldingen under navnet · ★ er amerikaner", "Tap the bid under the name · ★ is Amerikaner")
}

// Deprecated: use GridHint.
func (t Text) ChangeReading() string {
	return t.say("Ble noe lest feil?", "Was something misread?")
}

// Deprecated: use AskIfFinished.
func (t Text) CountAsFinished() string {
	return t.say("Regn spillet som ferdig selv om ingen nådde målet", "Count the game as finished even if nobody reached the target")
}

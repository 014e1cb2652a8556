package text

import "amerikaner/scoring"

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

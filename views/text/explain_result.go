package text

import "amerikaner/scoring"

func (t Text) SettleIt() string { return t.say("Uenige?", "Disagree?") }
func (t Text) WhyTheResult() string {
	return t.say("Hvorfor endte det slik?", "Why did it end this way?")
}
func (t Text) Why() string         { return t.say("Hvorfor?", "Why?") }
func (t Text) PointsLabel() string { return t.say("Poeng", "Points") }
func (t Text) NoRoundsYet() string {
	return t.say("Ingen runder er ført ennå.", "No rounds have been entered yet.")
}

func (t Text) AccountTitle(name string, total int) string { return name + ": " + t.Points(total) }

// Remark gives one step in explaining the end.
func (t Text) Remark(r scoring.Remark, sheet scoring.Sheet, names []string) string {
	who, row, totals := t.List(Pick(names, r.Seats)), "", sheet.Totals
	if r.Position > 0 {
		line := sheet.Lines[r.Position-1]
		row, totals = t.theRow(line), line.Totals
		if main := sheet.MainRow(r.Position); main != r.Position {
			row = t.say("%s og %s etterpå", "%s and %s after it", t.theRow(sheet.Lines[main-1]), t.theRow(line))
		}
	}
	switch r.Topic {
	case scoring.AmerikanerShort:
		total := totals[r.Seats[0]]
		return t.say("%s klarte amerikaner i %s, men sto på %s og kom bare til %s. En amerikaner gir poeng, men er ikke alltid nok til å vinne.",
			"%s made an Amerikaner in %s, but was on %s and only got to %s. An Amerikaner earns points, not an automatic win.",
			who, row, Number(total-sheet.Rules.Amerikaner), Number(total))
	case scoring.PlayedOn:
		return t.say("Etter %s sto %s likt på %s. Da spiller dere videre til én vinner alene.",
			"After %s, %s were level on %s. You then play on until there is a single winner.", row, who, Number(totals[r.Seats[0]]))
	case scoring.Ended:
		return t.ending(sheet, who, row)
	case scoring.SeveralPast:
		return t.say("Kommer flere til %d samtidig, vinner den som har flest poeng, uansett hvem som meldte.",
			"When several reach %d together, the totals decide, not who bid.", sheet.Rules.Target)
	case scoring.Decided:
		return t.verdict(sheet, who, names)
	case scoring.LeaderLeft:
		return t.say("%s hadde minst like mange poeng, men hadde gått. Bare de som er med til slutt, kan vinne.",
			"%s had at least as many points, but had left. Only those at the table can win.", t.List(Pick(names, r.Seats)))
	case scoring.RowsAfterEnd:
		return t.say("Spillet var slutt etter %s, så resten av arket teller ikke. Det kan skje når dere retter en runde eller endrer reglene.",
			"The game was over after %s, so the rest of the sheet does not count. That can happen when you correct a round or change the rules.", row)
	}
	return ""
}

func (t Text) ending(sheet scoring.Sheet, who, row string) string {
	switch sheet.Ending {
	case scoring.ReachedTarget:
		return t.say("Etter %s hadde %s %d eller mer, og da er spillet slutt.", "After %s, %s had %d or more, which ends the game.", row, who, sheet.Rules.Target)
	case scoring.PlayedRounds:
		return t.say("Dere avtalte %s, og spillet var slutt etter %s.", "You agreed on %s, and the game ended after %s.", t.Rounds(sheet.Rules.Rounds), row)
	case scoring.Stopped:
		if sheet.HasOnlyTotals() {
			return t.say("Bare sluttsummene er ført.", "Only the final totals were kept.")
		}
		return t.say("Dere avsluttet spillet selv etter %s.", "You stopped the game yourselves after %s.", t.Rounds(sheet.Played))
	case scoring.Abandoned:
		return t.say("Dere avbrøt spillet etter %s, så ingen vant.", "You abandoned the game after %s, so nobody won.", t.Rounds(sheet.Played))
	}
	return ""
}

func (t Text) verdict(sheet scoring.Sheet, leaders string, names []string) string {
	winner, total := names[sheet.Winners[0]], Number(sheet.Totals[sheet.Winners[0]])
	if sheet.Verdict == scoring.HighestTotal {
		return t.say("%s har flest poeng, %s, og vinner.", "%s has the highest total, %s, and wins.", winner, total)
	}
	level := t.say("%s står likt på %s. ", "%s are level on %s. ", leaders, total)
	switch {
	case sheet.Verdict == scoring.TieToBidder:
		return level + t.say("Etter husregelen vinner da den som meldte høyest i siste runde: %s.", "By the house rule, the last round’s bidder then wins: %s.", winner)
	case sheet.Verdict == scoring.TieToPartner:
		return level + t.say("Ingen av dem meldte høyest i siste runde, så etter husregelen vinner makkeren: %s.", "The bidder is not among them, so by the house rule the partner wins: %s.", winner)
	case sheet.Verdict != scoring.TieShared:
		return ""
	case sheet.Rules.Tie == scoring.BiddingSide:
		return level + t.say("Ingen av dem var melder eller makker i siste runde, så de deler seieren.", "None of them was bidder or partner in the last round, so the win is shared.")
	case sheet.Rules.Tie == scoring.PlayOn:
		return level + t.say("Dere spilte ikke videre, så de deler seieren.", "You did not play on, so the win is shared.")
	}
	return level + t.say("Etter husregelen deler de seieren.", "By the house rule, the win is then shared.")
}

func (t Text) WhatIf() string { return t.say("Hva om …", "What if …") }
func (t Text) WhatIfTitle() string {
	return t.say("Hva om vi hadde andre regler?", "What if the rules were different?")
}
func (t Text) AsPlayed() string   { return t.say("Slik det står nå", "As it stands") }
func (t Text) OtherRules() string { return t.say("Velg reglene selv", "Choose the rules yourself") }
func (t Text) Compare() string    { return t.say("Sammenlign", "Compare") }
func (t Text) Adopt() string {
	return t.say("Bruk disse reglene i spillet", "Use these rules for the game")
}
func (t Text) RowsThatDiffer() string { return t.say("Dette blir annerledes", "What would change") }
func (t Text) NoRowDiffers() string {
	return t.say("Alle rundene gir de samme poengene.", "Every round gives the same points.")
}
func (t Text) SameRules() string { return t.say("De samme reglene", "The same rules") }

func (t Text) WhatIfHint() string {
	return t.say("Slik hadde de samme rundene gått med andre regler. Ingenting lagres.", "How the same rounds would have gone under other rules. Nothing is saved.")
}

// Outcome says who won and when, or that nobody has.
func (t Text) Outcome(sheet scoring.Sheet, names []string) string {
	if !sheet.Over() {
		return t.say("Ikke avgjort etter %s", "Undecided after %s", t.Rounds(sheet.Played))
	}
	if sheet.HasOnlyTotals() {
		return t.Won(sheet.End, names)
	}
	return t.say("%s etter %s", "%s after %s", t.Won(sheet.End, names), t.Rounds(sheet.Played))
}

func (t Text) NotOverYet(topic scoring.Topic) string {
	if topic == scoring.PlayedOn {
		return t.say("Likt på topp, så dere spiller videre.", "Level at the top, so you play on.")
	}
	return t.say("Amerikaneren holdt, men spillet fortsetter.", "The Amerikaner was made, but play goes on.")
}

func (t Text) PaperCannotBeRescored() string {
	return t.say("Runder med bare poeng kan ikke regnes om, for det står ikke hva som ble meldt, eller hvem som tok stikkene. Du kan bare prøve andre regler for når spillet er slutt.",
		"Rounds with only points cannot be rescored, since their bids and tricks are unknown. You can only try other rules for when the game ends.")
}

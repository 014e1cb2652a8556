package text

import "amerikaner/scoring/stats"

func (t Text) PairsHeading() string {
	return t.say("Hvem spiller best sammen?", "Who plays best together?")
}

func (t Text) PairsCut(shown int) string {
	return t.say("Her ser du de %d som har spilt mest. Resten av makkerne finner du på siden til hver spiller.", "These are the %d who have played most. Each player’s page has all their partners.", shown)
}

func (t Text) BidsWith(name string) string { return t.say("%s melder med", "%s bids with", name) }

func (t Text) PairsKey(average stats.Rate) string {
	return t.say("Så ofte klarte de meldingen sammen. Grønt er over gjengens snitt på %s, og rødt er under. Par med færre enn %d meldinger får ingen farge.",
		"How often they made the bid together. Green is above the table’s average of %s, and red below. Pairs with fewer than %d bids have no colour.",
		t.Percent(average), stats.TellingBids)
}

package text

import "amerikaner/scoring/stats"

func (t Text) AwardsHeading() string { return t.say("Kåringer", "Awards") }

func (t Text) AwardsComeLater() string {
	return t.say("Ingen kåringer ennå. Det må flere runder til, og noen må skille seg ut.", "No awards. They take more rounds, and someone who stands out.")
}

func (t Text) AwardName(kind stats.AwardKind) string {
	switch kind {
	case stats.Surest:
		return t.say("Sikreste melder", "Surest bidder")
	case stats.Boldest:
		return t.say("Tøffeste melder", "Boldest bidder")
	case stats.BestPair:
		return t.say("Beste par", "Best pair")
	case stats.BestDefender:
		return t.say("Beste motspiller", "Best defender")
	case stats.GreatestComeback:
		return t.say("Største opphenting", "Greatest comeback")
	}
	return ""
}

// AwardFigureAndBasis puts an award's figure into words, with how many rounds it rests on.
func (t Text) AwardFigureAndBasis(award stats.Award) string {
	figure := award.Figure
	switch award.Kind {
	case stats.Surest, stats.BestPair:
		return t.say("klarte %s", "made %s", t.OutOf(figure))
	case stats.Boldest:
		return t.say("meldte %s i snitt på %s", "bid %s on average in %s", t.Average(figure.Hits, figure.Of), t.Rounds(figure.Of))
	case stats.BestDefender:
		return t.say("tok %s stikk i snitt på %s", "took %s tricks on average in %s", t.Average(figure.Hits, figure.Of), t.Rounds(figure.Of))
	case stats.GreatestComeback:
		return t.say("lå %s bak og vant", "was %s behind, and won", t.Points(figure.Hits))
	}
	return ""
}

func (t Text) HowAwardsAreGiven() string { return t.say("Hvordan kåres de?", "How are they given?") }

func (t Text) AwardRule(kind stats.AwardKind) string {
	switch kind {
	case stats.Surest:
		return t.say("Går til den som oftest klarer det de melder. Det må minst %d meldinger til.",
			"Goes to whoever most often makes their bid. It takes at least %d bids.", stats.TellingBids)
	case stats.Boldest:
		return t.say("Går til den som melder høyest i snitt. En amerikaner teller som alle stikk. Det må minst %d meldinger til.",
			"Goes to whoever bids highest on average. An Amerikaner counts as all the tricks. It takes at least %d bids.", stats.TellingBids)
	case stats.BestPair:
		return t.say("Går til de to som oftest klarer meldingen sammen, uansett hvem som meldte. Det må minst %d meldinger til.",
			"Goes to the two who most often make the bid together, whichever of them bid. It takes at least %d bids.", stats.TellingBids)
	case stats.BestDefender:
		return t.say("Går til den som tar flest stikk i snitt som motspiller. Det må minst %d runder til.",
			"Goes to whoever takes most tricks on average as a defender. It takes at least %d rounds.", stats.TellingDefences)
	case stats.GreatestComeback:
		return t.say("Går til vinneren som lå lengst bak: minst %d poeng, i et spill på minst %d runder.",
			"Goes to the winner who was furthest behind. It takes at least %d points, in a game of at least %d rounds.", stats.TellingDeficit, stats.TellingRounds)
	}
	return ""
}

func (t Text) OnlyUsualDeal(tricks int) string {
	return t.say("Bare runder med %s er regnet med, siden dere spilte flest av dem.", "Only rounds of %s are counted, since you played most of those.", t.Tricks(tricks))
}

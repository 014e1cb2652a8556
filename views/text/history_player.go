package text

import (
	"amerikaner/scoring"
	"amerikaner/scoring/stats"
)

func (t Text) WinsLabel() string { return t.say("Seire", "Wins") }

func (t Text) RatingOverTime() string { return t.say("Styrke over tid", "Rating over time") }

func (t Text) RecentForm() string {
	return t.say("Plasseringer, nyeste først", "Recent places, newest first")
}

func (t Text) RolesHeading() string {
	return t.say("Hvor kommer poengene fra?", "Where do the points come from?")
}

func (t Text) PartnersHeading() string {
	return t.say("Klarer meldingen sammen med\u00a0…", "Bids made together with\u00a0…")
}

func (t Text) WinsTheBid() string { return t.say("Melder høyest", "Bids highest") }

func (t Text) UnbidLabel() string { return t.say("Stikk til overs", "Tricks to spare") }

func (t Text) BestPartner() string { return t.say("Beste makker", "Best partner") }

func (t Text) WorstPartner() string { return t.say("Vanskeligste makker", "Worst partner") }

func (t Text) PerMadeBid(r stats.Rate) string {
	return t.say("i snitt (%d på %s)", "on average (%d in %s)", r.Hits, t.count(r.Of, "melding som holdt|meldinger som holdt", "bid made|bids made"))
}

func (t Text) PerRound(role scoring.Role) string {
	return t.say("Per runde som %s", "Per round as %s", t.Role(role))
}

func (t Text) Earned(e stats.Earnings) string {
	return t.say("%s på %s", "%s in %s", t.Points(e.Points), t.Rounds(e.Rounds))
}

func (t Text) TooFewForBest() string {
	return t.say("Beste og vanskeligste makker kommer når det er forskjell på to makkere med minst %d meldinger hver.",
		"A best and a worst partner are named once two partners have at least %d bids each, and different results.", stats.TellingBids)
}

func (t Text) PlaceIn(place int, date string) string {
	return t.say("%d. plass, %s", "Place %d, %s", place, date)
}

func (t Text) GamesOf(name string) string {
	return t.say("Alle spill med %s", "All games with %s", name)
}

func (t Text) RivalsHeading(name string) string {
	return t.say("%s endte foran\u00a0…", "%s finished ahead of\u00a0…", name)
}

func (t Text) BidOf(bid int) string { return t.say("Meldte %d", "Bid %d", bid) }

func (t Text) BidsMade(tricks int) string {
	return t.say("Så ofte holdt meldingen, i spill med %s", "How often each bid was made, in deals of %s", t.Tricks(tricks))
}

func (t Text) BidsLabel() string { return t.say("Meldinger", "Bids") }

func (t Text) MadeOutOf(r stats.Rate) string {
	if r.Of == 0 {
		return t.say("ingen forsøk", "none tried")
	}
	return t.say("%s holdt", "%s made", t.OutOf(r))
}

func (t Text) RatingChart(s stats.Standing) string {
	return t.say("Styrken gikk fra %d til %d på %s.", "The rating went from %d to %d in %s.", stats.FirstRating, s.Rating(), t.Games(s.Wins.Of))
}

func (t Text) RatingAfter(s stats.Standing) string {
	return t.say("%d i styrke etter %s", "Rated %d after %s", s.Rating(), t.Games(s.Wins.Of))
}

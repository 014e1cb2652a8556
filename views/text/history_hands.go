package text

import (
	"strings"

	"amerikaner/internal/history"
	"amerikaner/internal/refusal"
	"amerikaner/scoring"
	"amerikaner/scoring/stats"
)

func (t Text) HandsTab() string      { return t.say("Runder", "Rounds") }
func (t Text) FindAHand() string     { return t.say("Finn en runde", "Find a round") }
func (t Text) BidderLabel() string   { return Capital(t.Role(scoring.AsBidder)) }
func (t Text) PartnerLabel() string  { return Capital(t.Role(scoring.AsPartner)) }
func (t Text) DefenderLabel() string { return Capital(t.Role(scoring.AsDefender)) }
func (t Text) BidLabel() string      { return t.Kind(scoring.Bid) }
func (t Text) OutcomeLabel() string  { return t.say("Hvordan gikk det?", "How did it go?") }

func (t Text) NoSuchHands() string {
	return t.say("Fant ingen slike runder. Prøv med færre ord eller valg.", "No such rounds were found. Try with fewer words or choices.")
}

// RoundsNoun is the word that follows a number of rounds.
func (t Text) RoundsNoun(n int) string {
	if n == 1 {
		return t.say("runde", "round")
	}
	return t.say("runder", "rounds")
}

func (t Text) InRole(name string, role scoring.Role) string {
	return t.say("%s som %s", "%s as %s", name, t.Role(role))
}

func (t Text) OnBiddingSide(names []string) string {
	return t.say("%s på laget som meldte", "%s on the bidding side", t.List(names))
}

// BidChoice names a value of a search's bid, in a list. BidSearched does so in a sentence.
func (t Text) BidChoice(bid history.Bid) string {
	switch bid {
	case history.AnyAmerikaner:
		return "Amerikaner"
	case history.AnyNumber:
		return t.say("Alle tall", "Any number")
	}
	return bid.String()
}

func (t Text) BidSearched(bid history.Bid) string {
	switch bid {
	case history.AnyAmerikaner:
		return t.say("meldte amerikaner", "bid Amerikaner")
	case history.AnyNumber:
		return t.say("meldte et tall", "bid a number")
	}
	return t.say("meldte %s", "bid %d", bid)
}

func (t Text) MadeOrFailed(made bool) string {
	if made {
		return t.say("holdt", "made")
	}
	return t.say("røk", "failed")
}

func (t Text) InDealsOf(tricks int) string {
	return t.say("spill med %s", "deals of %s", t.Tricks(tricks))
}

func (t Text) CountMade(made stats.Rate) string {
	return t.say("%d holdt (%s)", "%d made (%s)", made.Hits, t.Percent(made))
}

func (t Text) CountFailed(made stats.Rate) string {
	return t.say("%d røk", "%d failed", made.Of-made.Hits)
}

// HandSums adds up what the hands gave the search's subject, who is named.
func (t Text) HandSums(name string, found history.FoundHands, search *history.HandSearch) string {
	sums := t.say("%s fikk %s på dette, %s i snitt.", "%s got %s from this, %s on average.", name, t.Points(found.Points), t.Average(found.Points, found.Count))
	switch {
	case search.Defender != 0:
		return sums + t.say(" Det ble %s, %s i snitt.", " That was %s, %s on average.", t.Tricks(found.Tricks), t.Average(found.Tricks, found.Count))
	case search.Bid == history.AnyBid:
		return sums + t.say(" Snittmeldingen var %s.", " The average bid was %s.", t.Average(found.Needed, found.Count))
	}
	return sums
}

// HandBid says who bid what, or else what kind of row it is.
func (t Text) HandBid(h *stats.Hand, nameOf func(int64) string) string {
	if h.Bidder == 0 {
		return t.Kind(h.Kind)
	}
	bid := Number(int(h.Bid))
	if h.IsAmerikaner() {
		bid = t.say("amerikaner", "Amerikaner")
	}
	if h.Partner == 0 {
		return t.say("%s meldte %s", "%s bid %s", nameOf(h.Bidder), bid)
	}
	return t.say("%s meldte %s med %s", "%s bid %s with %s", nameOf(h.Bidder), bid, nameOf(h.Partner))
}

// HandOutcome says how the bid went. With no bid, it lists the points.
func (t Text) HandOutcome(h *stats.Hand, nameOf func(int64) string) string {
	switch {
	case h.Made:
		return t.say("Holdt med %s.", "Made with %s.", t.Tricks(int(h.Taken)))
	case h.Bidder != 0:
		return t.say("Røk med %s.", "Failed with %s.", t.Tricks(int(h.Taken)))
	}
	var points []string
	for _, score := range h.Scores {
		points = append(points, nameOf(score.Player)+"\u00a0"+Signed(int(score.Points)))
	}
	return strings.Join(points, " · ")
}

func (t Text) searchRefusal(r refusal.Error) string {
	switch r.Code {
	case history.NobodyNamed:
		return t.say("Ingen i gjengen heter %s. Velg et navn fra lista.", "Nobody at this table is called %s. Pick a name from the list.", t.excerpt(r.Text))
	case history.SamePersonTwice:
		return t.say("%s er valgt to ganger. Velg to forskjellige spillere.", "%s is chosen twice. Pick two different players.", r.Text)
	case history.NoSuchBid:
		return t.say("%s er ingen melding. Velg et antall stikk, eller amerikaner.", "%s is not a bid. Pick a number of tricks, or Amerikaner.", t.excerpt(r.Text))
	case history.NotMadeOrFailed:
		return t.say("En melding holdt (true) eller røk (false), ikke %s.", "A bid was made (true) or failed (false), not %s.", t.excerpt(r.Text))
	case history.NoSuchPeriod:
		return t.say("%s er ingen periode. Velg et år, en kveld eller en sesong.", "%s is not a period. Pick a year, an evening or a season.", t.excerpt(r.Text))
	}
	return ""
}

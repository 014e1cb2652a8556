package text

import (
	"amerikaner/scoring"
	"amerikaner/scoring/stats"
)

// The tabs, the home page and the menus.

func (t Text) MainMenu() string      { return t.say("Hovedmeny", "Main menu") }
func (t Text) PlayTab() string       { return t.say("Spill", "Play") }
func (t Text) TableTab() string      { return t.say("Bordet", "Table") }
func (t Text) GoOn() string          { return t.say("Fortsett", "Continue") }
func (t Text) AlsoPlaying() string   { return t.say("Også i gang", "Also in progress") }
func (t Text) YouAreHere() string    { return t.say("Du er her nå", "You are here") }
func (t Text) InviteOthers() string  { return t.say("Få med de andre", "Bring the others in") }
func (t Text) MoreOnTheGame() string { return t.say("Mer om spillet", "More on the game") }
func (t Text) EndOrDelete() string   { return t.say("Avslutt eller slett", "End or delete") }

func (t Text) DealerIs(name string) string { return t.say("%s gir", "%s deals", name) }

func (t Text) MoreHint() string {
	return t.say("Hva om, utskrift, filer", "What if, printing, files")
}

func (t Text) FixHint() string {
	return t.say("Glemt runde, dato, husregler", "A forgotten round, the date, house rules")
}

func (t Text) SampleSheet() string {
	return t.say("Et poengark for fire spillere etter tre runder", "A scoresheet for four players after three rounds")
}

// WonWith is the heading of a finished game in a list.
func (t Text) WonWith(sheet scoring.Sheet, names []string) string {
	if !sheet.Finished() {
		return t.State(sheet.End)
	}
	return t.say("%s med %s", "%s with %s", t.Won(sheet.End, names), Number(sheet.Totals[sheet.Winners[0]]))
}

// The end of a game.

func (t Text) SeeTheSheet() string { return t.say("Se poengarket", "See the sheet") }

// Cheer and WinningTotal are Result in two parts, for a game that has a winner.
func (t Text) Cheer(end scoring.End, names []string) string {
	return t.Won(end, names) + t.say("!", "")
}

func (t Text) WinningTotal(points int) string { return t.say("%s", "with %s", t.Points(points)) }

func (t Text) Place(place int) string { return t.say("%d. plass", "Place %d", place) }

// What the first round teaches.

// FirstRoundSteps follow the panel's questions. A game for two has no partner.
func (t Text) FirstRoundSteps(withPartner bool) []string {
	steps := []string{t.say("Tallene er meldinger. Trykk under den som meldte høyest.", "The numbers are bids. Tap under whoever bid highest.")}
	if withPartner {
		return append(steps, t.say("Etter runden: velg makker, og stikkene til de andre.", "After the round: pick the partner, and the others’ tricks."))
	}
	return append(steps, t.say("Etter runden: velg stikkene til den andre.", "After the round: pick the other’s tricks."))
}

func (t Text) TapTheBid() string {
	return t.say("Trykk på meldingen under navnet", "Tap the bid under the name")
}
func (t Text) DotsShowMore() string { return t.say("… viser flere", "… shows more") }

func (t Text) StarMeans() string { return t.say("★ er amerikaner", "★ is Amerikaner") }

func (t Text) BidderMark() string  { return t.say("meldte", "bid") }
func (t Text) PartnerMark() string { return t.say("var makker", "partnered") }

// Charts.

func (t Text) GamesAxis() string { return t.say("Spill", "Game") }

func (t Text) BidOf(bid int) string { return t.say("Meldte %d", "Bid %d", bid) }

func (t Text) BidsMade(tricks int) string {
	return t.say("Så ofte klarte de meldingen, i spill med %s", "How often each bid was made, in deals of %s", t.Tricks(tricks))
}

func (t Text) WonOf(r stats.Rate) string {
	return t.say("Vant %s · %s", "Won %s · %s", t.OutOf(r), t.Percent(r))
}

func (t Text) BidsWith(name string) string { return t.say("%s melder med", "%s bids with", name) }

func (t Text) PairsKey(average stats.Rate) string {
	return t.say("Så ofte klarte de meldingen sammen. Grønt er over bordets snitt på %s, og rødt er under. Par med færre enn %d meldinger får ingen farge.",
		"How often they made the bid together. Green is above the table’s average of %s, and red below. Pairs with fewer than %d bids have no colour.",
		t.Percent(average), stats.TellingBids)
}

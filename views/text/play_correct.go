package text

import "amerikaner/scoring"

// BidWasAdded is for a round that had only points.
func (t Text) BidWasAdded(line scoring.Line) string {
	return t.say("Meldingen ble lagt til i %s", "The bid was added to %s", t.theRow(line))
}

func (t Text) SamePointsAsBefore() string {
	return t.say("Poengene er de samme som før.", "The points are the same as before.")
}

// CorrectThisRow is CorrectRow for a page whose title has the round's number already.
func (t Text) CorrectThisRow(line scoring.Line) string {
	if line.Round.Kind.IsRound() {
		return t.say("Rett runden", "Correct the round")
	}
	return t.CorrectRow(line)
}

func (t Text) AddTheBid() string { return t.say("Hvem meldte?", "Who bid?") }

// Reading is a round in brief, as an answer to AddTheBid.
func (t Text) Reading(round scoring.Round, names []string) string {
	switch {
	case !round.Kind.HasBidder():
		return t.AllPassed()
	case round.Partner == scoring.NoSeat:
		return names[round.Bidder] + "\u00a0" + t.Contract(round)
	}
	return t.say("%s\u00a0%s, med\u00a0%s", "%s\u00a0%s, with\u00a0%s", names[round.Bidder], t.Contract(round), names[round.Partner])
}

func (t Text) RulesReachBack() string {
	return t.say("De nye reglene gjelder også rundene dere har spilt.", "The new rules also apply to the rounds that you have played.")
}

func (t Text) WrittenPointsStay() string {
	return t.say("Runder med bare poeng blir stående slik de ble ført.", "Rounds with only points stay as they were written.")
}

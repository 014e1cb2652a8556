package text

import "amerikaner/scoring"

// BidWasAdded is for a round that had only points.
func (t Text) BidWasAdded(line scoring.Line) string {
	return t.say("Meldingen ble lagt til i %s", "The bid was added to %s", t.theRow(line))
}

func (t Text) SamePointsAsBefore() string {
	return t.say("Poengene er de samme som før.", "The points are the same as before.")
}

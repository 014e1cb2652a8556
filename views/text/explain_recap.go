package text

import (
	"slices"

	"amerikaner/scoring"
	"amerikaner/scoring/stats"
)

func (t Text) RecapTitle() string { return t.say("Oppsummering", "Recap") }

// RecapWithNames tells a finished game in a sentence or two.
func (t Text) RecapWithNames(r stats.Recap, sheet scoring.Sheet, names []string) string {
	return t.recap(r, sheet, t.List(Pick(names, sheet.Winners)))
}

func (t Text) recap(r stats.Recap, sheet scoring.Sheet, winner string) string {
	won := t.howItWasWon(r, sheet, winner)
	switch r.LeadChanges {
	case 0:
		return won
	case 1:
		return t.say("Ledelsen skiftet én gang. ", "The lead changed hands once. ") + won
	case 2:
		return t.say("Ledelsen skiftet to ganger. ", "The lead changed hands twice. ") + won
	}
	return t.say("Ledelsen skiftet %d ganger. ", "The lead changed hands %d times. ", r.LeadChanges) + won
}

func (t Text) howItWasWon(r stats.Recap, sheet scoring.Sheet, winner string) string {
	switch {
	case !sheet.Finished():
		return t.say("Ingen vant.", "Nobody won.")
	case sheet.Verdict != scoring.HighestTotal || r.Decider == 0:
		return t.say("Det endte likt på topp.", "It ended level at the top.")
	}
	behind := func(line scoring.Line) bool { return !slices.Contains(line.Leaders(), sheet.Winners[0]) }
	decider := sheet.Lines[r.Decider-1]
	switch {
	case !slices.ContainsFunc(sheet.Counted(), behind):
		return t.say("%s ledet hele veien.", "%s led all the way.", winner)
	case behind(decider):
		return t.say("%s tok over for den som ledet, og holdt unna.", "%s took over from the leader, and stayed ahead.", winner)
	case !decider.Round.Kind.IsRound():
		return t.say("%s tok ledelsen etter %s.", "%s went ahead after %s.", winner, t.theRow(decider))
	case decider.Number == sheet.Played:
		return t.say("%s avgjorde det i siste runde.", "%s settled it in the last round.", winner)
	}
	return t.say("%s ledet fra %s og ut.", "%s led from %s to the end.", winner, t.theRow(decider))
}

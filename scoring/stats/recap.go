package stats

import (
	"slices"

	"amerikaner/scoring"
)

// Recap is the story of a finished game.
type Recap struct {
	// LeadChanges counts the times that everyone who held the lead lost it.
	LeadChanges int
	// Decider is the position of the row after which the final leaders were ahead for good, or 0 with no rows.
	Decider int
}

// RecapOf tells a finished game.
func RecapOf(sheet scoring.Sheet) Recap {
	var recap Recap
	var holders []int
	final := scoring.Leaders(sheet.Totals)
	for _, line := range sheet.Counted() {
		leaders := scoring.Leaders(line.Totals)
		if len(holders) > 0 {
			holders = slices.DeleteFunc(holders, func(seat int) bool { return !slices.Contains(leaders, seat) })
			if len(holders) == 0 {
				recap.LeadChanges++
			}
		}
		if len(holders) == 0 {
			holders = slices.Clone(leaders)
		}
		if !slices.Equal(leaders, final) {
			recap.Decider = 0
		} else if recap.Decider == 0 {
			recap.Decider = line.Position
		}
	}
	if sheet.Verdict == scoring.TieToBidder || sheet.Verdict == scoring.TieToPartner {
		recap.Decider = len(sheet.Counted())
	}
	return recap
}

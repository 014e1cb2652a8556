package stats

import (
	"slices"

	"amerikaner/scoring"
)

// Recap is the story of a finished game.
type Recap struct {
	// LeadChanges counts the times that the sole lead passed from one seat to another.
	LeadChanges int
	// Decider is the position of the row after which the winners led alone for good, or 0 with no rows.
	Decider int
}

// RecapOf tells a finished game.
func RecapOf(sheet scoring.Sheet) Recap {
	var recap Recap
	leader, final := scoring.NoSeat, scoring.Leaders(sheet.Totals)
	for _, line := range sheet.Counted() {
		leaders := scoring.Leaders(line.Totals)
		if len(leaders) == 1 {
			if leader != scoring.NoSeat && leader != leaders[0] {
				recap.LeadChanges++
			}
			leader = leaders[0]
		}
		if !slices.Equal(leaders, final) {
			recap.Decider = 0
		} else if recap.Decider == 0 {
			recap.Decider = line.Position
		}
	}
	return recap
}

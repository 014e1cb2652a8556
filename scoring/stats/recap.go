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

// RecapOf tells a finished game. A lead that is taken over with a seat has not changed.
func RecapOf(sheet scoring.Sheet) Recap {
	var recap Recap
	var holders []int
	final := sheet.Leaders()
	lines := sheet.Counted()
	for i, line := range lines {
		leaders := successors(line.Leaders(), lines[i+1:])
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

// successors lists who has some seats after the takeovers in the later lines.
func successors(seats []int, later []scoring.Line) []int {
	for _, line := range later {
		if line.Round.Kind != scoring.Lineup {
			continue
		}
		for i, seat := range seats {
			if substitute, found := line.Round.Lineup.Substitute(seat); found {
				seats[i] = substitute
			}
		}
	}
	slices.Sort(seats)
	return seats
}

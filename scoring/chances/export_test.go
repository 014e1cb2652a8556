package chances

import "amerikaner/scoring"

// FromAnyNumber is the chances in a game that is not over, however few rounds there are to learn from.
// The logged games have fewer than FewestRounds between them.
func FromAnyNumber(sheet scoring.Sheet, names []string, earlier []Game) ([]int, Obstacle) {
	return simulate(sheet, learn(earlier, sheet.Seating(), names))
}

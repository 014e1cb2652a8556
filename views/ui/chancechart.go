package ui

import (
	"slices"

	"amerikaner/scoring/chances"
)

// ChanceChart follows each player's chance to win through a game, in percent. The course must have chances.
func ChanceChart(v Viewer, g *GameView, course chances.Course) Chart {
	var all []series
	labels := g.RoomyLabels()
	first := course[0].Position
	for _, seat := range slices.Concat(g.Seating.Seated, g.Seating.Gone) {
		// The line covers the same rows as the one for the player's total, as far as the course has them.
		s := g.race(seat, labels[seat])
		from, until := max(s.Skipped-first, 0), s.Skipped+len(s.Values)-first
		if until <= from {
			continue
		}
		s.Skipped = from
		s.Values = nil
		for _, estimate := range course[from:until] {
			s.Values = append(s.Values, chances.Percent(estimate.Chances[seat]))
		}
		all = append(all, s)
	}
	return newChart(v.ChanceChartTitle(), all, 100, 50, 0).along(v.RoundLabel(), g.roundTicks(first))
}

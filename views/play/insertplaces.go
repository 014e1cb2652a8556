package play

import (
	"slices"

	"amerikaner/scoring"
	"amerikaner/views/ui"
)

// place is where a forgotten row can go: in front of a row, or with no key, last.
type place struct {
	before, label string
	dealer        int
}

// insertPlaces lists where a forgotten round can go. Here has the places under the same line-up as the row named by
// before, which one form can serve, since they have the same players and deal. Elsewhere has the last place under each
// other line-up.
func insertPlaces(g *ui.GameView, v ui.Viewer, before string) (here, elsewhere []place) {
	stretches := placesByLineup(g, v)
	chosen := slices.IndexFunc(stretches, func(places []place) bool {
		return slices.ContainsFunc(places, func(p place) bool { return p.before == before })
	})
	if chosen < 0 {
		chosen = len(stretches) - 1
	}
	for i, places := range stretches {
		if i != chosen {
			elsewhere = append(elsewhere, places[len(places)-1])
		}
	}
	return stretches[chosen], elsewhere
}

// placesByLineup groups the places by the line-up that they are under. There is at least one group, and none is empty.
func placesByLineup(g *ui.GameView, v ui.Viewer) [][]place {
	var stretches [][]place
	var stretch []place
	for i, line := range g.Sheet.Counted() {
		p := place{before: g.Rows[i].Key, label: v.BeforeRow(line), dealer: g.DealerBefore(g.Rows[i].Key)}
		switch {
		case line.Round.Kind == scoring.Lineup:
			p.label = v.BeforeLineup(v.LineupChange(line, g.Names))
			stretches = append(stretches, append(stretch, p))
			stretch = nil
		case !line.Round.WithPrevious || i == 0:
			stretch = append(stretch, p)
		}
	}
	if g.Sheet.Position == 0 {
		stretch = append(stretch, place{label: v.InsertLast(), dealer: g.Sheet.Dealer})
	}
	if stretch != nil {
		stretches = append(stretches, stretch)
	}
	return stretches
}

// adjustmentPlaces lists where a penalty, a bonus or a note can go, the latest first. In a finished game the latest
// belongs to the last round, so there is none in front of that round.
func adjustmentPlaces(g *ui.GameView, v ui.Viewer) []place {
	var places []place
	for i, line := range g.Sheet.Counted() {
		if line.Round.Kind.IsRound() && line.Position != g.Sheet.EndingRow() {
			places = append(places, place{before: g.Rows[i].Key, label: v.BeforeRow(line)})
		}
	}
	places = append(places, place{before: g.NewAdjustment("").Before, label: v.InsertLast()})
	slices.Reverse(places)
	return places
}

package stats_test

import (
	"fmt"
	"slices"
	"testing"

	"amerikaner/scoring/stats"
)

// finished is a game between players first, first+1 and so on.
func finished(first int64, totals ...int) *stats.Game {
	g := &stats.Game{}
	for i, total := range totals {
		g.Players = append(g.Players, first+int64(i))
		g.Results = append(g.Results, stats.Result{Player: first + int64(i), Total: total, Won: total == slices.Max(totals)})
	}
	return g
}

func inPoints(points stats.PlacePoints) float64 {
	return float64(points) / float64(stats.OnePlacePoint)
}

func TestPlacePointsRunFromThreeToZeroAndAreSharedWhenLevel(t *testing.T) {
	for _, tc := range []struct {
		totals []int
		want   []float64
	}{
		{[]int{30, 20, 10, -5}, []float64{3, 2, 1, 0}},
		{[]int{5, 4, 3, 2, 1}, []float64{3, 2.25, 1.5, 0.75, 0}},
		{[]int{1, 9, 5}, []float64{0, 3, 1.5}},
		{[]int{6, 5, 4, 3, 2, 1}, []float64{3, 2.4, 1.8, 1.2, 0.6, 0}},
		{[]int{9, 9, 2, 1}, []float64{2.5, 2.5, 1, 0}},
		{[]int{9, 4, 4, 4, 1}, []float64{3, 1.5, 1.5, 1.5, 0}},
		{[]int{9, 4, 4, 2, 1}, []float64{3, 1.875, 1.875, 0.75, 0}},
	} {
		g := finished(1, tc.totals...)
		var got []float64
		for _, result := range g.Results {
			got = append(got, inPoints(g.PlacePointsOf(result)))
		}
		if !slices.Equal(got, tc.want) {
			t.Errorf("%v gives %v, want %v", tc.totals, got, tc.want)
		}
	}
}

func TestLevelPlacePointsArePartedByTotalsAndThenShared(t *testing.T) {
	unfinished := &stats.Game{Players: []int64{7, 1}}
	var got []string
	for _, line := range stats.RankByPlacePoints([]*stats.Game{finished(1, 10, 5, -1), finished(4, 12, 5, -2), unfinished}) {
		got = append(got, fmt.Sprintf("%d. player %d: %v", line.Place, line.Player, inPoints(line.Points)))
	}
	want := []string{"1. player 4: 3", "2. player 1: 3", "3. player 2: 1.5", "3. player 5: 1.5", "5. player 7: 0", "6. player 3: 0", "7. player 6: 0"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

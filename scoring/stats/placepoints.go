package stats

import (
	"cmp"
	"slices"
)

// PlacePoints are what a tournament is ranked by. They are counted in small parts, so that equal sums are equal.
type PlacePoints int

// OnePlacePoint divides evenly between the places in a game of up to eight, and between those who share two places.
const OnePlacePoint PlacePoints = 840

// firstPlace is what a game gives to its winner. The last gets 0, with even steps between.
const firstPlace = 3 * OnePlacePoint

// PlacePointsOf is what a game gives to one of its results. Each opponent who was beaten is worth one step, and each who
// was level half a step, which is the same as sharing the average of the places.
func (g *Game) PlacePointsOf(result Result) PlacePoints {
	halfSteps := 0
	for _, other := range g.Results {
		if other.Player != result.Player {
			halfSteps += 1 + result.Compare(other)
		}
	}
	opponents := max(len(g.Results)-1, 1)
	return firstPlace * PlacePoints(halfSteps) / PlacePoints(2*opponents)
}

// PlaceLine is one person's line in a tournament's standings.
type PlaceLine struct {
	Player int64
	// Place is from 1, and is shared by those who are level.
	Place  int
	Points PlacePoints
	// Total is the sum of their final totals, and Games is how many games have counted for them.
	Total, Games int
	// ByHeat has the Points from each heat that has counted for them, by its number.
	ByHeat map[int]PlacePoints
}

// RankByPlacePoints ranks everyone who has sat in some games. Only finished games count, and for each person only
// the first in a heat. Those who share a place are in the order that they first sat down.
func RankByPlacePoints(games []*Game) []PlaceLine {
	var ranking []PlaceLine
	index := map[int64]int{}
	for _, g := range games {
		for _, player := range g.Players {
			if _, met := index[player]; !met {
				index[player] = len(ranking)
				ranking = append(ranking, PlaceLine{Player: player, ByHeat: map[int]PlacePoints{}})
			}
		}
		for _, result := range g.Results {
			line := &ranking[index[result.Player]]
			if _, counted := line.ByHeat[g.Heat]; counted {
				continue
			}
			line.ByHeat[g.Heat] = g.PlacePointsOf(result)
			line.Points += line.ByHeat[g.Heat]
			line.Total += result.Total
			line.Games++
		}
	}
	bestFirst := func(a, b PlaceLine) int {
		return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(b.Total, a.Total))
	}
	slices.SortStableFunc(ranking, bestFirst)
	for i := range ranking {
		ranking[i].Place = i + 1
		if i > 0 && bestFirst(ranking[i-1], ranking[i]) == 0 {
			ranking[i].Place = ranking[i-1].Place
		}
	}
	return ranking
}

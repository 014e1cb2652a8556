package stats

import "slices"

// Result is how a finished game went for someone who took part in it.
type Result struct {
	Game, Date string
	Total      int
	Won        bool
	// Left is set for someone who was gone at the end. The game does not count for them.
	Left bool
	// PointsSoFar and WinsSoFar include this game, if it counts.
	PointsSoFar, WinsSoFar int
}

// ResultsOf lists what a player's Standing adds up, and the games that they left.
func ResultsOf(player int64, games []Game) []Result {
	var results []Result
	points, wins := 0, 0
	for g := range finished(games) {
		seat := slices.Index(g.Players, player)
		end := g.Sheet.Seating()
		left := slices.Contains(end.Gone, seat)
		if !left && !end.Has(seat) {
			continue
		}
		if !left {
			points += g.Sheet.Totals[seat]
		}
		if g.Sheet.Won(seat) {
			wins++
		}
		results = append(results, Result{
			Game: g.ID, Date: g.Date, Total: g.Sheet.Totals[seat], Won: g.Sheet.Won(seat), Left: left, PointsSoFar: points, WinsSoFar: wins,
		})
	}
	return results
}

// CountResults is how many of the games count in the standings.
func CountResults(games []Game) int {
	count := 0
	for range finished(games) {
		count++
	}
	return count
}

// Race is a player's points, or else wins, from the start and after each game with a result, whoever played it.
func Race(player int64, games []Game, by Measure) []int {
	race := []int{0}
	sum := 0
	for g := range finished(games) {
		seat := slices.Index(g.Players, player)
		switch {
		case by == ByPoints && g.Sheet.Seating().Has(seat):
			sum += g.Sheet.Totals[seat]
		case by != ByPoints && g.Sheet.Won(seat):
			sum++
		}
		race = append(race, sum)
	}
	return race
}

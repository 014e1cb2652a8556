package stats

import "slices"

// Entry is a finished game in the account of someone who took part in it.
type Entry struct {
	Result
	Game, Date string
	// Number counts the period's games that have a result, from 1.
	Number int
	// Left is set for someone who was gone at the end. The game does not count for them.
	Left bool
	// PointsSoFar and WinsSoFar include this game, if it counts.
	PointsSoFar, WinsSoFar int
}

// ResultsOf lists what a player's Standing adds up, and the games that they left.
func (t Tally) ResultsOf(player int64) []Entry {
	var entries []Entry
	var number, points, wins int
	for _, g := range t.Games {
		if !g.HasResult() {
			continue
		}
		number++
		if !slices.Contains(g.Players, player) {
			continue
		}
		result, counts := g.ResultOf(player)
		points += result.Total
		if result.Won {
			wins++
		}
		entries = append(entries, Entry{
			Result: result, Game: g.ID, Date: g.Date, Number: number, Left: !counts, PointsSoFar: points, WinsSoFar: wins,
		})
	}
	return entries
}

// Race is a player's points, average or else wins, from the start and after each game with a result, whoever played it.
func (t Tally) Race(player int64, by Measure) []int {
	race := make([]int, 1, t.Finished+1)
	var soFar Standing
	for _, g := range t.Games {
		if !g.HasResult() {
			continue
		}
		if result, counts := g.ResultOf(player); counts {
			soFar.Wins = soFar.Wins.with(result.Won)
			soFar.Points += result.Total
		}
		switch by {
		case ByPoints:
			race = append(race, soFar.Points)
		case ByAverage:
			race = append(race, roundedQuotient(soFar.Points, soFar.Wins.Of))
		default:
			race = append(race, soFar.Wins.Hits)
		}
	}
	return race
}

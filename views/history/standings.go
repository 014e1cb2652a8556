package history

import (
	"amerikaner/internal/history"
	"amerikaner/scoring/stats"
	"amerikaner/views/ui"
)

// hasRace reports whether a chart has something to say. A short evening's wins are plain from its games.
func hasRace(s ui.Standings) bool {
	const longEvening = 5
	games := stats.CountResults(s.Games)
	return s.Period.Kind == history.ASeason && games > 1 || s.Period.Kind == history.AnEvening && games >= longEvening
}

// gameNumbers counts the period's games that have a result, from 1. A date alone does not tell one evening's apart.
func gameNumbers(f ui.Figures) map[string]int {
	numbers := map[string]int{}
	for _, g := range f.Games {
		if g.HasResult() {
			numbers[g.ID] = len(numbers) + 1
		}
	}
	return numbers
}

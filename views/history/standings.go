package history

import (
	"amerikaner/internal/history"
	"amerikaner/scoring/stats"
	"amerikaner/views/ui"
)

// hasRace reports whether a period gets a chart. A short evening needs none, since its list of games shows the same.
func hasRace(s ui.Standings) bool {
	const longEvening = 5
	games := s.Finished
	return s.Period.Kind == history.ASeason && games > 1 || s.Period.Kind == history.AnEvening && games >= longEvening
}

// gridPlayers is how many players the page of partnerships shows, so that each one's partners fit on a line.
const gridPlayers = 6

// heatClass colours a rate by how far it is from the table's own average, since that differs with the deal.
func heatClass(rate, all stats.Rate) string {
	lead := rate.Percent() - all.Percent()
	switch {
	case !rate.Telling():
		return "few"
	case lead >= 12:
		return "hot"
	case lead >= 4:
		return "warm"
	case lead <= -12:
		return "cold"
	case lead <= -4:
		return "cool"
	}
	return "even"
}

package tournament

import (
	"slices"

	"amerikaner/internal/tables"
	"amerikaner/scoring/stats"
)

// Overview is what a list says about a tournament.
type Overview struct {
	Tournament
	// Evening is that of the first heat. It is empty if there is no game.
	Evening string
	// Heat is the number of the latest heat, and People how many it has.
	Heat, People int
	// Winners is empty until the tournament has ended.
	Winners []tables.Player
}

// Overview sums a tournament up.
func (p Played) Overview() Overview {
	latest := p.Latest()
	return Overview{Tournament: p.Tournament, Evening: p.Evening(), Heat: latest.Number, People: len(latest.People()), Winners: p.Winners()}
}

// Overviews sums up some tournaments without reading their games. It takes the summaries of all a table's games, and its players.
func Overviews(all []Tournament, games []*stats.Game, players []tables.Player) []Overview {
	byTournament := map[string][]*stats.Game{}
	for _, g := range games {
		if g.Tournament != "" {
			byTournament[g.Tournament] = append(byTournament[g.Tournament], g)
		}
	}
	overviews := make([]Overview, len(all))
	for i, t := range all {
		overviews[i] = t.overviewOf(byTournament[t.ID], players)
	}
	return overviews
}

func (t Tournament) overviewOf(games []*stats.Game, players []tables.Player) Overview {
	o := Overview{Tournament: t}
	slices.SortStableFunc(games, func(a, b *stats.Game) int { return a.Heat - b.Heat })
	for _, g := range games {
		if g.Heat != o.Heat {
			o.Heat, o.People = g.Heat, 0
		}
		o.People += len(g.Players)
	}
	if len(games) > 0 {
		o.Evening = games[0].Date
	}
	if !t.Ended {
		return o
	}
	for _, line := range stats.RankByPlacePoints(games) {
		if line.Place > 1 {
			break
		}
		i := slices.IndexFunc(players, func(p tables.Player) bool { return p.ID == line.Player })
		if i >= 0 && line.Games > 0 {
			o.Winners = append(o.Winners, players[i])
		}
	}
	return o
}

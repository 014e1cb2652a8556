package views

import (
	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/tables"
	"amerikaner/scoring/stats"
)

// gridPlayers is how many the page of partnerships has, so that each one's partners fit on a line.
const gridPlayers = 6

// Figures is the games of a period, and the table's players and seasons, for the statistics.
type Figures struct {
	Games   []stats.Game
	Players []tables.Player
	Period  history.Period
	Seasons []history.Season
}

func (f Figures) player(id int64) tables.Player {
	for _, p := range f.Players {
		if p.ID == id {
			return p
		}
	}
	return tables.Player{}
}

func (f Figures) name(player int64) string { return f.player(player).Name }

func (f Figures) colour(player int64) string { return colourClass(f.player(player).Colour) }

func (f Figures) names(players []int64) []string {
	var names []string
	for _, player := range players {
		if player != 0 {
			names = append(names, f.name(player))
		}
	}
	return names
}

func (v Viewer) day(date string) string { return v.Date(game.Day(date)) }

// heat colours a rate by how far it is from the table's own average, since that differs with the deal.
func heat(rate, all stats.Rate) string {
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

// thinned takes a value from the start and one after each game, and keeps about a point for every other pixel.
func thinned(all []int) (values []int, games []tick) {
	const most = 110
	count := min(len(all), most)
	for step := range count {
		played := step * (len(all) - 1) / max(count-1, 1)
		values = append(values, all[played])
		if played > 0 {
			games = append(games, tick{step: step, number: played})
		}
	}
	return values, games
}

func ratingChart(v Viewer, ratings []int, colour int) chart {
	values, games := thinned(ratings)
	line := series{label: itoa(ratings[len(ratings)-1]), class: colourClass(colour), values: values}
	c := newChart(v.RatingChart(ratings), []series{line}, stats.FirstRating, stats.FirstRating+50, stats.FirstRating-50)
	return c.along(v.GamesAxis(), games)
}

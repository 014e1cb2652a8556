package ui

import (
	"strconv"

	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/tables"
	"amerikaner/scoring/stats"
)

// GridPlayers is how many the page of partnerships has, so that each one's partners fit on a line.
const GridPlayers = 6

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

func (f Figures) Name(player int64) string { return f.player(player).Name }

func (f Figures) Colour(player int64) string { return ColourClass(f.player(player).Colour) }

func (f Figures) Names(players []int64) []string {
	var names []string
	for _, player := range players {
		if player != 0 {
			names = append(names, f.Name(player))
		}
	}
	return names
}

func (v Viewer) Day(date string) string { return v.Date(game.Day(date)) }

// Heat colours a rate by how far it is from the table's own average, since that differs with the deal.
func Heat(rate, all stats.Rate) string {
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

func RatingChart(v Viewer, ratings []int, colour int) Chart {
	values, games := thinned(ratings)
	line := series{label: strconv.Itoa(ratings[len(ratings)-1]), class: ColourClass(colour), Values: values}
	c := newChart(v.RatingChart(ratings), []series{line}, stats.FirstRating, stats.FirstRating+50, stats.FirstRating-50)
	return c.along(v.GamesAxis(), games)
}

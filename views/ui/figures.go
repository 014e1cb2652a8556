package ui

import (
	"strconv"

	"amerikaner/internal/history"
	"amerikaner/internal/tables"
	"amerikaner/scoring/stats"
)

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

// Name returns a player's name.
func (f Figures) Name(player int64) string { return f.player(player).Name }

// Colour returns the CSS class for a player's colour.
func (f Figures) Colour(player int64) string { return ColourClass(f.player(player).Colour) }

// Names returns some players' names. It skips the ID 0, which stands for nobody.
func (f Figures) Names(players []int64) []string {
	var names []string
	for _, player := range players {
		if player != 0 {
			names = append(names, f.Name(player))
		}
	}
	return names
}

// thinned cuts a long series down to about one point for every other pixel, and numbers the points by game. The series
// has a starting value, and then one after each game.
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

// RatingChart follows one player's rating from game to game.
func RatingChart(v Viewer, ratings []int, colour int) Chart {
	values, games := thinned(ratings)
	line := series{label: strconv.Itoa(ratings[len(ratings)-1]), class: ColourClass(colour), Values: values}
	c := newChart(v.RatingChart(ratings), []series{line}, stats.FirstRating, stats.FirstRating+50, stats.FirstRating-50)
	return c.along(v.GamesAxis(), games)
}

package ui

import (
	"amerikaner/internal/history"
	"amerikaner/internal/tables"
	"amerikaner/scoring/stats"
)

// Figures is the tally of a period, and the table's players and seasons, for the statistics.
type Figures struct {
	stats.Tally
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

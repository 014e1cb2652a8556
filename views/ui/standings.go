package ui

import (
	"slices"

	"amerikaner/internal/history"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
	"amerikaner/scoring/stats"
	"amerikaner/views/text"
)

// Standings is a period's figures, ranked.
type Standings struct {
	Figures
	Board   []stats.Standing
	Ranking []stats.Placing
}

// Rank ranks the players by the period's own measure.
func Rank(f Figures) Standings {
	leaderboard := f.Leaderboard()
	return Standings{Figures: f, Board: leaderboard, Ranking: f.Period.Ranking(leaderboard)}
}

// IsTallied reports whether the ranking is by wins or points, and not by rating.
func (s Standings) IsTallied() bool { return s.Period.By != stats.ByRating }

// IsSettled reports whether the period is over, so that its leaders are its champions.
func (s Standings) IsSettled(v Viewer) bool {
	return s.Period.Kind != history.AllTime && s.Period.OverAt(v.Now)
}

// Verdict says who has won, or leads. It is empty while nobody has a place.
func (s Standings) Verdict(v Viewer) string {
	leaders := stats.Leaders(s.Ranking)
	if len(leaders) == 0 {
		return ""
	}
	return v.Champions(s.Names(leaders), s.IsSettled(v))
}

// WinsInBrief is the wins of those who have any, as in "Anne 2 · Kari 1". Where only two have played, it has both.
func (s Standings) WinsInBrief() string {
	var names []string
	var wins []int
	for _, line := range s.Ranking {
		if line.Wins.Hits > 0 || len(s.Ranking) == 2 {
			names, wins = append(names, s.Name(line.Player)), append(wins, line.Wins.Hits)
		}
	}
	return text.Tally(names, wins, text.Number)
}

// Share is a line's figure as a percentage of the leader's, for its bar.
func (s Standings) Share(line stats.Placing) int {
	best := s.Period.By.Of(s.Ranking[0].Standing)
	return min(max(s.Period.By.Of(line.Standing), 0)*100/max(best, 1), 100)
}

// LineOf returns a player's line in the ranking, or the zero line if they have no result.
func (s Standings) LineOf(player int64) stats.Placing {
	if i := slices.IndexFunc(s.Ranking, func(line stats.Placing) bool { return line.Player == player }); i >= 0 {
		return s.Ranking[i]
	}
	return stats.Placing{}
}

// LevelWith lists the other players who are level with one by the period's measure, before any tie-break.
func (s Standings) LevelWith(own stats.Placing) []stats.Placing {
	return slices.DeleteFunc(slices.Clone(s.Ranking), func(other stats.Placing) bool {
		return other.Player == own.Player || other.Place == 0 || s.Period.By.Of(other.Standing) != s.Period.By.Of(own.Standing)
	})
}

// Top is as many as a chart, a board or a picture has room for.
func (s Standings) Top() []stats.Placing { return s.Ranking[:min(len(s.Ranking), scoring.MaxSeated)] }

// TopStyles returns the names and colours of the players in Top, in the same order. No short name can be taken for that
// of anyone else in the ranking.
func (s Standings) TopStyles(columns int) PlayerStyles {
	var players []tables.Player
	for _, line := range s.Top() {
		players = append(players, s.player(line.Player))
	}
	top := StylesOf(players, columns)
	top.Labels = ShortNames(s.RankedNames(), RoomIn(columns))[:len(players)]
	return top
}

// RankedNames lists the players' names from first to last.
func (s Standings) RankedNames() []string {
	var names []string
	for _, line := range s.Ranking {
		names = append(names, s.Name(line.Player))
	}
	return names
}

// RaceChart follows the top players from game to game.
func (s Standings) RaceChart(v Viewer) Chart {
	players, games := s.TopStyles(scoring.BestNumber), s.Finished
	var all []series
	var ticks []tick
	var ends []int
	for i, line := range s.Top() {
		race := series{label: players.Labels[i], class: ColourClass(players.Colours[i]), Colour: players.Colours[i]}
		race.Values, ticks = thinned(s.Race(line.Player, s.Period.By))
		all, ends = append(all, race), append(ends, race.Values[len(race.Values)-1])
	}
	return newChart(v.PeriodRace(s.Period.By, games, text.Tally(players.Names, ends, text.Number)), all, 0).along(v.GamesAxis(), ticks)
}

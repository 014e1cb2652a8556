package views

import (
	"slices"

	"amerikaner/internal/history"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
	"amerikaner/scoring/stats"
	"amerikaner/views/text"
)

// standings is a period's figures, ranked.
type standings struct {
	Figures
	leaderboard []stats.Standing
	ranking     []stats.Placing
}

func rank(f Figures) standings {
	leaderboard := stats.Leaderboard(f.Games)
	return standings{Figures: f, leaderboard: leaderboard, ranking: f.Period.Ranking(leaderboard)}
}

func (s standings) isTallied() bool { return s.Period.By != stats.ByRating }

// isSettled reports whether the period is over, so that its leaders are its champions.
func (s standings) isSettled(v Viewer) bool {
	return s.Period.Kind != history.AllTime && s.Period.OverAt(v.Now)
}

// verdict says who has won, or leads. It is empty while nobody has a place.
func (s standings) verdict(v Viewer) string {
	leaders := stats.Leaders(s.ranking)
	if len(leaders) == 0 {
		return ""
	}
	return v.Champions(s.names(leaders), s.isSettled(v))
}

// tally is the wins of those who have any, as in "Anne 2 · Kari 1". Where only two have played, it has both.
func (s standings) tally() string {
	var names []string
	var wins []int
	for _, line := range s.ranking {
		if line.Wins.Hits > 0 || len(s.ranking) == 2 {
			names, wins = append(names, s.name(line.Player)), append(wins, line.Wins.Hits)
		}
	}
	return text.Tally(names, wins, text.Number)
}

// share is a line's figure as a percentage of the leader's, for its bar.
func (s standings) share(line stats.Placing) int {
	best := s.Period.By.Of(s.ranking[0].Standing)
	return max(s.Period.By.Of(line.Standing), 0) * 100 / max(best, 1)
}

// lineOf is the zero line for a player who has no result.
func (s standings) lineOf(player int64) stats.Placing {
	if i := slices.IndexFunc(s.ranking, func(line stats.Placing) bool { return line.Player == player }); i >= 0 {
		return s.ranking[i]
	}
	return stats.Placing{}
}

// levelWith lists the others who have the same first figure as a line.
func (s standings) levelWith(own stats.Placing) []stats.Placing {
	return slices.DeleteFunc(slices.Clone(s.ranking), func(other stats.Placing) bool {
		return other.Player == own.Player || s.Period.By.Of(other.Standing) != s.Period.By.Of(own.Standing)
	})
}

// top is as many as a chart, a board or a picture has room for.
func (s standings) top() []stats.Placing { return s.ranking[:min(len(s.ranking), scoring.MaxSeated)] }

// topCast has the names and colours of the players in top, in the same order. No short name can be taken for that of anyone else in the ranking.
func (s standings) topCast(columns int) cast {
	var players []tables.Player
	for _, line := range s.top() {
		players = append(players, s.player(line.Player))
	}
	top := castOf(players, columns)
	top.labels = shortNames(s.rankedNames(), roomIn(columns))[:len(players)]
	return top
}

func (s standings) rankedNames() []string {
	var names []string
	for _, line := range s.ranking {
		names = append(names, s.name(line.Player))
	}
	return names
}

// hasRace reports whether a chart has something to say. A short evening's wins are plain from its games.
func (s standings) hasRace() bool {
	const longEvening = 5
	games := stats.CountResults(s.Games)
	return s.Period.Kind == history.ASeason && games > 1 || s.Period.Kind == history.AnEvening && games >= longEvening
}

// raceChart follows the top players from game to game.
func (s standings) raceChart(v Viewer) chart {
	players, games := s.topCast(scoring.BestNumber), stats.CountResults(s.Games)
	var all []series
	var ticks []tick
	var ends []int
	for i, line := range s.top() {
		race := series{label: players.labels[i], class: colourClass(players.colours[i]), colour: players.colours[i]}
		race.values, ticks = thinned(stats.Race(line.Player, s.Games, s.Period.By))
		all, ends = append(all, race), append(ends, race.values[len(race.values)-1])
	}
	return newChart(v.PeriodRace(s.Period.By, games, text.Tally(players.names, ends, text.Number)), all, 0).along(v.GamesAxis(), ticks)
}

// gameNumbers counts the period's games that have a result, from 1. A date alone does not tell one evening's apart.
func (f Figures) gameNumbers() map[string]int {
	numbers := map[string]int{}
	for _, g := range f.Games {
		if g.HasResult() {
			numbers[g.ID] = len(numbers) + 1
		}
	}
	return numbers
}

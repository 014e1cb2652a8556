package stats

import (
	"cmp"
	"maps"
	"math"
	"slices"
)

const (
	// FirstRating is where everyone starts.
	FirstRating = 1000
	// gameWeight is the most that one game can move a rating.
	gameWeight = 32
	// RankedGames is how many games it takes to get a place on the leaderboard.
	RankedGames = 3
)

// Standing is one player's line on the leaderboard.
type Standing struct {
	Player int64
	// Wins is out of the finished games, and Made out of the bids won.
	Wins, Made Rate
	// Points is the sum of the final totals.
	Points int
	// Ratings holds the first rating, and then the one after each game.
	Ratings []int
	exact   float64
}

// Rating is the newest rating.
func (s Standing) Rating() int { return s.Ratings[len(s.Ratings)-1] }

// Ranked reports whether the player has played enough for the rating to mean something.
func (s Standing) Ranked() bool { return s.Wins.Of >= RankedGames }

// Leaderboard lists everyone who has finished a game or won a bid: the ranked first, and each group by rating.
func Leaderboard(games []Game) []Standing {
	standings := map[int64]*Standing{}
	of := func(player int64) *Standing {
		if standings[player] == nil {
			standings[player] = &Standing{Player: player, Ratings: []int{FirstRating}, exact: FirstRating}
		}
		return standings[player]
	}
	for g := range finished(games) {
		before := make([]float64, len(g.Players))
		finishers := g.finishers()
		for _, seat := range finishers {
			before[seat] = of(g.Players[seat]).exact
		}
		for _, seat := range finishers {
			s := of(g.Players[seat])
			s.Wins.add(g.Sheet.Won(seat))
			s.Points += g.Sheet.Totals[seat]
			s.exact += ratingChange(g, seat, finishers, before)
			s.Ratings = append(s.Ratings, int(math.Round(s.exact)))
		}
	}
	for g, line := range contracts(games) {
		of(g.Players[line.Round.Bidder]).Made.add(line.Made)
	}
	var board []Standing
	for _, player := range slices.Sorted(maps.Keys(standings)) {
		board = append(board, *standings[player])
	}
	slices.SortStableFunc(board, func(a, b Standing) int {
		return cmp.Or(compareBool(b.Ranked(), a.Ranked()), compareBool(b.Wins.Of > 0, a.Wins.Of > 0), cmp.Compare(b.exact, a.exact))
	})
	return board
}

// ratingChange is Elo's, with the game taken as a duel against each of the others.
func ratingChange(g Game, seat int, finishers []int, ratings []float64) float64 {
	surprise := 0.0
	for _, other := range finishers {
		if other != seat {
			expected := 1 / (1 + math.Pow(10, (ratings[other]-ratings[seat])/400))
			surprise += g.duel(seat, other) - expected
		}
	}
	return gameWeight * surprise / float64(len(finishers)-1)
}

// The results of a duel, as Elo counts them.
const (
	ahead  = 1.0
	level  = 0.5
	behind = 0.0
)

// duel is how a seat finished against another. A winner is ahead of one who did not win, even on an equal total.
func (g Game) duel(seat, other int) float64 {
	order := cmp.Or(compareBool(g.Sheet.Won(seat), g.Sheet.Won(other)), cmp.Compare(g.Sheet.Totals[seat], g.Sheet.Totals[other]))
	switch {
	case order > 0:
		return ahead
	case order < 0:
		return behind
	}
	return level
}

// compareBool puts false before true.
func compareBool(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}

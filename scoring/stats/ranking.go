package stats

import (
	"cmp"
	"slices"
)

// Placing is a player's line in a ranking.
type Placing struct {
	Standing
	// Place counts from 1, and is shared by equal ratings. It is 0 for a player who has none.
	Place int
}

// Ranking lists those on a Leaderboard who have finished a game. They go by rating, and a player gets a place
// after RankedGames. One evening goes by wins instead, and gives no places.
func (p Period) Ranking(board []Standing) []Placing {
	var ranking []Placing
	for _, s := range board {
		if s.Wins.Of > 0 {
			ranking = append(ranking, Placing{Standing: s})
		}
	}
	if p.byWins {
		slices.SortStableFunc(ranking, func(a, b Placing) int { return cmp.Compare(b.Wins.Hits, a.Wins.Hits) })
		return ranking
	}
	for i, line := range ranking {
		switch {
		case !line.Ranked():
			ranking[i].Place = 0
		case i > 0 && line.Rating() == ranking[i-1].Rating():
			ranking[i].Place = ranking[i-1].Place
		default:
			ranking[i].Place = i + 1
		}
	}
	return ranking
}

// SurestBidders lists those on a Leaderboard who have won a bid, by how often they make it.
// Those with too few bids to tell go last, so that nobody tops the list on two rounds.
func SurestBidders(board []Standing) []Standing {
	bidders := slices.DeleteFunc(slices.Clone(board), func(s Standing) bool { return s.Made.Of == 0 })
	slices.SortStableFunc(bidders, func(a, b Standing) int {
		return cmp.Or(compareBool(b.Made.Telling(), a.Made.Telling()), cmp.Compare(b.Made.Percent(), a.Made.Percent()))
	})
	return bidders
}

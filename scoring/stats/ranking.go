package stats

import (
	"cmp"
	"slices"
)

// Measure is what a ranking goes by.
type Measure string

// The measures. A season goes by wins or by points.
const (
	ByRating Measure = ""
	// ByWins is most wins, and then most points.
	ByWins Measure = "wins"
	// ByPoints is most points, and then most wins.
	ByPoints Measure = "points"
)

// Of is the figure that the measure looks at first.
func (m Measure) Of(s Standing) int {
	switch m {
	case ByWins:
		return s.Wins.Hits
	case ByPoints:
		return s.Points
	}
	return s.Rating()
}

// compare puts the better first. It is 0 for two who share a place.
func (m Measure) compare(a, b Standing) int {
	first := cmp.Compare(m.Of(b), m.Of(a))
	switch m {
	case ByWins:
		return cmp.Or(first, cmp.Compare(b.Points, a.Points))
	case ByPoints:
		return cmp.Or(first, cmp.Compare(b.Wins.Hits, a.Wins.Hits))
	}
	return first
}

// Placing is a player's line in a ranking.
type Placing struct {
	Standing
	// Place counts from 1, and is shared by those who are level. It is 0 for a player who has none.
	Place int
}

// Ranking lists those on a Leaderboard who have finished a game. By rating, a player gets a place only after RankedGames.
func (p Period) Ranking(board []Standing) []Placing {
	var ranking []Placing
	for _, s := range board {
		if s.Wins.Of > 0 {
			ranking = append(ranking, Placing{Standing: s})
		}
	}
	if p.By != ByRating { // a Leaderboard is in that order already
		slices.SortFunc(ranking, func(a, b Placing) int {
			return cmp.Or(p.By.compare(a.Standing, b.Standing), cmp.Compare(a.Player, b.Player))
		})
	}
	for i, line := range ranking {
		switch {
		case p.By == ByRating && !line.Ranked():
			ranking[i].Place = 0
		case i > 0 && p.By.compare(line.Standing, ranking[i-1].Standing) == 0:
			ranking[i].Place = ranking[i-1].Place
		default:
			ranking[i].Place = i + 1
		}
	}
	return ranking
}

// Leaders lists those in first place.
func Leaders(ranking []Placing) []int64 {
	var leaders []int64
	for _, line := range ranking {
		if line.Place == 1 {
			leaders = append(leaders, line.Player)
		}
	}
	return leaders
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

package stats

import (
	"cmp"
	"math"
	"slices"
)

// Measure is what a ranking goes by.
type Measure string

// The measures. A season goes by one of SeasonMeasures.
const (
	ByRating Measure = ""
	// ByWins is most wins, and then most points.
	ByWins Measure = "wins"
	// ByPoints is most points, and then most wins.
	ByPoints Measure = "points"
	// ByAverage is most points for each game, to one decimal, and then most wins.
	ByAverage Measure = "average"
)

// SeasonMeasures lists what a season can go by.
func SeasonMeasures() []Measure { return []Measure{ByWins, ByPoints, ByAverage} }

// roundedQuotient is 0 for a count of 0.
func roundedQuotient(sum, count int) int {
	return int(math.Round(float64(sum) / float64(max(count, 1))))
}

// Of is the figure that the measure looks at first. An average is in tenths of a point.
func (m Measure) Of(s Standing) int {
	switch m {
	case ByWins:
		return s.Wins.Hits
	case ByPoints:
		return s.Points
	case ByAverage:
		return roundedQuotient(10*s.Points, s.Wins.Of)
	}
	return s.Rating()
}

// compare puts the better first. It is 0 for two who share a place.
func (m Measure) compare(a, b Standing) int {
	first := cmp.Compare(m.Of(b), m.Of(a))
	switch m {
	case ByWins:
		return cmp.Or(first, cmp.Compare(b.Points, a.Points))
	case ByPoints, ByAverage:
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

// LeastGames is how many games it takes to get a place on a Leaderboard. For an average it is half as many as anyone
// has played, rounded up, so that nobody wins a season on one lucky evening.
func (m Measure) LeastGames(board []Standing) int {
	switch m {
	case ByRating:
		return RankedGames
	case ByAverage:
		most := 0
		for _, s := range board {
			most = max(most, s.Wins.Of)
		}
		return (most + 1) / 2
	}
	return 1
}

// Ranking lists those on a Leaderboard who have finished a game. Those with too few games come last, with no place.
func (p Period) Ranking(board []Standing) []Placing {
	least := p.By.LeastGames(board)
	tooFew := func(line Placing) bool { return line.Wins.Of < least }
	var ranking []Placing
	for _, s := range board {
		if s.Wins.Of > 0 {
			ranking = append(ranking, Placing{Standing: s})
		}
	}
	if p.By != ByRating { // a Leaderboard is in that order already
		slices.SortFunc(ranking, func(a, b Placing) int {
			return cmp.Or(compareBool(tooFew(a), tooFew(b)), p.By.compare(a.Standing, b.Standing), cmp.Compare(a.Player, b.Player))
		})
	}
	for i, line := range ranking {
		switch {
		case tooFew(line):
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

// Upset finds the highest player in a ranking who stands above someone who wins more often. People ask why.
func Upset(ranking []Placing) (above, below int64, found bool) {
	for i, higher := range ranking {
		for _, lower := range ranking[i+1:] {
			if lower.Place > higher.Place && lower.Wins.Percent() > higher.Wins.Percent() {
				return higher.Player, lower.Player, true
			}
		}
	}
	return 0, 0, false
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

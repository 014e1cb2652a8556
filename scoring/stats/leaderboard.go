package stats

import (
	"cmp"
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

// Standing is one player's plain counts.
type Standing struct {
	Player int64
	// Wins is out of the finished games, and Made out of the bids won.
	Wins, Made Rate
	// Points is the sum of the final totals.
	Points int
	// Ratings has the rating after each game.
	Ratings []Rating
	// Unbid is the overtricks in their made number bids, and how many such bids there were.
	Unbid       Rate
	Amerikaners Rate
	// gained is the rating less FirstRating, before rounding. run is the wins in a row, up to the newest game.
	gained float64
	run    int
}

// Rating is a player's rating after a game.
type Rating struct {
	Game  *Game
	Value int
}

// Rating is the newest rating.
func (s Standing) Rating() int {
	if len(s.Ratings) == 0 {
		return FirstRating
	}
	return s.Ratings[len(s.Ratings)-1].Value
}

// Ranked reports whether the player has played enough for the rating to mean something.
func (s Standing) Ranked() bool { return s.Wins.Of >= RankedGames }

func (t Tally) standingOf(player int64) Standing {
	s := t.standings[player]
	s.Player = player
	return s
}

func (t *Tally) addStandings(g *Game) {
	changes := t.ratingChanges(g)
	for i, result := range g.Results {
		s := t.standingOf(result.Player)
		s.Wins = s.Wins.with(result.Won)
		s.Points += result.Total
		s.gained += changes[i]
		s.Ratings = append(s.Ratings, Rating{g, int(math.Round(FirstRating + s.gained))})
		s.run++
		if !result.Won {
			s.run = 0
		}
		t.standings[s.Player] = s
	}
}

// ratingChanges is Elo's change for each of a game's results, with the game taken as a duel against each of the others.
func (t *Tally) ratingChanges(g *Game) []float64 {
	changes := make([]float64, len(g.Results))
	for i, own := range g.Results {
		surprise := 0.0
		for _, other := range g.Results {
			if other.Player != own.Player {
				behindBy := t.standings[other.Player].gained - t.standings[own.Player].gained
				expected := 1 / (1 + math.Pow(10, behindBy/400))
				outcome := float64(own.Compare(other)+1) / 2 // 1 ahead, ½ level and 0 behind
				surprise += outcome - expected
			}
		}
		changes[i] = gameWeight * surprise / float64(len(g.Results)-1)
	}
	return changes
}

// Leaderboard lists everyone who has finished a game or won a bid: the ranked first, and each group by rating.
func (t Tally) Leaderboard() []Standing {
	var board []Standing
	for _, s := range t.standings {
		if s.Wins.Of+s.Made.Of > 0 {
			board = append(board, s)
		}
	}
	slices.SortFunc(board, func(a, b Standing) int {
		return cmp.Or(
			compareBool(b.Ranked(), a.Ranked()),
			compareBool(b.Wins.Of > 0, a.Wins.Of > 0),
			cmp.Compare(b.gained, a.gained),
			cmp.Compare(a.Player, b.Player),
		)
	})
	return board
}

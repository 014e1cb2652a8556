// Package chances works out each player's chance to win a game. It plays the rest of the game many times over, with
// rounds drawn from the table's earlier games.
//
// It uses only whole numbers and a fixed seed, so the server and every phone get the same figures.
// docs/statistics.md has the method, and how well it predicts.
package chances

import (
	"slices"

	"amerikaner/scoring"
)

// Certain is the chance of someone who has won. Chances are in thousandths.
const Certain = 1000

// Percent rounds a chance to a whole percentage.
func Percent(chance int) int { return (chance*100 + Certain/2) / Certain }

// What the chances are learnt from.
const (
	// GamesLearnt is how many of the table's earlier games to pass in: the latest ones.
	GamesLearnt = 50
	// FewestRounds is how many of their rounds must fit the deal.
	FewestRounds = 50
)

// mostRows is how many of a game's last rows get a figure. It bounds the work for a very long game.
const mostRows = 60

// Game is a game and who played it. A name must mean the same person in all the games that are passed in together.
type Game struct {
	scoring.Game
	// Names are by seat.
	Names []string
}

// Obstacle says why there are no chances. The zero value is none.
type Obstacle string

// The obstacles.
const (
	TooFewRounds Obstacle = "too_few_rounds"
	// NoEnd is a game with neither a target nor a number of rounds.
	NoEnd Obstacle = "no_end"
	// TooFarOff is an end that takes too many rounds to reach, or that the table's rounds never lead to.
	TooFarOff Obstacle = "too_far_off"
)

// Estimate is how a game stood after one row.
type Estimate struct {
	// Position is the row's, or 0 before the first.
	Position int
	// Chances are by seat, and nil if there is an Obstacle. A shared win counts for each winner.
	Chances  []int
	Obstacle Obstacle
	// Rounds is how many earlier rounds fit the deal.
	Rounds int
}

// Now estimates a game after its last row that counts. The earlier games are newest first.
func Now(g Game, earlier []Game) Estimate {
	return newEstimator(g, earlier).after(len(g.Sheet().Counted()))
}

// Course is a game's estimates, row by row. All have chances, unless there is only one and it has an Obstacle.
type Course []Estimate

// CourseOf estimates a game after each row that counts. The earlier games are newest first.
// It works back from the last row, and stops at an Obstacle or after mostRows. So a course may begin in mid-game.
func CourseOf(g Game, earlier []Game) Course {
	e := newEstimator(g, earlier)
	last := len(g.Sheet().Counted())
	var course Course
	for position := last; position >= max(last-mostRows, 0); position-- {
		estimate := e.after(position)
		if estimate.Obstacle == "" {
			course = append(course, estimate)
			continue
		}
		if len(course) < 2 { // the result alone is no course
			return Course{estimate}
		}
		break
	}
	slices.Reverse(course)
	return course
}

// Last is the estimate after the last row.
func (c Course) Last() Estimate { return c[len(c)-1] }

// Lowest is a seat's smallest chance along the course.
func (c Course) Lowest(seat int) int {
	lowest := Certain
	for _, estimate := range c {
		lowest = min(lowest, estimate.Chances[seat])
	}
	return lowest
}

// Turn is a round that raised a winner's chance.
type Turn struct {
	Position, Seat int
	From, To       int
}

// Turn finds the round that raised a winner's chance the most, or the first of several that did so equally.
func (c Course) Turn(sheet scoring.Sheet) (turn Turn, found bool) {
	for i, after := range c[1:] {
		if !sheet.Lines[after.Position-1].Round.Kind.IsRound() {
			continue
		}
		for _, seat := range sheet.Winners {
			from, to := c[i].Chances[seat], after.Chances[seat]
			if to-from > turn.To-turn.From {
				turn = Turn{Position: after.Position, Seat: seat, From: from, To: to}
			}
		}
	}
	return turn, turn.Position > 0
}

// estimator estimates the rows of one game.
type estimator struct {
	game    Game
	earlier []Game
	// learnt has what has been learnt for each deal. A line-up can change the deal.
	learnt map[deal]experience
}

// deal is the cards, and how many are dealt in.
type deal struct {
	scoring.Deal
	players int
}

func newEstimator(g Game, earlier []Game) estimator {
	return estimator{game: g, earlier: earlier, learnt: map[deal]experience{}}
}

func (e estimator) after(position int) Estimate {
	sheet := e.sheetAfter(position)
	past := e.experienceFor(sheet.Seating())
	estimate := Estimate{Position: position, Rounds: len(past.rounds)}
	switch {
	case !sheet.Rules.HasEnd():
		estimate.Obstacle = NoEnd
	case len(past.rounds) < FewestRounds:
		estimate.Obstacle = TooFewRounds
	case sheet.Over():
		estimate.Chances = make([]int, e.game.Players)
		for _, seat := range sheet.Winners {
			estimate.Chances[seat] = Certain
		}
	default:
		estimate.Chances, estimate.Obstacle = simulate(sheet, past)
	}
	return estimate
}

// sheetAfter is the game as it stood after a row, with any adjustments that belong to that row.
// Nobody could know then that the table would stop the game by hand.
func (e estimator) sheetAfter(position int) scoring.Sheet {
	g := e.game
	g.Stop = ""
	for position < len(g.Rounds) && g.Rounds[position].WithPrevious {
		position++
	}
	if position < len(g.Rounds) {
		g.Rounds = g.Rounds[:position]
		g.DealtIn = nil
	}
	return g.Sheet()
}

func (e estimator) experienceFor(seating scoring.Seating) experience {
	key := deal{seating.Rules.Deal, seating.NumberDealtIn()}
	past, found := e.learnt[key]
	if !found {
		past = learn(e.earlier, seating, e.game.Names)
		e.learnt[key] = past
	}
	return past
}

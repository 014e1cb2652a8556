package draw

import "math"

// What the faults of a heat cost. Each outweighs all that a heat can have of the next.
const (
	repeatCost  int64 = 1 << 48
	oddCost     int64 = 1 << 20
	meetingCost int64 = 1
)

const (
	// stepsPerPerson sets how many swaps one search makes.
	stepsPerPerson = 3
	// Someone who leaves a game stays away from it for at least this many steps, and at most twice as many.
	stepsAway = 4
	maxGames  = MaxPeople / smallestGame
)

// search is a heat that is being improved, by tabu search. Each step makes the best swap of two people, even one for
// the worse. Neither may go straight back, so the search walks on from a heat that no single swap improves.
type search struct {
	before *past
	gameOf []int
	// cost is what a person costs at a game, with those who sit there now.
	cost [MaxPeople][maxGames]int64
	// awayUntil is the step at which a person may go back to a game.
	awayUntil [MaxPeople][maxGames]int
}

// improve returns the cheapest heat that a search from some games comes by.
func (d *drawer) improve(games [][]int, before *past) [][]int {
	s := newSearch(games, before, len(d.People))
	f := before.faultsOf(games)
	total := int64(f.repeats)*repeatCost + int64(f.odd)*oddCost + int64(f.meetings)*meetingCost
	lowest := total
	var free []int
	for person := range d.People {
		if !d.isKept[person] {
			free = append(free, person)
		}
	}
	for step := 0; step < stepsPerPerson*len(free) && lowest > 0; step++ {
		d.work += len(free) * len(free) / 2
		d.shuffle(free) // so that chance picks among equal swaps
		a, b, change := s.bestSwap(free, step)
		if a == b {
			break
		}
		gameA, gameB := s.gameOf[a], s.gameOf[b]
		s.move(a, gameB)
		s.move(b, gameA)
		s.awayUntil[a][gameA] = step + stepsAway + d.random.IntN(stepsAway)
		s.awayUntil[b][gameB] = step + stepsAway + d.random.IntN(stepsAway)
		total += change
		if total < lowest {
			lowest = total
			games = s.games(len(games))
		}
	}
	return games
}

func newSearch(games [][]int, before *past, people int) *search {
	s := &search{before: before, gameOf: make([]int, people)}
	for game, seated := range games {
		for _, person := range seated {
			s.gameOf[person] = game
		}
		for person := range people {
			s.cost[person][game] = int64(before.oddFault(person, len(seated))) * oddCost
			for _, other := range seated {
				s.cost[person][game] += s.pairCost(person, other)
			}
		}
	}
	return s
}

func (s *search) pairCost(a, b int) int64 {
	times := int64(s.before.met[a][b])
	return min(times, 1)*repeatCost + times*meetingCost
}

// bestSwap finds the two whose swap lowers the cost most, or raises it least. They are the same if nobody can swap.
func (s *search) bestSwap(free []int, step int) (bestA, bestB int, lowest int64) {
	lowest = math.MaxInt64
	for i, a := range free {
		gameA := s.gameOf[a]
		for _, b := range free[:i] {
			gameB := s.gameOf[b]
			// Each one's cost at the other's game counts the other, who will have left it.
			change := s.cost[a][gameB] - s.cost[a][gameA] + s.cost[b][gameA] - s.cost[b][gameB] - 2*s.pairCost(a, b)
			if change < lowest && gameA != gameB && step >= s.awayUntil[a][gameB] && step >= s.awayUntil[b][gameA] {
				bestA, bestB, lowest = a, b, change
			}
		}
	}
	return bestA, bestB, lowest
}

func (s *search) move(person, to int) {
	from := s.gameOf[person]
	s.gameOf[person] = to
	for other := range s.gameOf {
		cost := s.pairCost(person, other)
		s.cost[other][from] -= cost
		s.cost[other][to] += cost
	}
}

func (s *search) games(count int) [][]int {
	games := make([][]int, count)
	for person, game := range s.gameOf {
		games[game] = append(games[game], person)
	}
	return games
}

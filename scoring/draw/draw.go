// Package draw decides who plays with whom in a tournament. The same request always gives the same heat.
package draw

import (
	"math/rand/v2"
	"slices"

	"amerikaner/internal/refusal"
)

// The reasons for refusing a draw.
const (
	TooFewPeople  refusal.Code = "draw_too_few_people"
	TooManyPeople refusal.Code = "draw_too_many_people"
	BadGameCount  refusal.Code = "draw_bad_game_count"
	KeptAtNoGame  refusal.Code = "draw_kept_at_no_game"
	TooManyKept   refusal.Code = "draw_too_many_kept"
)

// Heat lists the people of each game, clockwise. The first of them deals first.
type Heat [][]int64

// Request is all that a draw depends on.
type Request struct {
	// People are those who are here, each once.
	People []int64
	// Games is how many games to seat them at. 0 is the usual number.
	Games int
	// Earlier heats may have other people, and games of any size.
	Earlier []Heat
	// Kept gives a person the number of the game that they must sit at, from 1.
	Kept map[int64]int
	Seed uint64
}

// Mixed draws a heat.
func Mixed(r Request) (Heat, error) {
	r.People = slices.Clone(r.People)
	rand.New(rand.NewPCG(r.Seed, 0)).Shuffle(len(r.People), func(a, b int) { r.People[a], r.People[b] = r.People[b], r.People[a] })
	return ByStandings(r)
}

// ByStandings seats the first of the people at game 1, the next at game 2, and so on.
func ByStandings(r Request) (Heat, error) {
	people := len(r.People)
	if people < smallestGame {
		return nil, refusal.Error{Code: TooFewPeople, Got: people, Min: smallestGame}
	}
	if people > MaxPeople {
		return nil, refusal.Error{Code: TooManyPeople, Got: people, Max: MaxPeople}
	}
	sizes := Sizes(people, r.Games)
	if sizes == nil {
		choices := GameChoices(people)
		return nil, refusal.Error{Code: BadGameCount, Got: r.Games, Min: slices.Min(choices), Max: slices.Max(choices)}
	}
	heat := make(Heat, len(sizes))
	var free []int64
	for _, person := range r.People {
		number, isKept := r.Kept[person]
		switch {
		case !isKept:
			free = append(free, person)
		case number < 1 || number > len(sizes):
			return nil, refusal.Error{Code: KeptAtNoGame, Got: number, Max: len(sizes)}
		default:
			heat[number-1] = append(heat[number-1], person)
		}
	}
	for game, size := range sizes {
		if len(heat[game]) > size {
			return nil, refusal.Error{Code: TooManyKept, Seat: game, Got: len(heat[game]), Max: size}
		}
	}
	for game, size := range sizes {
		room := size - len(heat[game])
		heat[game] = append(heat[game], free[:room]...)
		free = free[room:]
	}
	return heat, nil
}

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
	// Kept gives a person the number of the game that they must sit at, from 1. Anyone who is not here is passed over.
	Kept map[int64]int
	Seed uint64
}

// ByStandings takes the people in the order of the standings, and seats the best at game 1 and the next best at game 2.
// The games are as Sizes has them, so the odd sizes go to those who are last. The error is a refusal.
func ByStandings(r Request) (Heat, error) {
	d, err := newDrawer(r)
	if err != nil {
		return nil, err
	}
	games := d.fill(d.sizes, d.everyone())
	d.chooseSeats(games, pastOf(r))
	return d.heat(games), nil
}

// drawer makes one draw. It knows a person by their index in People, and a game by its number less one.
type drawer struct {
	Request
	sizes []int
	// keptAt lists who must sit at each game.
	keptAt [][]int
	isKept [MaxPeople]bool
	random *rand.Rand
	// work counts the swaps that have been weighed.
	work int
}

func newDrawer(r Request) (*drawer, error) {
	sizes, err := r.sizes()
	if err != nil {
		return nil, err
	}
	d := &drawer{Request: r, sizes: sizes, keptAt: make([][]int, len(sizes)), random: rand.New(rand.NewPCG(r.Seed, 0))}
	for person, id := range r.People {
		number := r.Kept[id]
		if number == 0 {
			continue
		}
		if number < 0 || number > len(sizes) {
			return nil, refusal.Error{Code: KeptAtNoGame, Got: number, Max: len(sizes)}
		}
		d.keptAt[number-1] = append(d.keptAt[number-1], person)
		d.isKept[person] = true
	}
	return d, d.checkRoom(sizes)
}

func (r Request) sizes() ([]int, error) {
	people := len(r.People)
	sizes := Sizes(people, r.Games)
	switch {
	case people < smallestGame:
		return nil, refusal.Error{Code: TooFewPeople, Got: people, Min: smallestGame}
	case people > MaxPeople:
		return nil, refusal.Error{Code: TooManyPeople, Got: people, Max: MaxPeople}
	case sizes == nil:
		choices := GameChoices(people)
		return nil, refusal.Error{Code: BadGameCount, Got: r.Games, Min: slices.Min(choices), Max: slices.Max(choices)}
	}
	return sizes, nil
}

// checkRoom refuses sizes that leave no room for someone who is kept.
func (d *drawer) checkRoom(sizes []int) error {
	for game, kept := range d.keptAt {
		if len(kept) > sizes[game] {
			return refusal.Error{Code: TooManyKept, Game: game + 1, Got: len(kept), Max: sizes[game]}
		}
	}
	return nil
}

func (d *drawer) everyone() []int {
	people := make([]int, len(d.People))
	for person := range people {
		people[person] = person
	}
	return people
}

// fill seats those who are kept, and then the others in the order given, one game at a time.
func (d *drawer) fill(sizes, order []int) [][]int {
	waiting := slices.DeleteFunc(order, func(person int) bool { return d.isKept[person] })
	games := make([][]int, len(sizes))
	for game, kept := range d.keptAt {
		room := sizes[game] - len(kept)
		games[game] = slices.Concat(kept, waiting[:room])
		waiting = waiting[room:]
	}
	return games
}

// chooseSeats puts each game's people in a random order, led by one who has dealt first the fewest times.
func (d *drawer) chooseSeats(games [][]int, before *past) {
	for _, people := range games {
		d.shuffle(people)
		dealer := slices.MinFunc(people, func(a, b int) int { return before.firstDeals[a] - before.firstDeals[b] })
		seat := slices.Index(people, dealer)
		people[0], people[seat] = people[seat], people[0]
	}
}

func (d *drawer) shuffle(list []int) {
	d.random.Shuffle(len(list), func(a, b int) { list[a], list[b] = list[b], list[a] })
}

func (d *drawer) heat(games [][]int) Heat {
	heat := make(Heat, len(games))
	for game, people := range games {
		for _, person := range people {
			heat[game] = append(heat[game], d.People[person])
		}
	}
	return heat
}

package draw

import "slices"

// past is what the people who are here have had in earlier heats.
type past struct {
	// met counts the games that two people have shared.
	met [MaxPeople][MaxPeople]int16
	// odd sums the oddness of a person's games.
	odd        [MaxPeople]int
	firstDeals [MaxPeople]int
}

// absent stands in an earlier game for someone who has left.
const absent = -1

// oddness is how far a game's size is from four.
func oddness(size int) int { return max(size-usualGame, usualGame-size) }

func pastOf(r Request) *past {
	p := &past{}
	for _, ids := range slices.Concat(r.Earlier...) {
		people := make([]int, len(ids))
		for seat, id := range ids {
			people[seat] = slices.Index(r.People, id)
		}
		p.add(people)
	}
	return p
}

// after is the past as it will be once some games have been played.
func (p *past) after(games [][]int) *past {
	later := *p
	for _, people := range games {
		later.add(people)
	}
	return &later
}

func (p *past) add(people []int) {
	for seat, person := range people {
		if person == absent {
			continue
		}
		if seat == 0 {
			p.firstDeals[person]++
		}
		p.odd[person] += oddness(len(people))
		for _, other := range people {
			if other != absent && other != person {
				p.met[person][other]++
			}
		}
	}
}

// faults are what is wrong with a heat. Each is 0 at best.
type faults struct {
	// repeats counts the pairs who have met before, and meetings how often they have.
	repeats, meetings int
	// odd grows when odd-sized games go to those who have had them, and firstDeals likewise.
	odd, firstDeals int
}

// oddFault is squared, so that one person's third odd-sized game is worse than two people's second.
func (p *past) oddFault(person, size int) int { return p.odd[person] * p.odd[person] * oddness(size) }

func (p *past) faultsOf(games [][]int) faults {
	var f faults
	for _, people := range games {
		f.firstDeals += p.firstDeals[people[0]]
		for seat, person := range people {
			f.odd += p.oddFault(person, len(people))
			for _, other := range people[:seat] {
				times := int(p.met[person][other])
				f.repeats += min(times, 1)
				f.meetings += times
			}
		}
	}
	return f
}

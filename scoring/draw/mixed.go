package draw

import "slices"

// Work is counted in swaps weighed, so that a fast and a slow machine draw the same heat.
const (
	// maxWork is when a mixed draw settles for the best heat so far.
	maxWork = 4_000_000
	// workToStart is about what it takes to set up a try.
	workToStart = 5_000
)

// Mixed draws a heat with the fewest repeated meetings that it can find, and then shares out the odd-sized games and
// the first deal. The error is a refusal.
//
// It makes many tries, and judges each by the heat that could follow it too. That is what lets 16 people play five
// heats with no repeats: three in four of their faultless third heats leave no faultless fourth.
func Mixed(r Request) (Heat, error) {
	d, err := newDrawer(r)
	if err != nil {
		return nil, err
	}
	before := pastOf(r)
	var best [][]int
	var bestRank []int
	for d.work < maxWork {
		games, now := d.try(before)
		if best != nil && now.repeats > bestRank[0] {
			continue
		}
		_, next := d.try(before.after(games))
		rank := []int{now.repeats, next.repeats, now.odd, now.meetings, now.firstDeals, next.odd, next.firstDeals}
		if best == nil || slices.Compare(rank, bestRank) < 0 {
			best, bestRank = games, rank
		}
		if slices.Max(rank) == 0 {
			break
		}
	}
	return d.heat(best), nil
}

// try seats everyone at random, and improves on that.
func (d *drawer) try(before *past) ([][]int, faults) {
	order := d.everyone()
	d.shuffle(order)
	// Half the tries ignore who has had odd-sized games. With 13 people, the second heats that share those out best
	// all lead to one more repeat in the third.
	heeded := *before
	if d.random.IntN(2) == 0 {
		clear(heeded.odd[:])
	}
	games := d.improve(d.fill(d.sizesToTry(), order), &heeded)
	d.chooseSeats(games, before)
	d.work += workToStart
	return games, before.faultsOf(games)
}

// sizesToTry moves the odd sizes about if anyone is kept, or someone kept at the last game would always have one.
func (d *drawer) sizesToTry() []int {
	if !slices.Contains(d.isKept[:], true) {
		return d.sizes
	}
	sizes := slices.Clone(d.sizes)
	d.shuffle(sizes)
	if d.checkRoom(sizes) != nil {
		return d.sizes
	}
	return sizes
}

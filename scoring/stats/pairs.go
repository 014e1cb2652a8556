package stats

import (
	"cmp"
	"maps"
	"slices"
)

// TellingBids is how many bids it takes to say something about a bidder or a pair.
const TellingBids = 5

// Pair is a bidder and the partner whom they got.
type Pair struct{ Bidder, Partner int64 }

// Partnerships gives each pair's made bids, out of those that they played.
func (t Tally) Partnerships() map[Pair]Rate { return maps.Clone(t.pairs) }

// MostPaired lists the players who have been in a partnership, those with the most bids first.
func MostPaired(pairs map[Pair]Rate) []int64 {
	bids := map[int64]int{}
	for pair, rate := range pairs {
		bids[pair.Bidder] += rate.Of
		bids[pair.Partner] += rate.Of
	}
	return slices.SortedFunc(maps.Keys(bids), func(a, b int64) int { return cmp.Or(bids[b]-bids[a], cmp.Compare(a, b)) })
}

// Overall is the made bids of all the pairs together.
func Overall(pairs map[Pair]Rate) Rate {
	var all Rate
	for _, rate := range pairs {
		all = all.plus(rate)
	}
	return all
}

// Partner is how a player's bids with someone have gone, whichever of the two was the bidder.
type Partner struct {
	Player int64
	Made   Rate
}

// partnersOf lists a player's partners, the best first.
func partnersOf(player int64, pairs map[Pair]Rate) []Partner {
	madeWith := map[int64]Rate{}
	for pair, rate := range pairs {
		switch player {
		case pair.Bidder:
			madeWith[pair.Partner] = madeWith[pair.Partner].plus(rate)
		case pair.Partner:
			madeWith[pair.Bidder] = madeWith[pair.Bidder].plus(rate)
		}
	}
	var partners []Partner
	for other, made := range madeWith {
		partners = append(partners, Partner{Player: other, Made: made})
	}
	slices.SortFunc(partners, func(a, b Partner) int {
		return cmp.Or(b.Made.compare(a.Made), b.Made.Of-a.Made.Of, cmp.Compare(a.Player, b.Player))
	})
	return partners
}

// BestAndWorst reports false unless two partners with enough bids have done differently.
func (p Profile) BestAndWorst() (best, worst Partner, found bool) {
	telling := slices.DeleteFunc(slices.Clone(p.Partners), func(p Partner) bool { return !p.Made.Telling() })
	if len(telling) < 2 {
		return best, worst, false
	}
	best, worst = telling[0], telling[len(telling)-1]
	return best, worst, best.Made.compare(worst.Made) > 0
}

package stats

import (
	"cmp"
	"slices"

	"amerikaner/scoring"
)

// TellingBids is how many bids two players need together before either is called the other's best or worst partner.
const TellingBids = 5

// Pair is a bidder and the partner whom they got.
type Pair struct{ Bidder, Partner int64 }

// Partnerships gives each pair's made bids, out of those that they played.
func Partnerships(games []Game) map[Pair]Rate {
	pairs := map[Pair]Rate{}
	for g, line := range contracts(games) {
		if line.Round.Partner != scoring.NoSeat {
			pair := Pair{g.Players[line.Round.Bidder], g.Players[line.Round.Partner]}
			rate := pairs[pair]
			rate.add(line.Made)
			pairs[pair] = rate
		}
	}
	return pairs
}

// Partner is how a player's bids with someone have gone, whichever of the two was the bidder.
type Partner struct {
	Player int64
	Made   Rate
}

// partnersOf lists a player's partners, the best first.
func partnersOf(player int64, pairs map[Pair]Rate) []Partner {
	var partners []Partner
	for pair := range pairs {
		other := pair.Bidder
		if other == player {
			other = pair.Partner
		} else if pair.Partner != player {
			continue
		}
		mine, theirs := pairs[Pair{player, other}], pairs[Pair{other, player}]
		if partner := (Partner{other, Rate{mine.Hits + theirs.Hits, mine.Of + theirs.Of}}); !slices.Contains(partners, partner) {
			partners = append(partners, partner)
		}
	}
	slices.SortFunc(partners, func(a, b Partner) int {
		return cmp.Or(b.Made.compare(a.Made), b.Made.Of-a.Made.Of, cmp.Compare(a.Player, b.Player))
	})
	return partners
}

// BestAndWorst reports false unless two partners with enough bids have done differently.
func (p Profile) BestAndWorst() (best, worst Partner, found bool) {
	telling := slices.DeleteFunc(slices.Clone(p.Partners), func(p Partner) bool { return p.Made.Of < TellingBids })
	if len(telling) < 2 {
		return best, worst, false
	}
	best, worst = telling[0], telling[len(telling)-1]
	return best, worst, best.Made.compare(worst.Made) > 0
}

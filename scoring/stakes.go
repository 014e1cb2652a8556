package scoring

import "slices"

// Hand is a round that has been bid and is being played.
type Hand struct {
	// Contract is the bid, with the partner if that is known.
	Contract Round
	// Alone tells a bidder who plays with no partner from one whose partner is not known yet.
	Alone bool
	// Takers is who took each trick so far, if the table counts them.
	Takers []int
}

// TricksOf is how many tricks a seat has taken so far.
func (h Hand) TricksOf(seat int) int {
	taken := 0
	for _, taker := range h.Takers {
		if taker == seat {
			taken++
		}
	}
	return taken
}

// Stakes is what the two sides play for in a Hand.
type Stakes struct {
	// Needs is the tricks that make the bid, and Stops the tricks with which the defenders stop it.
	Needs, Stops int
	// Taken and Conceded are the tricks that the bidding side and the defenders have so far.
	// While the partner is unknown, each is the least that it can turn out to be.
	Taken, Conceded int
	PartnerUnknown  bool
	// MayWin lists those who can win the game on this hand. It is empty if the hand cannot end the game.
	MayWin []int
}

// Made reports whether the bidding side already has enough tricks.
func (s Stakes) Made() bool { return s.Taken >= s.Needs }

// Failed reports whether the defenders already have enough tricks.
func (s Stakes) Failed() bool { return s.Conceded >= s.Stops }

// Stakes works out what is at stake in the next round. The game must not be over.
func (s Sheet) Stakes(hand Hand) Stakes {
	s.Rules = s.Seating().Rules // a line-up may have changed the deal
	stops := slices.IndexFunc(s.Rules.Payouts(hand.Contract), func(p Payout) bool { return !p.Made })
	partners := []int{hand.Contract.Partner}
	if hand.Contract.Partner == NoSeat && !hand.Alone {
		partners = s.Rules.partnerChoices(hand.Contract.Kind, hand.Contract.Bidder, s.DealtIn())
	}
	played := len(hand.Takers)
	stakes := Stakes{Needs: s.Rules.Tricks - stops + 1, Stops: stops, Taken: played, Conceded: played, PartnerUnknown: len(partners) > 1}
	for _, partner := range partners {
		hand.Contract.Partner = partner
		taken := hand.TricksOf(hand.Contract.Bidder) + hand.TricksOf(partner)
		stakes.Taken = min(stakes.Taken, taken)
		stakes.Conceded = min(stakes.Conceded, played-taken)
		stakes.MayWin = append(stakes.MayWin, s.possibleWinners(hand)...)
	}
	slices.Sort(stakes.MayWin)
	stakes.MayWin = slices.Compact(stakes.MayWin)
	return stakes
}

// possibleWinners plays out a hand whose sides are known. It may name a seat several times.
//
// Each defender in turn takes some of the tricks that are left. The rest go to the bidding side, or to the other
// defenders one at a time, lowest total first. Any other way to share them would help nobody more.
func (s Sheet) possibleWinners(hand Hand) []int {
	defenders := slices.DeleteFunc(slices.Clone(s.DealtIn()), func(seat int) bool { return !hand.Contract.CountsTricks(seat) })
	left := s.Rules.Tricks - len(hand.Takers)
	var winners []int
	for _, defender := range defenders {
		for own := range left + 1 {
			round := hand.Round(defenders)
			round.Tricks[defender] += own
			winners = append(winners, s.after(round).Winners...)
			others := slices.DeleteFunc(slices.Clone(defenders), func(seat int) bool { return seat == defender })
			for given := own; given < left && len(others) > 0; given++ {
				lowest := slices.MinFunc(others, func(a, b int) int { return s.Totals[a] + round.Tricks[a] - s.Totals[b] - round.Tricks[b] })
				round.Tricks[lowest]++
				winners = append(winners, s.after(round).Winners...)
			}
		}
	}
	return winners
}

// Round is the contract with the tricks that the defenders among some seats have taken so far.
func (h Hand) Round(dealtIn []int) Round {
	round := h.Contract
	round.Tricks = map[int]int{}
	for _, seat := range dealtIn {
		if round.CountsTricks(seat) {
			round.Tricks[seat] = h.TricksOf(seat)
		}
	}
	return round
}

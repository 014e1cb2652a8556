package scoring

import "slices"

// Contracts lists what a player can bid, lowest first, as rounds with only Kind and Bid set.
func (r Rules) Contracts(players int) []Round {
	var contracts []Round
	for bid := r.LowestBid(); bid <= r.Tricks; bid++ {
		contract := NewRound(Bid)
		contract.Bid = bid
		contracts = append(contracts, contract)
	}
	for _, kind := range []Kind{PairAmerikaner, Amerikaner} {
		if r.Allows(kind, players) {
			contracts = append(contracts, NewRound(kind))
		}
	}
	return contracts
}

// Payout is what a contract gives its side for one number of tricks.
type Payout struct {
	Bidder, Partner int
	Made            bool
}

// Payouts lists what a contract pays, indexed by the tricks that the defenders took together.
// It lets a script look up the points of a round.
func (r Rules) Payouts(contract Round) []Payout {
	payouts := make([]Payout, r.Tricks+1)
	for lost := range payouts {
		made := r.contractOutcome(contract, r.Tricks-lost).Made
		payouts[lost] = Payout{
			Bidder:  r.contractScore(contract, AsBidder, made).Points,
			Partner: r.contractScore(contract, AsPartner, made).Points,
			Made:    made,
		}
	}
	return payouts
}

// payoutRange is what a contract pays when the defenders take from fewest to most tricks together.
type payoutRange struct {
	Payout
	fewest, most int
}

// payoutRanges is Payouts with equal neighbours joined.
func (r Rules) payoutRanges(contract Round) []payoutRange {
	var ranges []payoutRange
	for lost, payout := range r.Payouts(contract) {
		if last := len(ranges) - 1; last >= 0 && ranges[last].Payout == payout {
			ranges[last].most = lost
		} else {
			ranges = append(ranges, payoutRange{Payout: payout, fewest: lost, most: lost})
		}
	}
	return ranges
}

// TrickPayouts lists what a seat's own tricks pay in a round of this kind, indexed by their number.
func (r Rules) TrickPayouts(kind Kind) []int {
	payouts := make([]int, r.Tricks+1)
	for tricks := range payouts {
		payouts[tricks] = r.trickScore(kind, tricks).Points
	}
	return payouts
}

// UsualPoints lists what a round can give someone, without its sign, lowest first.
func (r Rules) UsualPoints(players int) []int {
	numbers := r.TrickPayouts(Bid)
	for _, contract := range r.Contracts(players) {
		made := r.Payouts(contract)[0]
		numbers = append(numbers, made.Bidder, made.Partner)
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

package scoring

import (
	"slices"
	"sort"
)

// Never is a Threshold's value where no bid, or no number of tricks, would do.
const Never = -1

// Threshold is how much it takes to win the game in the next round: a bid that is made, or a defender's tricks.
type Threshold struct {
	// Sure is the least that wins whatever else happens in the round.
	Sure int
	// WithLuck is the least that wins if all else goes well.
	WithLuck int
}

// Need is what would win the game for a seat in the next round. A shared win is a win.
type Need struct {
	// SitsOut reports that the seat is not dealt in. Nothing else is set then.
	SitsOut bool
	// Bid is about number bids, and Tricks about being a defender.
	Bid, Tricks Threshold
	// Partners are those with whom Bid.Sure is sure. NoSeat stands for playing alone. It is nil if any partner will do.
	Partners []int
	// Amerikaner and PairAmerikaner report whether making one can win.
	Amerikaner, PairAmerikaner bool
}

// Need works out what a seat needs, by playing out the next round. The game must not be over.
func (s Sheet) Need(seat int) Need {
	next := nextRound{sheet: s, dealtIn: slices.Sorted(slices.Values(s.DealtIn())), seat: seat}
	if !slices.Contains(next.dealtIn, seat) {
		return Need{SitsOut: true}
	}
	next.sheet.Rules = s.Seating().Rules // a line-up may have changed the deal
	need := Need{Tricks: next.asDefender(), Amerikaner: next.winsByMaking(Amerikaner), PairAmerikaner: next.winsByMaking(PairAmerikaner)}
	need.Bid, need.Partners = next.asBidder()
	return need
}

// EndInReach is false only if nothing short of an Amerikaner can end the game in the next round. The game must not be over.
func (s Sheet) EndInReach() bool {
	isLastRound := s.Rules.Rounds > 0 && s.Played+1 >= s.Rules.Rounds
	if isLastRound || s.PlayingOn() {
		return true
	}
	return slices.ContainsFunc(s.DealtIn(), func(seat int) bool {
		need := s.Need(seat)
		return need.Bid.WithLuck != Never || need.Tricks.WithLuck != Never
	})
}

// nextRound tries out how the next round can go for one seat.
//
// There can be millions of outcomes, so it plays only the best and the worst for the seat. That is enough, because
// the seat never loses by getting more points, and never wins because someone else gets more.
type nextRound struct {
	sheet   Sheet
	dealtIn []int
	seat    int
}

// wins reports whether the seat has won after a round. A defender with no tricks entered took none.
func (n nextRound) wins(round Round) bool { return n.sheet.after(round).Won(n.seat) }

// after is the sheet's totals and end after one more round, which it does not check.
func (s Sheet) after(round Round) Sheet {
	s.Played++
	s.count(Line{Round: round, Outcome: s.Rules.Score(len(s.Totals), round)})
	s.judge(len(s.Lines) + 1)
	return s
}

func (n nextRound) winsAll(rounds []Round) bool {
	return !slices.ContainsFunc(rounds, func(round Round) bool { return !n.wins(round) })
}

// winsByMaking reports whether either kind of Amerikaner can win, with whichever partner that takes.
func (n nextRound) winsByMaking(kind Kind) bool {
	rules := n.sheet.Rules
	if !rules.Allows(kind, len(n.dealtIn)) {
		return false
	}
	return slices.ContainsFunc(rules.partnerChoices(kind, n.seat, n.dealtIn), func(partner int) bool {
		return n.wins(Round{Kind: kind, Bidder: n.seat, Partner: partner})
	})
}

// asBidder leaves out the partners with whom no bid wins, since they would always end level or ahead.
func (n nextRound) asBidder() (bid Threshold, partners []int) {
	rules := n.sheet.Rules
	bidding := func(bid, partner int) Round { return Round{Kind: Bid, Bidder: n.seat, Partner: partner, Bid: bid} }
	choices := rules.partnerChoices(Bid, n.seat, n.dealtIn)
	partners = slices.DeleteFunc(slices.Clone(choices), func(partner int) bool { return !n.wins(bidding(rules.Tricks, partner)) })
	if len(partners) == 0 {
		return Threshold{Sure: Never, WithLuck: Never}, nil
	}
	bid.WithLuck = least(rules.LowestBid(), rules.Tricks, func(bid int) bool {
		return slices.ContainsFunc(partners, func(partner int) bool { return n.wins(bidding(bid, partner)) })
	})
	bid.Sure = least(rules.LowestBid(), rules.Tricks, func(bid int) bool {
		var rounds []Round
		for _, partner := range partners {
			rounds = append(rounds, n.withOneRivalTaking(rules.Tricks-bid, bidding(bid, partner))...)
		}
		return n.winsAll(rounds)
	})
	if len(partners) == len(choices) {
		return bid, nil
	}
	return bid, partners
}

func (n nextRound) asDefender() Threshold {
	return Threshold{
		Sure:     least(0, n.sheet.Rules.Tricks, func(tricks int) bool { return n.winsAll(n.defences(tricks)) }),
		WithLuck: least(0, n.sheet.Rules.Tricks, func(tricks int) bool { return slices.ContainsFunc(n.defences(tricks), n.wins) }),
	}
}

// defences lists the best and the worst rounds in which the seat is a defender and takes some tricks.
func (n nextRound) defences(tricks int) []Round {
	rules := n.sheet.Rules
	left := rules.Tricks - tricks
	// The lowest bid, the highest that can be made, the lowest that must fail, and the highest of all.
	extremeBids := []int{rules.LowestBid(), left, left + 1, rules.Tricks}
	var rounds []Round
	for _, contract := range rules.Contracts(len(n.dealtIn)) {
		if contract.Kind == Bid && !slices.Contains(extremeBids, contract.Bid) {
			continue
		}
		for _, round := range rules.playedByAnyone(contract, n.dealtIn) {
			if !round.CountsTricks(n.seat) {
				continue
			}
			round.Tricks = map[int]int{n.seat: tricks}
			rounds = append(rounds, round)
			// Another defender takes a single trick, as many as the bid can spare, or all that are left.
			for _, taken := range []int{1, left - contract.Bid, left} {
				if taken > 0 && taken <= left {
					rounds = append(rounds, n.withOneRivalTaking(taken, round)...)
				}
			}
		}
	}
	return rounds
}

// withOneRivalTaking lists a round once for each defender other than the seat, who then takes some tricks.
func (n nextRound) withOneRivalTaking(tricks int, round Round) []Round {
	var rounds []Round
	for _, rival := range n.dealtIn {
		if rival != n.seat && round.CountsTricks(rival) {
			taken := round
			taken.Tricks = map[int]int{n.seat: round.Tricks[n.seat], rival: tricks}
			rounds = append(rounds, taken)
		}
	}
	return rounds
}

// least is the lowest number in a range that is enough, or Never. Every higher number must be enough too.
func least(lowest, highest int, isEnough func(int) bool) int {
	found := lowest + sort.Search(highest-lowest+1, func(i int) bool { return isEnough(lowest + i) })
	if found > highest {
		return Never
	}
	return found
}

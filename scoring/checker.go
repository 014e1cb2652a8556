package scoring

import (
	"slices"
)

// Flaw says why no legal round gives a row of points.
type Flaw string

// The flaws.
const (
	PairDiffers      Flaw = "pair_differs"
	NoSuchBid        Flaw = "no_such_bid"
	DefenderBelowNil Flaw = "defender_below_nil"
	TooManyForMade   Flaw = "too_many_for_made"
	TooFewForFailed  Flaw = "too_few_for_failed"
	NotTheWholeDeal  Flaw = "not_the_whole_deal"
	NothingFits      Flaw = "nothing_fits"
)

// placeCost is how many points off are as unlikely as one more number being wrong.
const placeCost = 10

// worstCost is where a row stops being near. A wrong sign on a doubled bid is within it.
const worstCost = 55

// Suspicion is a row of points that no legal round gives.
type Suspicion struct {
	Flaw Flaw
	// Nearest is the legal row that differs least.
	// It is nil if more than half the row would have to change, or by much.
	Nearest []int
}

// Checker tells rows of points that a round could give from those that none could.
type Checker struct {
	players int
	shapes  []shape
}

// shape is a way for a round to go: what the bidding side gets, and how many tricks the others then have.
type shape struct {
	round        Round
	payout       Payout
	fewest, most int
	// perTrick is what each of the others' tricks pays.
	perTrick int
}

// Checker lists the shapes that these rules allow.
func (r Rules) Checker(players int) Checker {
	c := Checker{players: players}
	for _, contract := range r.Contracts(players) {
		payouts := r.Payouts(contract)
		for fewest, most := 0, 0; most < len(payouts); most++ {
			if most+1 < len(payouts) && payouts[most+1] == payouts[most] {
				continue
			}
			for _, contract.Bidder = range seatsBelow(players) {
				for _, contract.Partner = range r.partnerChoices(contract.Kind, contract.Bidder, players) {
					c.shapes = append(c.shapes, shape{contract, payouts[most], fewest, most, r.trickScore(contract.Kind, 1).Points})
				}
			}
			fewest = most + 1
		}
	}
	if r.PlaysAllPass() {
		c.shapes = append(c.shapes, shape{round: NewRound(AllPass), fewest: r.Tricks, most: r.Tricks, perTrick: r.trickScore(AllPass, 1).Points})
	}
	return c
}

func seatsBelow(players int) []int { return []int{0, 1, 2, 3, 4, 5}[:players] }

// partnerChoices lists whom a bidder can play a contract with. NoSeat stands for alone.
func (r Rules) partnerChoices(kind Kind, bidder, players int) []int {
	var partners []int
	if kind.HasPartner() && HasPartners(players) {
		partners = slices.Delete(seatsBelow(players), bidder, bidder+1)
	}
	if kind == Amerikaner || kind == Bid && r.AllowsAlone(players) {
		partners = append(partners, NoSeat)
	}
	return partners
}

// Suspect returns nil if some legal round gives these points. All zeros are a redeal.
func (c Checker) Suspect(points []int) *Suspicion {
	if !slices.ContainsFunc(points, func(n int) bool { return n != 0 }) {
		return nil
	}
	suspicion := Suspicion{Flaw: NothingFits}
	leastCost := worstCost
	fit := make([]int, c.players)
	for _, s := range c.shapes {
		flaw := s.fit(points, fit)
		places, off := 0, 0
		for seat, n := range fit {
			if n != points[seat] {
				places, off = places+1, off+max(n-points[seat], points[seat]-n)
			}
		}
		if places == 0 {
			return nil
		}
		if cost := places*placeCost + off; cost < leastCost && 2*places <= c.players {
			leastCost, suspicion = cost, Suspicion{flaw, slices.Clone(fit)}
		}
	}
	return &suspicion
}

// fit writes the row of this shape that is nearest to points, and returns what had to give.
func (s shape) fit(points, fit []int) Flaw {
	var flaw Flaw
	sum := 0
	for seat, n := range points {
		if fit[seat] = 0; s.round.CountsTricks(seat) {
			if fit[seat] = max(n*s.perTrick, 0); n*s.perTrick < 0 {
				flaw = DefenderBelowNil
			}
			sum += fit[seat]
		}
	}
	if wanted := min(max(sum, s.fewest), s.most); wanted != sum {
		s.moveTricks(fit, wanted-sum)
		flaw = s.sumFlaw(sum)
	}
	for seat := range fit {
		fit[seat] *= s.perTrick
	}
	bidder, partner := s.round.Bidder, s.round.Partner
	if bidder == NoSeat {
		return flaw
	}
	fit[bidder] = s.payout.Bidder
	bidderOff := points[bidder] != fit[bidder]
	if partner != NoSeat {
		if fit[partner] = s.payout.Partner; bidderOff != (points[partner] != fit[partner]) {
			return PairDiffers
		}
	}
	if bidderOff {
		return NoSuchBid
	}
	return flaw
}

// moveTricks adds or takes away tricks where there are most, which changes as few seats as it can.
func (s shape) moveTricks(tricks []int, change int) {
	for change != 0 {
		most := NoSeat
		for seat, n := range tricks {
			if s.round.CountsTricks(seat) && (most == NoSeat || n > tricks[most]) {
				most = seat
			}
		}
		moved := max(change, -tricks[most])
		tricks[most], change = tricks[most]+moved, change-moved
	}
}

func (s shape) sumFlaw(sum int) Flaw {
	switch {
	case sum < s.fewest && s.round.Kind != AllPass:
		return TooFewForFailed
	case s.payout.Made:
		return TooManyForMade
	}
	return NotTheWholeDeal
}

// Suspicions checks a sheet's paper rows, and gives the suspect ones by position.
func (s Sheet) Suspicions() map[int]Suspicion {
	suspects := map[int]Suspicion{}
	var checker Checker
	for _, line := range s.Lines {
		if line.Round.Kind != Paper {
			continue
		}
		if checker.shapes == nil { // most sheets have no paper row
			checker = s.Rules.Checker(len(s.Totals))
		}
		if suspicion := checker.Suspect(line.Round.Points); suspicion != nil {
			suspects[line.Position] = *suspicion
		}
	}
	return suspects
}

// RulesThatFit looks for a usual alternative under which a sheet with suspect rows has none.
func (s Sheet) RulesThatFit() (Rules, bool) {
	if len(s.Suspicions()) > 0 {
		for _, s.Rules = range s.Rules.Alternatives(len(s.Totals)) {
			if len(s.Suspicions()) == 0 {
				return s.Rules, true
			}
		}
	}
	return Rules{}, false
}

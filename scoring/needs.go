package scoring

import "slices"

// Need is what would win the game for a seat in the next round.
type Need struct {
	// SitsOut reports that the seat is not dealt in. Nothing else is set then.
	SitsOut bool
	// Bid is the lowest bid that wins when it is made, or 0 if none does.
	Bid int
	// Partners are those with whom that bid wins. NoSeat stands for playing alone.
	Partners []int
	// Overtakers are the partners who would pass the bidder, or draw level, with that bid.
	Overtakers []int
	// Threats are the defenders who could spoil the win although the bid is made.
	Threats []Threat
	// Amerikaner and PairAmerikaner report whether making one can win.
	Amerikaner, PairAmerikaner bool
	// Tricks is the fewest that win as a defender if no other total moves, or NoTricks.
	Tricks int
	// BidMustFail reports that those tricks are not enough against any bid that is made.
	BidMustFail bool
	// Rivals are those whose failed bid could let the seat win as a defender with fewer tricks than that.
	Rivals []int
}

// NoTricks means that no number of tricks would do.
const NoTricks = -1

// Threat is a defender, and the fewest tricks with which they stop the bidder from winning.
type Threat struct{ Seat, Tricks int }

// Need works out what a seat needs, by playing out each possibility. The game must not be over.
func (s Sheet) Need(seat int) Need {
	if !slices.Contains(s.DealtIn(), seat) {
		return Need{SitsOut: true, Tricks: NoTricks}
	}
	s.Rules = s.Seating().Rules // from here on, this copy has the next round's deal
	need := Need{Tricks: s.defenderNeed(seat)}
	need.Amerikaner = s.canWinByMaking(Amerikaner, seat)
	need.PairAmerikaner = s.canWinByMaking(PairAmerikaner, seat)
	need.BidMustFail = need.Tricks != NoTricks && !s.survivesAMadeBid(seat, need.Tricks)
	need.Rivals = s.rivals(seat, need.Tricks)
	for bid := s.Rules.LowestBid(); bid <= s.Rules.Tricks; bid++ {
		var wins, loses []int
		for _, partner := range s.partnersFor(seat) {
			if s.after(Round{Kind: Bid, Bidder: seat, Partner: partner, Bid: bid}).Won(seat) {
				wins = append(wins, partner)
			} else if partner != NoSeat {
				loses = append(loses, partner)
			}
		}
		if wins != nil {
			need.Bid, need.Partners, need.Overtakers = bid, wins, loses
			need.Threats = s.threats(seat, need)
			break
		}
	}
	return need
}

// EndInReach reports whether anyone can win in the next round with less than an Amerikaner. The game must not be over.
func (s Sheet) EndInReach() bool {
	for seat := range s.Totals {
		need := s.Need(seat)
		if need.Bid > 0 || need.Tricks != NoTricks {
			return true
		}
	}
	return false
}

// survivesAMadeBid reports whether a defender with some tricks wins although some side makes its bid.
// It tries the lowest bid, since that pays least and is the easiest to make.
func (s Sheet) survivesAMadeBid(seat, tricks int) bool {
	lowest := Round{Kind: Bid, Bid: s.Rules.LowestBid()}
	if s.Rules.Tricks-tricks < lowest.Bid {
		return false
	}
	return slices.ContainsFunc(s.Rules.playedByAnyone(lowest, s.dealtInBySeat()), func(round Round) bool {
		round.Tricks = map[int]int{seat: tricks}
		return round.CountsTricks(seat) && s.after(round).Won(seat)
	})
}

// canWinByMaking reports whether a seat can win with either kind of Amerikaner, with whichever partner that takes.
func (s Sheet) canWinByMaking(kind Kind, seat int) bool {
	dealtIn := s.dealtInBySeat()
	if !s.Rules.Allows(kind, len(dealtIn)) {
		return false
	}
	return slices.ContainsFunc(s.Rules.partnerChoices(kind, seat, dealtIn), func(partner int) bool {
		return s.after(Round{Kind: kind, Bidder: seat, Partner: partner}).Won(seat)
	})
}

func (s Sheet) partnersFor(seat int) []int {
	return s.Rules.partnerChoices(Bid, seat, s.dealtInBySeat())
}

func (s Sheet) dealtInBySeat() []int { return slices.Sorted(slices.Values(s.DealtIn())) }

func (s Sheet) threats(seat int, need Need) []Threat {
	var threats []Threat
	for _, defender := range s.dealtInBySeat() {
		i := slices.IndexFunc(need.Partners, func(partner int) bool { return partner != defender })
		if defender == seat || i < 0 {
			continue
		}
		for tricks := 1; tricks <= s.Rules.Tricks-need.Bid; tricks++ {
			round := Round{Kind: Bid, Bidder: seat, Partner: need.Partners[i], Bid: need.Bid, Tricks: map[int]int{defender: tricks}}
			if !s.after(round).Won(seat) {
				threats = append(threats, Threat{Seat: defender, Tricks: tricks})
				break
			}
		}
	}
	return threats
}

func (s Sheet) defenderNeed(seat int) int {
	round := NewRound(Paper)
	round.Points = make([]int, len(s.Totals))
	for tricks, points := range s.Rules.TrickPayouts(Bid) {
		round.Points[seat] = points
		// Where a tie goes to the bidding side, a defender cannot count on sharing the win.
		if end := s.after(round); end.Won(seat) && (len(end.Winners) == 1 || s.Rules.Tie != BiddingSide) {
			return tricks
		}
	}
	return NoTricks
}

// rivals finds the players whose failed bid would let a seat win with fewer tricks than needed. It tries
// a bid of every trick, since that costs most and fails as soon as the seat takes one.
func (s Sheet) rivals(seat, needed int) []int {
	fewer := needed - 1
	if needed == NoTricks {
		fewer = s.Rules.Tricks
	}
	if fewer < 1 { // with no trick to the defenders, no bid fails
		return nil
	}
	var rivals []int
	for _, rival := range s.dealtInBySeat() {
		falls := func(partner int) bool {
			round := Round{Kind: Bid, Bidder: rival, Partner: partner, Bid: s.Rules.Tricks, Tricks: map[int]int{seat: fewer}}
			return partner != seat && s.after(round).Won(seat)
		}
		inTheWay := rival != seat && s.Totals[rival] >= s.Totals[seat]+fewer
		if inTheWay && slices.ContainsFunc(s.partnersFor(rival), falls) {
			rivals = append(rivals, rival)
		}
	}
	return rivals
}

// after is how the game stands after one more round. A defender with no tricks entered took none.
func (s Sheet) after(round Round) End {
	s.Played++
	s.count(Line{Round: round, Outcome: s.Rules.Score(len(s.Totals), round)})
	s.judge(len(s.Lines) + 1)
	return s.End
}

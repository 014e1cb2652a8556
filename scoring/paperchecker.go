package scoring

import (
	"cmp"
	"maps"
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

// The distance from a written row to a legal one is the points by which they differ, plus wrongNumberCost for
// each number that differs. So one large error is a likelier mistake than several small ones.
const wrongNumberCost = 10

// farAway is the distance at which a legal row is no longer suggested. A wrong sign on a doubled bid is nearer.
const farAway = 55

// Suspicion is a row of points that no legal round gives.
type Suspicion struct {
	Flaw Flaw
	// Nearest is the legal row that differs least, for those dealt in.
	// It is nil if more than half the row would have to change, or by much.
	Nearest []int
}

// Checker tells rows of points that a round could give from those that none could.
type Checker struct {
	players  int
	shapes   []shape
	possible []int
}

// shape is one way for a round to go: who bids and with whom, what they get, and how many tricks are left for the others.
type shape struct {
	round Round
	pays  payoutRange
	// perTrick is what each of the others' tricks pays: 1 or −1.
	perTrick int
}

// Checker lists the shapes that these rules allow, for some number dealt in.
func (r Rules) Checker(players int) Checker {
	c := Checker{players: players}
	for _, contract := range r.Contracts(players) {
		rounds := r.playedByAnyone(contract, firstSeats(players))
		for _, pays := range r.payoutRanges(contract) {
			for _, round := range rounds {
				c.shapes = append(c.shapes, r.shapeOf(round, pays))
			}
		}
	}
	if r.PlaysAllPass() {
		wholeDeal := payoutRange{fewest: r.Tricks, most: r.Tricks}
		c.shapes = append(c.shapes, r.shapeOf(NewRound(AllPass), wholeDeal))
	}
	c.possible = pointsIn(c.shapes)
	return c
}

func pointsIn(shapes []shape) []int {
	possible := map[int]bool{}
	for i, s := range shapes {
		if i > 0 && s.pays == shapes[i-1].pays { // the same contract, played by someone else
			continue
		}
		possible[s.pays.Bidder] = true
		possible[s.pays.Partner] = true
		for tricks := range s.pays.most + 1 {
			possible[tricks*s.perTrick] = true
		}
	}
	return slices.Sorted(maps.Keys(possible))
}

func (r Rules) shapeOf(round Round, pays payoutRange) shape {
	return shape{round: round, pays: pays, perTrick: r.trickScore(round.Kind, 1).Points}
}

// playedByAnyone lists a contract once for each bidder and partner who could play it.
func (r Rules) playedByAnyone(contract Round, dealtIn []int) []Round {
	var rounds []Round
	for _, bidder := range dealtIn {
		for _, partner := range r.partnerChoices(contract.Kind, bidder, dealtIn) {
			rounds = append(rounds, Round{Kind: contract.Kind, Bid: contract.Bid, Bidder: bidder, Partner: partner})
		}
	}
	return rounds
}

// partnerChoices lists whom a bidder can play a contract with. NoSeat stands for alone.
func (r Rules) partnerChoices(kind Kind, bidder int, dealtIn []int) []int {
	var partners []int
	if kind.HasPartner() && HasPartners(len(dealtIn)) {
		for _, seat := range dealtIn {
			if seat != bidder {
				partners = append(partners, seat)
			}
		}
	}
	if kind == Amerikaner || kind == Bid && r.allowsAlone(len(dealtIn)) {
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
	shortest := farAway
	nearest := make([]int, c.players)
	for _, s := range c.shapes {
		flaw := s.fit(points, nearest)
		wrongNumbers, pointsOff := compareRows(points, nearest)
		if wrongNumbers == 0 {
			return nil
		}
		distance := wrongNumbers*wrongNumberCost + pointsOff
		if distance < shortest && 2*wrongNumbers <= c.players {
			shortest = distance
			suspicion = Suspicion{Flaw: flaw, Nearest: slices.Clone(nearest)}
		}
	}
	return &suspicion
}

// Fits reports whether Suspect returns nil. It is much quicker for a row that does not fit.
func (c Checker) Fits(points []int) bool {
	nearest := make([]int, c.players)
	for _, s := range c.shapes {
		if s.gives(points, nearest) {
			return true
		}
	}
	return !slices.ContainsFunc(points, func(n int) bool { return n != 0 })
}

// PossiblePoints lists, from the lowest, what one player can get in a round.
func (c Checker) PossiblePoints() []int { return c.possible }

// compareRows counts the seats at which two rows differ, and by how many points in all.
func compareRows(a, b []int) (seats, points int) {
	for seat := range a {
		if a[seat] != b[seat] {
			seats++
		}
		if a[seat] != -b[seat] { // a forgotten minus is the smallest slip there is
			points += max(a[seat], b[seat]) - min(a[seat], b[seat])
		}
	}
	return seats, points
}

// gives reports whether a round of this shape can give these points. Nearest is room to work in.
func (s shape) gives(points, nearest []int) bool {
	return s.fitBiddingSide(points, nearest) == "" && s.fit(points, nearest) == "" && slices.Equal(points, nearest)
}

// fit fills nearest with the row of this shape that is nearest to points. It returns why the two differ, if they do.
func (s shape) fit(points, nearest []int) Flaw {
	othersFlaw := s.fitOthers(points, nearest)
	sideFlaw := s.fitBiddingSide(points, nearest)
	return cmp.Or(sideFlaw, othersFlaw)
}

// fitOthers fills in the seats whose own tricks count, and gives the rest 0.
func (s shape) fitOthers(points, nearest []int) Flaw {
	var flaw Flaw
	var room [MaxPlayers]int // an array, since this runs for hundreds of shapes in each row
	tricks := room[:len(points)]
	sum := 0
	for seat, n := range points {
		if !s.round.CountsTricks(seat) {
			continue
		}
		taken := n * s.perTrick
		if taken < 0 {
			flaw = DefenderBelowNil
			continue
		}
		tricks[seat] = taken
		sum += taken
	}
	if wanted := min(max(sum, s.pays.fewest), s.pays.most); wanted != sum {
		s.moveTricks(tricks, wanted-sum)
		flaw = s.sumFlaw(sum)
	}
	for seat, taken := range tricks {
		nearest[seat] = taken * s.perTrick
	}
	return flaw
}

// fitBiddingSide fills in the bidder and the partner, if there are any.
func (s shape) fitBiddingSide(points, nearest []int) Flaw {
	bidder, partner := s.round.Bidder, s.round.Partner
	if bidder == NoSeat {
		return ""
	}
	nearest[bidder] = s.pays.Bidder
	bidderWrong := points[bidder] != s.pays.Bidder
	if partner != NoSeat {
		nearest[partner] = s.pays.Partner
		partnerWrong := points[partner] != s.pays.Partner
		if bidderWrong != partnerWrong {
			return PairDiffers
		}
	}
	if bidderWrong {
		return NoSuchBid
	}
	return ""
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
		tricks[most] += moved
		change -= moved
	}
}

func (s shape) sumFlaw(sum int) Flaw {
	switch {
	case sum < s.pays.fewest && s.round.Kind != AllPass:
		return TooFewForFailed
	case s.pays.Made:
		return TooManyForMade
	}
	return NotTheWholeDeal
}

// DealtInPoints lists a paper row's points, without those who sat out or were away.
func (r Round) DealtInPoints() []int {
	var points []int
	for _, seat := range r.Named() {
		points = append(points, r.PointsOf(seat))
	}
	return points
}

// Suspicions checks a sheet's paper rows, and gives the suspect ones by position.
func (s Sheet) Suspicions() map[int]Suspicion {
	suspects := map[int]Suspicion{}
	rules := s.Rules
	var checker Checker
	for _, line := range s.Lines {
		if line.Round.Kind == Lineup {
			rules = line.Seating().Rules
			checker = Checker{}
		}
		if line.Round.Kind != Paper {
			continue
		}
		points := line.Round.DealtInPoints()
		if checker.shapes == nil { // most sheets have no paper row
			checker = rules.Checker(len(points))
		}
		if suspicion := checker.Suspect(points); suspicion != nil {
			suspects[line.Position] = *suspicion
		}
	}
	return suspects
}

// RulesThatFit looks for a usual alternative under which a sheet with suspect rows has none.
// It leaves alone a sheet with a Lineup, which may have several deals.
func (s Sheet) RulesThatFit() (Rules, bool) {
	if s.HasLineups() || len(s.Suspicions()) == 0 {
		return Rules{}, false
	}
	for _, rules := range s.Rules.Alternatives(s.Seating().NumberDealtIn()) {
		supposed := s
		supposed.Rules = rules
		if len(supposed.Suspicions()) == 0 {
			return rules, true
		}
	}
	return Rules{}, false
}

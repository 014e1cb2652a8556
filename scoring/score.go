package scoring

// Role is the part that a seat had in a row.
type Role string

// The roles. A seat has none in a row with no bid.
const (
	AsBidder   Role = "bidder"
	AsPartner  Role = "partner"
	AsDefender Role = "defender"
)

// Reason says why a seat got its points.
type Reason string

// The reasons for points.
const (
	ContractMade   Reason = "made"
	ContractFailed Reason = "failed"
	// FailedForFree is a failed bid at a table where that costs nothing.
	FailedForFree Reason = "failed_for_free"
	TricksWon     Reason = "tricks_won"
	TricksCost    Reason = "tricks_cost"
	AsWritten     Reason = "as_written"
	NotPlayed     Reason = "not_played"
	// SatOut is for someone seated who was not dealt in, and Away for someone who was not at the table.
	SatOut Reason = "sat_out"
	Away   Reason = "away"
	// Joined gives the points that a newcomer starts on. With TookOver, Base is the total that was taken over.
	Joined   Reason = "joined"
	TookOver Reason = "took_over"
)

// Score is one seat's points in one row, together with their reason.
type Score struct {
	Points int
	Role   Role
	Reason Reason
	// Base is what the points are made from: the contract's value, the seat's tricks, or the points as written.
	Base int
	// Doubled and Halved tell what the table's shares did to Base.
	Doubled, Halved bool
}

// Outcome is a scored round.
type Outcome struct {
	Scores []Score
	// Needed and Taken are the bidding side's tricks. They and Made mean nothing in a row with no bidder.
	Needed, Taken int
	Made          bool
}

// Points lists the points by seat.
func (o Outcome) Points() []int {
	points := make([]int, len(o.Scores))
	for seat, s := range o.Scores {
		points[seat] = s.Points
	}
	return points
}

// Score works out a row that Check accepts. Only a Lineup needs the totals before it.
func (s Seating) Score(round Round, totals []int) Outcome {
	return s.scoreInto(make([]Score, s.Players), round, totals)
}

// scoreInto is Score with the room for the scores given, so that a Tally allocates nothing for a row.
func (s Seating) scoreInto(scores []Score, round Round, totals []int) Outcome {
	out := s.Rules.scoreInto(scores, round)
	for seat, score := range out.Scores {
		switch {
		case round.Kind == Lineup:
			out.Scores[seat] = s.lineupScore(round, seat, totals)
		case !s.Has(seat) && score.Points == 0: // an adjustment can have points for someone who has left
			out.Scores[seat] = Score{Reason: Away}
		case s.HasSitters() && round.Kind.IsRound() && !round.Includes(seat):
			out.Scores[seat] = Score{Reason: SatOut}
		}
	}
	return out
}

// Applies reports whether the row gives the seat points, which may be 0. It does not for someone who sat out
// or was away, in a redeal, or for those whose total a line-up leaves alone.
func (s Score) Applies() bool { return s.Reason != SatOut && s.Reason != Away && s.Reason != NotPlayed }

// Score works out a row that Check accepts, as if everyone were dealt in.
func (r Rules) Score(players int, round Round) Outcome {
	return r.scoreInto(make([]Score, players), round)
}

func (r Rules) scoreInto(scores []Score, round Round) Outcome {
	var out Outcome
	if round.Kind.HasBidder() {
		out = r.contractOutcome(round, r.Tricks-round.EnteredTricks())
	}
	out.Scores = scores
	for seat := range scores {
		switch {
		case round.Kind.HasPoints():
			out.Scores[seat] = Score{Points: round.PointsOf(seat), Base: round.PointsOf(seat), Reason: AsWritten}
		case !round.Kind.HasTricks():
			out.Scores[seat] = Score{Reason: NotPlayed}
		case round.CountsTricks(seat):
			out.Scores[seat] = r.trickScore(round.Kind, round.Tricks[seat])
		case seat == round.Bidder:
			out.Scores[seat] = r.contractScore(round, AsBidder, out.Made)
		default:
			out.Scores[seat] = r.contractScore(round, AsPartner, out.Made)
		}
	}
	return out
}

func (r Rules) contractOutcome(round Round, taken int) Outcome {
	needed := r.Tricks
	if round.Kind == Bid {
		needed = round.Bid
	}
	return Outcome{Needed: needed, Taken: taken, Made: taken >= needed}
}

func (r Rules) trickScore(kind Kind, tricks int) Score {
	switch {
	case kind != AllPass:
		return Score{Points: tricks, Base: tricks, Role: AsDefender, Reason: TricksWon}
	case r.AllPass == PassMinus:
		return Score{Points: -tricks, Base: tricks, Reason: TricksCost}
	}
	return Score{Points: tricks, Base: tricks, Reason: TricksWon}
}

// contractScore takes no account of how many tricks were won, only of whether they were enough.
func (r Rules) contractScore(round Round, role Role, made bool) Score {
	s := Score{Role: role, Reason: ContractMade, Base: round.Bid}
	if !made && round.Kind == Bid && r.FailedBid == FailedFree {
		s.Reason = FailedForFree
		return s
	}
	if round.Kind == PairAmerikaner {
		s.Base = r.PairAmerikaner
	}
	if round.Kind == Amerikaner {
		s.Base = r.Amerikaner
	} else {
		s.Doubled = role == AsBidder && r.Shares == DoubleBidder
		s.Halved = role == AsPartner && r.Shares == HalfPartner
	}
	s.Points = s.Base
	if s.Doubled {
		s.Points *= 2
	}
	if s.Halved {
		s.Points /= 2
	}
	if !made {
		s.Reason = ContractFailed
		s.Points = -s.Points
	}
	return s
}

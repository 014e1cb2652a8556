package scoring

import (
	"slices"

	"amerikaner/internal/limits"
	"amerikaner/internal/refusal"
)

// Check is Seating.Check for a game that nobody has joined or left.
func (r Rules) Check(players int, round Round) error {
	if round.Kind.HasPoints() && len(round.Points) != players {
		return NoPoints
	}
	return EveryoneSeated(players, r).Check(round)
}

// Check returns a refusal if the row cannot happen here.
func (s Seating) Check(round Round) error {
	if err := s.CheckContract(round); err != nil {
		return err
	}
	switch {
	case round.Kind == Lineup:
		return s.checkLineup(round)
	case round.Kind.HasPoints() && len(round.Points) == 0:
		return NoPoints
	case round.Kind == Adjustment:
		return s.checkPoints(round.Points, s.HasHad)
	case round.Kind == Paper:
		return s.checkPaper(round)
	case !round.Kind.HasTricks():
		return nil
	case round.Partner == NoSeat && s.Rules.NeedsPartner(round.Kind, s.NumberDealtIn()):
		return refusal.Error{Code: MissingPartner, Seat: round.Bidder}
	}
	return s.checkTricks(round)
}

// NeedsPartner reports whether a contract of this kind cannot be played alone.
func (r Rules) NeedsPartner(kind Kind, players int) bool {
	if kind == Bid {
		return !r.allowsAlone(players)
	}
	return kind == PairAmerikaner
}

// CheckContract checks what is known before the cards are played. The partner may still be missing.
func (s Seating) CheckContract(round Round) error {
	r := s.Rules
	switch {
	case !slices.Contains(Kinds(), round.Kind):
		return refusal.Error{Code: UnknownKind, Text: string(round.Kind)}
	case !r.Allows(round.Kind, s.NumberDealtIn()):
		return refusal.Error{Code: KindForbidden, Text: string(round.Kind)}
	case !round.Kind.HasBidder():
		return nil
	case round.Bidder == NoSeat:
		return MissingBid
	case !s.Has(round.Bidder):
		return s.notSeated(round.Bidder)
	case round.Partner != NoSeat && !s.Has(round.Partner):
		return s.notSeated(round.Partner)
	case round.Kind == Bid && round.Bid < r.LowestBid():
		return refusal.Error{Code: BidTooLow, Got: round.Bid, Min: r.LowestBid()}
	case round.Kind == Bid && round.Bid > r.Tricks:
		return refusal.Error{Code: BidTooHigh, Got: round.Bid, Max: r.Tricks}
	case round.Partner == round.Bidder:
		return refusal.Error{Code: OwnPartner, Seat: round.Bidder}
	case round.Partner != NoSeat && (!round.Kind.HasPartner() || !HasPartners(s.NumberDealtIn())):
		return NoPartnerHere
	}
	return CheckCards(round)
}

// notSeated tells a player who is away from a seat that the game does not have.
func (s Seating) notSeated(seat int) error {
	if seat < 0 || seat >= s.Players {
		return refusal.Error{Code: NoSuchSeat, Max: s.Players}
	}
	return refusal.Error{Code: NotSeated, Seat: seat}
}

// CheckCards returns a refusal for an unknown trump or called card.
// It leaves the house rules out: trump changes no points, so it never makes a round impossible.
func CheckCards(round Round) error {
	if round.Trump != "" && round.Trump != NoTrump && !slices.Contains(Suits(), round.Trump) {
		return refusal.Error{Code: BadTrump, Text: string(round.Trump)}
	}
	if round.Called != "" && !slices.Contains(Ranks(), round.Called) {
		return refusal.Error{Code: BadCard, Text: string(round.Called)}
	}
	return nil
}

func (s Seating) checkTricks(round Round) error {
	for seat := range round.Tricks {
		if seat < 0 || seat >= s.Players {
			return s.notSeated(seat)
		}
	}
	deal := s.Rules.Tricks
	for seat := range s.Players {
		n, entered := round.Tricks[seat]
		switch {
		case entered && !round.CountsTricks(seat):
			return refusal.Error{Code: NotADefender, Seat: seat}
		case n < 0:
			return refusal.Error{Code: NegativeTricks, Seat: seat, Got: n}
		case n > deal: // before they are added, so that the sum cannot overflow
			return refusal.Error{Code: TooManyTricks, Got: n, Max: deal}
		}
	}
	if err := s.checkDealtIn(round); err != nil {
		return err
	}
	switch sum := round.EnteredTricks(); {
	case sum > deal:
		return refusal.Error{Code: TooManyTricks, Got: sum, Max: deal}
	case round.Kind == AllPass && sum < deal:
		return refusal.Error{Code: TricksDontAdd, Got: sum, Max: deal}
	}
	return nil
}

// checkDealtIn checks that a round names exactly as many as play, all of them seated.
func (s Seating) checkDealtIn(round Round) error {
	named := round.Named()
	for _, seat := range named {
		if !s.Has(seat) {
			return s.notSeated(seat)
		}
	}
	switch {
	case len(named) == s.NumberDealtIn():
		return nil
	case round.Kind.HasTricks() && !s.HasSitters(): // everyone plays, so it is known who is missing
		return refusal.Error{Code: MissingTricks, Seat: s.Others(named)[0]}
	}
	return refusal.Error{Code: DealtInCount, Got: len(named), Max: s.NumberDealtIn()}
}

func (s Seating) checkPaper(round Round) error {
	if err := s.checkDealtIn(round); err != nil {
		return err
	}
	return s.checkPoints(round.Points, round.Includes)
}

// checkPoints takes the points of a row, and which seats may have any.
func (s Seating) checkPoints(points []int, mayHave func(seat int) bool) error {
	for seat, n := range points {
		if n != 0 && !mayHave(seat) {
			return s.notSeated(seat)
		}
		if n < -limits.Points || n > limits.Points {
			return refusal.Error{Code: BadPoints, Seat: seat, Min: -limits.Points, Max: limits.Points}
		}
	}
	return nil
}

// Check returns a RowError for the first row that cannot happen under the game's rules, with those seated then.
func (g Game) Check() error {
	seating := g.Start()
	played := 0
	for i, round := range g.Rounds {
		number := 0
		if round.Kind.IsRound() {
			played++
			number = played
		}
		if err := seating.Check(round); err != nil {
			return RowError{Position: i + 1, Round: number, Err: err, Kind: round.Kind, Played: played}
		}
		seating = seating.After(round)
	}
	return nil
}

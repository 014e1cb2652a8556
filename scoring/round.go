package scoring

import (
	"errors"
	"maps"
	"slices"

	"amerikaner/internal/limits"
)

// Kind says what a row records.
type Kind string

// The kinds of row.
const (
	Bid            Kind = "bid"
	Amerikaner     Kind = "amerikaner"
	PairAmerikaner Kind = "pair_amerikaner"
	AllPass        Kind = "all_pass"
	Paper          Kind = "paper"
	Redeal         Kind = "redeal"
	Adjustment     Kind = "adjustment"
)

// Kinds lists every kind of row.
func Kinds() []Kind {
	return []Kind{Bid, Amerikaner, PairAmerikaner, AllPass, Paper, Redeal, Adjustment}
}

// HasBidder reports whether someone won the bidding.
func (k Kind) HasBidder() bool { return k == Bid || k == Amerikaner || k == PairAmerikaner }

// HasPartner reports whether the bidder can call a partner.
func (k Kind) HasPartner() bool { return k == Bid || k == PairAmerikaner }

// HasTricks reports whether the row is scored from tricks.
func (k Kind) HasTricks() bool { return k.HasBidder() || k == AllPass }

// HasPoints reports whether the row holds its points as written.
func (k Kind) HasPoints() bool { return k == Paper || k == Adjustment }

// IsRound reports whether the row counts as a round, and so moves the deal.
func (k Kind) IsRound() bool { return k != Redeal && k != Adjustment }

// NoSeat stands for nobody: no bidder, or no partner.
const NoSeat = -1

// Round is what happened at the table in one row of the sheet.
type Round struct {
	Kind    Kind `json:"kind"`
	Bidder  int  `json:"bidder"`
	Partner int  `json:"partner"`
	Bid     int  `json:"bid,omitempty"`
	// Tricks holds the defenders' tricks by seat, or everyone's when all passed.
	Tricks map[int]int `json:"tricks,omitempty"`
	Points []int       `json:"points,omitempty"`
	Note   string      `json:"note,omitempty"`
	Trump  Suit        `json:"trump,omitempty"`
	Called Rank        `json:"called,omitempty"`
	// WithPrevious marks an adjustment that belongs to the row before it. The end is judged only after both.
	WithPrevious bool `json:"with_previous,omitempty"`
}

// NewRound returns a round of a kind, with nobody as bidder or partner.
func NewRound(kind Kind) Round { return Round{Kind: kind, Bidder: NoSeat, Partner: NoSeat} }

// Equal reports whether two rounds record the same thing.
func (r Round) Equal(o Round) bool {
	return r.Kind == o.Kind && r.Bidder == o.Bidder && r.Partner == o.Partner && r.Bid == o.Bid &&
		maps.Equal(r.Tricks, o.Tricks) && slices.Equal(r.Points, o.Points) &&
		r.Note == o.Note && r.Trump == o.Trump && r.Called == o.Called && r.WithPrevious == o.WithPrevious
}

// CountsTricks reports whether the seat's own tricks are entered in this round.
func (r Round) CountsTricks(seat int) bool {
	return r.Kind.HasTricks() && seat != r.Bidder && seat != r.Partner
}

// EnteredTricks is the sum of the tricks that were entered.
func (r Round) EnteredTricks() int {
	sum := 0
	for _, n := range r.Tricks {
		sum += n
	}
	return sum
}

// Check returns a Problem if the round cannot happen under these rules.
func (r Rules) Check(players int, round Round) error {
	if err := r.CheckContract(players, round); err != nil {
		return err
	}
	switch {
	case round.Kind.HasPoints():
		return checkPoints(players, round)
	case !round.Kind.HasTricks():
		return nil
	case round.Partner == NoSeat && r.needsPartner(round.Kind, players):
		return Problem{Code: MissingPartner, Seat: round.Bidder}
	}
	return r.checkTricks(players, round)
}

func (r Rules) needsPartner(kind Kind, players int) bool {
	if kind == Bid {
		return !r.AllowsAlone(players)
	}
	return kind == PairAmerikaner
}

// CheckContract checks what is known before the cards are played. The partner may still be missing.
func (r Rules) CheckContract(players int, round Round) error {
	switch {
	case !slices.Contains(Kinds(), round.Kind):
		return Problem{Code: UnknownKind, Text: string(round.Kind)}
	case !r.Allows(round.Kind, players):
		return Problem{Code: KindForbidden, Kind: round.Kind}
	case !round.Kind.HasBidder():
		return nil
	case round.Bidder == NoSeat:
		return Problem{Code: MissingBid}
	case round.Bidder < 0 || round.Bidder >= players || round.Partner < NoSeat || round.Partner >= players:
		return Problem{Code: NoSuchSeat, Max: players}
	case round.Kind == Bid && round.Bid < r.LowestBid():
		return Problem{Code: BidTooLow, Got: round.Bid, Min: r.LowestBid()}
	case round.Kind == Bid && round.Bid > r.Tricks:
		return Problem{Code: BidTooHigh, Got: round.Bid, Max: r.Tricks}
	case round.Partner == round.Bidder:
		return Problem{Code: OwnPartner, Seat: round.Bidder}
	case round.Partner != NoSeat && (!round.Kind.HasPartner() || !HasPartners(players)):
		return Problem{Code: NoPartnerHere, Kind: round.Kind}
	}
	return checkCards(round)
}

// checkCards leaves the house rules out: trump changes no points, so it never makes a round impossible.
func checkCards(round Round) error {
	if round.Trump != "" && round.Trump != NoTrump && !slices.Contains(Suits(), round.Trump) {
		return Problem{Code: BadTrump, Text: string(round.Trump)}
	}
	if round.Called != "" && !slices.Contains(Ranks(), round.Called) {
		return Problem{Code: BadCard, Text: string(round.Called)}
	}
	return nil
}

func (r Rules) checkTricks(players int, round Round) error {
	for seat := range players {
		n, entered := round.Tricks[seat]
		switch {
		case entered && !round.CountsTricks(seat):
			return Problem{Code: NotADefender, Seat: seat}
		case !entered && round.CountsTricks(seat):
			return Problem{Code: MissingTricks, Seat: seat}
		case n < 0:
			return Problem{Code: NegativeTricks, Seat: seat, Got: n}
		case n > r.Tricks: // before they are added, so that the sum cannot overflow
			return Problem{Code: TooManyTricks, Got: n, Max: r.Tricks}
		}
	}
	for seat := range round.Tricks {
		if seat < 0 || seat >= players {
			return Problem{Code: NoSuchSeat, Max: players}
		}
	}
	switch sum := round.EnteredTricks(); {
	case sum > r.Tricks:
		return Problem{Code: TooManyTricks, Got: sum, Max: r.Tricks}
	case round.Kind == AllPass && sum < r.Tricks:
		return Problem{Code: TricksDontAdd, Got: sum, Max: r.Tricks}
	}
	return nil
}

func checkPoints(players int, round Round) error {
	if len(round.Points) != players {
		return Problem{Code: NoPoints}
	}
	for seat, n := range round.Points {
		if n < -limits.Points || n > limits.Points {
			return Problem{Code: BadPoints, Seat: seat, Min: -limits.Points, Max: limits.Points}
		}
	}
	return nil
}

// Check returns a RowProblem for the first row that cannot happen under the game's rules.
func (g Game) Check() error {
	played := 0
	for i, round := range g.Rounds {
		number := 0
		if round.Kind.IsRound() {
			played++
			number = played
		}
		if problem, ok := errors.AsType[Problem](g.Rules.Check(g.Players, round)); ok {
			return RowProblem{Position: i + 1, Round: number, Problem: problem}
		}
	}
	return nil
}

package scoring

import (
	"cmp"
	"maps"
	"slices"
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
	Lineup         Kind = "lineup"
)

// Kinds lists every kind of row.
func Kinds() []Kind {
	return []Kind{Bid, Amerikaner, PairAmerikaner, AllPass, Paper, Redeal, Adjustment, Lineup}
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
func (k Kind) IsRound() bool { return k != Redeal && k != Adjustment && k != Lineup }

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
	// Points are by seat. They stop short of those who joined the game after the row was written.
	Points []int  `json:"points,omitempty"`
	Note   string `json:"note,omitempty"`
	Trump  Suit   `json:"trump,omitempty"`
	Called Rank   `json:"called,omitempty"`
	// WithPrevious marks an adjustment that belongs to the row before it. The end is judged only after both.
	WithPrevious bool `json:"with_previous,omitempty"`
	// DealtIn is who played, where the tricks do not tell: in a paper row, a redeal, or a round that is not played yet.
	// A paper row with none was played by every seat in Points.
	DealtIn []int `json:"dealt_in,omitempty"`
	// Lineup is set for a row of that kind.
	Lineup *SeatChange `json:"lineup,omitempty"`
}

// NewRound returns a round of a kind, with nobody as bidder or partner.
func NewRound(kind Kind) Round { return Round{Kind: kind, Bidder: NoSeat, Partner: NoSeat} }

// Equal reports whether two rounds record the same thing.
func (r Round) Equal(o Round) bool {
	return r.Kind == o.Kind && r.Bidder == o.Bidder && r.Partner == o.Partner && r.Bid == o.Bid &&
		maps.Equal(r.Tricks, o.Tricks) && r.samePoints(o) && r.Lineup.equal(o.Lineup) &&
		r.Note == o.Note && r.Trump == o.Trump && r.Called == o.Called && r.WithPrevious == o.WithPrevious
}

// WithCardsFrom fills in the optional fields that the round leaves out: the trump and the called card.
func (r Round) WithCardsFrom(other Round) Round {
	r.Trump = cmp.Or(r.Trump, other.Trump)
	r.Called = cmp.Or(r.Called, other.Called)
	return r
}

func (r Round) samePoints(o Round) bool {
	for seat := range max(len(r.Points), len(o.Points)) {
		if r.PointsOf(seat) != o.PointsOf(seat) {
			return false
		}
	}
	return r.Kind != Paper || slices.Equal(r.Named(), o.Named())
}

// PointsOf is the points that the row holds for a seat, as written.
func (r Round) PointsOf(seat int) int {
	if seat >= len(r.Points) {
		return 0
	}
	return r.Points[seat]
}

// HasAnyPoints reports whether the row holds points other than 0, as written.
func (r Round) HasAnyPoints() bool {
	return slices.ContainsFunc(r.Points, func(n int) bool { return n != 0 })
}

// IsNote reports whether the row is only words: an adjustment with no points.
func (r Round) IsNote() bool { return r.Kind == Adjustment && r.Note != "" && !r.HasAnyPoints() }

// Includes reports whether a round says that a seat was dealt in. A row that is no round includes nobody.
func (r Round) Includes(seat int) bool {
	if r.Kind == Paper {
		return slices.Contains(r.DealtIn, seat) || r.DealtIn == nil && seat < len(r.Points)
	}
	_, tookTricks := r.Tricks[seat]
	playedTheBid := r.Kind.HasBidder() && (seat == r.Bidder || seat == r.Partner)
	return playedTheBid || r.Kind.HasTricks() && tookTricks
}

// Named lists the seats that the round Includes, lowest first.
func (r Round) Named() []int {
	return slices.DeleteFunc(firstSeats(MaxInGame), func(seat int) bool { return !r.Includes(seat) })
}

// CountsTricks reports whether the seat's own tricks are entered in this round, provided that it was dealt in.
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

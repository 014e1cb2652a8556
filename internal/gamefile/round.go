package gamefile

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"amerikaner/internal/game"
	"amerikaner/internal/refusal"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
)

type fileRound struct {
	Kind    scoring.Kind    `json:"kind"`
	Bidder  string          `json:"bidder,omitempty"`
	Partner string          `json:"partner,omitempty"`
	Bid     *int            `json:"bid,omitempty"`
	Tricks  map[string]*int `json:"tricks,omitempty"`
	Points  map[string]*int `json:"points,omitempty"`
	Trump   scoring.Suit    `json:"trump,omitempty"`
	Called  scoring.Rank    `json:"called,omitempty"`
	Note    string          `json:"note,omitempty"`

	WithPrevious bool `json:"with_previous,omitempty"`

	// These are for a line-up. Replaces leads from who takes over to who leaves.
	Seated   []string          `json:"seated,omitempty"`
	Replaces map[string]string `json:"replaces,omitempty"`
	Dealer   string            `json:"dealer,omitempty"`
	Deal     json.RawMessage   `json:"deal,omitempty"`
	// Backdated is for the change log. The game's own rounds already name those who played them.
	Backdated bool `json:"backdated,omitempty"`
}

// seats holds a game's folded names in seat order.
type seats []string

func seatsOf(names []string) seats {
	folded := make(seats, len(names))
	for seat, name := range names {
		folded[seat] = tables.Fold(name)
	}
	return folded
}

// find returns the seat with a name, or scoring.NoSeat for an empty name.
func (s seats) find(name string) (int, error) {
	seat := slices.Index(s, tables.Fold(name))
	if seat < 0 && name != "" {
		return 0, refusal.Error{Code: UnknownPlayer, Text: name}
	}
	return seat, nil
}

func (s seats) numbers(byName map[string]*int) (map[int]int, error) {
	bySeat := map[int]int{}
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		seat, err := s.need(name)
		if err != nil {
			return nil, err
		}
		if _, twice := bySeat[seat]; twice {
			return nil, refusal.Error{Code: tables.NameTwice, Text: name}
		}
		if byName[name] != nil {
			bySeat[seat] = *byName[name]
		}
	}
	return bySeat, nil
}

// readRow reads a row, and checks it against the seating where it stands.
func (s seats) readRow(raw json.RawMessage, version int, seating scoring.Seating) (scoring.Round, error) {
	var row fileRound
	if err := unmarshal(raw, &row); err != nil {
		return scoring.Round{}, err
	}
	round, err := s.readRound(row, version)
	if err != nil {
		return scoring.Round{}, err
	}
	return round, cmp.Or(seating.Check(round), game.CheckNote(round.Note))
}

func (s seats) readRound(in fileRound, version int) (scoring.Round, error) {
	if err := in.checkFields(); err != nil {
		return scoring.Round{}, err
	}
	bidder, bidderErr := s.find(in.Bidder)
	partner, partnerErr := s.find(in.Partner)
	tricks, tricksErr := s.numbers(in.Tricks)
	points, pointsErr := s.numbers(in.Points)
	if err := cmp.Or(bidderErr, partnerErr, tricksErr, pointsErr); err != nil {
		return scoring.Round{}, err
	}
	round := scoring.Round{
		Kind: in.Kind, Bidder: bidder, Partner: partner, Tricks: tricks,
		Note: tables.Tidy(in.Note), Trump: in.Trump, Called: in.Called, WithPrevious: in.WithPrevious,
	}
	if in.Bid != nil {
		round.Bid = *in.Bid
	}
	if len(in.Points) > 0 {
		for seat := range s {
			round.Points = append(round.Points, points[seat])
		}
	}
	// In the first version everyone plays every round, and a name that is left out has no points.
	if in.Kind == scoring.Paper && version > firstVersion && len(points) < len(s) {
		round.DealtIn = append([]int{}, slices.Sorted(maps.Keys(points))...)
	}
	var err error
	if in.Kind == scoring.Lineup {
		round.Lineup, err = s.readLineup(in)
	}
	return round, err
}

// checkFields refuses a field that the kind has no use for, since ignoring it could hide a wrong kind.
func (r fileRound) checkFields() error {
	if r.Kind == "" {
		return refusal.Error{Code: MissingField, Text: "kind"}
	}
	if !slices.Contains(scoring.Kinds(), r.Kind) {
		return refusal.Error{Code: scoring.UnknownKind, Text: string(r.Kind)}
	}
	isLineup := r.Kind == scoring.Lineup
	for _, field := range []struct {
		name                   string
		given, allowed, needed bool
	}{
		{"bidder", r.Bidder != "", r.Kind.HasBidder(), true},
		{"partner", r.Partner != "", r.Kind.HasPartner(), false},
		{"bid", r.Bid != nil, r.Kind == scoring.Bid, true},
		{"tricks", len(r.Tricks) > 0, r.Kind.HasTricks(), false},
		{"points", len(r.Points) > 0, r.Kind.HasPoints() || isLineup, !isLineup},
		{"trump", r.Trump != "", r.Kind.HasBidder(), false},
		{"called", r.Called != "", r.Kind.HasBidder(), false},
		{"with_previous", r.WithPrevious, r.Kind == scoring.Adjustment, false},
		{"seated", r.Seated != nil, isLineup, true},
		{"replaces", len(r.Replaces) > 0, isLineup, false},
		{"dealer", r.Dealer != "", isLineup, false},
		{"deal", r.Deal != nil, isLineup, false},
	} {
		if field.given && !field.allowed {
			return refusal.Error{Code: StrayField, Text: field.name}
		}
		if !field.given && field.allowed && field.needed {
			return refusal.Error{Code: MissingField, Text: field.name}
		}
	}
	return nil
}

// writeRound encodes a row. In an adjustment, those who were there from the start are listed even with 0 points, and
// later players only if they get some.
func writeRound(r scoring.Round, setup game.Setup) *fileRound {
	names, start := setup.Names(), setup.Start()
	out := fileRound{
		Kind: r.Kind, Trump: r.Trump, Called: r.Called, Note: r.Note, WithPrevious: r.WithPrevious,
		Tricks: map[string]*int{}, Points: map[string]*int{},
	}
	if r.Bidder != scoring.NoSeat {
		out.Bidder = names[r.Bidder]
	}
	if r.Partner != scoring.NoSeat {
		out.Partner = names[r.Partner]
	}
	if r.Kind == scoring.Bid {
		out.Bid = &r.Bid
	}
	for seat, n := range r.Tricks {
		out.Tricks[names[seat]] = &n
	}
	for seat, n := range r.Points {
		if n != 0 || r.Includes(seat) || r.Kind == scoring.Adjustment && start.Has(seat) {
			out.Points[names[seat]] = &n
		}
	}
	if r.Kind == scoring.Lineup {
		out.setLineup(*r.Lineup, names)
	}
	return &out
}

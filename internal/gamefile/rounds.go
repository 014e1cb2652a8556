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

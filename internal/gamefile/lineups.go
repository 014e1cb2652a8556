package gamefile

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"amerikaner/internal/refusal"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
)

func namesAt(seats []int, names []string) []string {
	var picked []string
	for _, seat := range seats {
		picked = append(picked, names[seat])
	}
	return picked
}

func (r *fileRound) setLineup(c scoring.SeatChange, names []string) {
	r.Seated = namesAt(c.Seated, names)
	r.Backdated = c.Backdated
	r.Replaces = map[string]string{}
	for substitute, replaced := range c.Replaces {
		r.Replaces[names[substitute]] = names[replaced]
	}
	if c.Dealer != nil {
		r.Dealer = names[*c.Dealer]
	}
	if c.Deal != (scoring.DealChange{}) {
		r.Deal, _ = json.Marshal(c.Deal) // numbers cannot fail
	}
}

// need is find for a name that must be given.
func (s seats) need(name string) (int, error) {
	seat, err := s.find(name)
	if err == nil && seat == scoring.NoSeat {
		return 0, refusal.Error{Code: UnknownPlayer, Text: name}
	}
	return seat, err
}

func (s seats) needAll(names []string) ([]int, error) {
	found := make([]int, len(names))
	for i, name := range names {
		seat, err := s.need(name)
		if err != nil {
			return nil, err
		}
		found[i] = seat
	}
	return found, nil
}

func (s seats) readLineup(in fileRound) (*scoring.SeatChange, error) {
	seated, seatedErr := s.needAll(in.Seated)
	dealer, dealerErr := s.find(in.Dealer)
	replaces, replacesErr := s.readTakeovers(in.Replaces)
	deal, dealErr := readDeal(in.Deal)
	change := scoring.SeatChange{Seated: seated, Replaces: replaces, Deal: deal, Backdated: in.Backdated}
	if dealer != scoring.NoSeat {
		change.Dealer = &dealer
	}
	return &change, cmp.Or(seatedErr, dealerErr, replacesErr, dealErr)
}

func (s seats) readTakeovers(byName map[string]string) (map[int]int, error) {
	bySeat := map[int]int{}
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		substitute, substituteErr := s.need(name)
		replaced, replacedErr := s.need(byName[name])
		if err := cmp.Or(substituteErr, replacedErr); err != nil {
			return nil, err
		}
		if _, twice := bySeat[substitute]; twice {
			return nil, refusal.Error{Code: tables.NameTwice, Text: name}
		}
		bySeat[substitute] = replaced
	}
	return bySeat, nil
}

// readDeal refuses any other rule, since ignoring it would score the rest of the game wrongly.
func readDeal(raw json.RawMessage) (scoring.DealChange, error) {
	var deal scoring.DealChange
	if raw == nil {
		return deal, nil
	}
	if err := unmarshal(raw, &deal); err != nil {
		return deal, err
	}
	strict := json.NewDecoder(bytes.NewReader(raw))
	strict.DisallowUnknownFields()
	if strict.Decode(&deal) != nil {
		return deal, NotInADeal
	}
	return deal, nil
}

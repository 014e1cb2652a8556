package merge

import (
	"slices"

	"amerikaner/internal/game"
	"amerikaner/internal/limits"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
)

// withDisputesOf takes back the pushes that were waiting for a choice when the phone made its copy, if the server has
// since lost them in a restore.
func (s State) withDisputesOf(c Copy, from Sender) (_ State, err error) {
	shared := c.sharedStart(s.Game.Log)
	for _, push := range c.Disputes {
		isLost := func(entry Entry) bool { return !s.Received.knows(entry) }
		if !slices.ContainsFunc(push.Entries, isLost) {
			continue
		}
		if !c.couldBeEntered(push) {
			return State{}, game.BadPush
		}
		push.Seen = min(push.Seen, shared)
		push.Entries = slices.Clone(push.Entries)
		for i, entry := range push.Entries {
			if _, known := s.Phones[entry.PhoneID]; !known || from.Phone.Guest {
				push.Entries[i].PhoneID = from.Phone.ID
			}
		}
		s, err = s.receive(push, from)
		if err != nil {
			return State{}, err
		}
	}
	return s, nil
}

// knows reports whether an entry has been merged, or waits for a choice.
func (r Received) knows(entry Entry) bool {
	return r.isMerged(entry) || r.Waits(Push{Entries: []Entry{entry}})
}

// couldBeEntered checks a push that comes inside a copy, and so has not been through forms.DecodePush. Each entry must
// have been legal at some point of the game, or after the push's own earlier entries.
func (c Copy) couldBeEntered(push Push) bool {
	if push.Seen < 1 || push.Seen > len(c.Game.Log) || len(push.Entries) > limits.Entries {
		return false
	}
	seatings := c.Game.SeatingsEver()
	own := game.Replay(c.Game.Log[:push.Seen]).SeatingAt(game.Target{})
	for _, entry := range push.Entries {
		switch {
		case !game.IsRandomKey(entry.ID), entry.Setup == nil && entry.Names != nil:
			return false
		case entry.Setup != nil:
			setup := *entry.Setup
			setup.Players = nil
			for _, name := range entry.Names {
				setup.Players = append(setup.Players, tables.Player{Name: name})
			}
			if setup.Check() != nil || len(setup.Players) < own.Players || entry.Round != nil {
				return false
			}
			own.Players = len(setup.Players)
			own.Rules = setup.Rules
		case entry.Round == nil:
		case game.CheckNote(entry.Round.Note) != nil:
			return false
		case own.Check(*entry.Round) == nil:
			own = own.After(*entry.Round)
		case !slices.ContainsFunc(seatings, func(s scoring.Seating) bool { return s.Check(*entry.Round) == nil }):
			return false
		}
	}
	return true
}

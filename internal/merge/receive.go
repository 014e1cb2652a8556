package merge

import (
	"slices"

	"amerikaner/internal/game"
	"amerikaner/internal/limits"
	"amerikaner/scoring"
)

// receive merges a push if that needs no question. Otherwise it leaves the sheet alone, and stores the push to wait
// for a choice. Entries that have come before change nothing. The error is a refusal.
func (s State) receive(push Push, from Sender) (State, error) {
	if push.Seen < 1 || push.Seen > len(s.Game.Log) {
		return State{}, game.BadPush
	}
	s.Received = s.Received.clone()
	push = push.believedTimes(s.Game, from.Now)
	fresh := slices.DeleteFunc(slices.Clone(push.Entries), s.Received.isMerged)
	index := s.Received.disputedWith(push)
	if index >= 0 {
		disputed := s.Received.Disputed[index]
		fresh = slices.DeleteFunc(fresh, disputed.has)
		disputed.Entries = slices.Concat(disputed.Entries, fresh)
		disputed.Next = push.Next // the earlier draft may be among the entries now
		push = disputed
	}
	if len(fresh) == 0 {
		return s, nil
	}
	if len(push.Entries) > limits.Entries {
		return State{}, game.PushTooLarge
	}
	if s.Received.size()+len(fresh) > limits.Revisions {
		return State{}, game.TooManyChanges
	}
	push.Arrived = len(s.Game.Log)
	c := s.Compare(push)
	if !c.allowsEntries(from) {
		return State{}, game.GuestTooLate
	}
	if merged, silent := c.mergeUnasked(from); silent {
		return merged.afterChange(from), nil
	}
	if index >= 0 {
		s.Received.Disputed[index] = push
	} else {
		s.Received.Disputed = append(s.Received.Disputed, push)
	}
	if slices.ContainsFunc(fresh, s.hasOpenBid) {
		s.Game = s.Game.WithBid(nil)
	}
	return s, nil
}

// hasOpenBid reports whether an entry is the round for the bid that the table is being shown. That bid has then been played.
func (s State) hasOpenBid(entry Entry) bool {
	bid := s.Game.OpenBid
	round := entry.Round
	if bid == nil || round == nil {
		return false
	}
	if round.Kind == scoring.Paper {
		return Draft{Round: *bid}.isPartOf(*round, s.Game.RulesAt(s.Game.NextKey()))
	}
	return bid.Bidder == round.Bidder && sameContract(*bid, *round)
}

// mergeUnasked combines the two sheets, unless someone must choose.
func (c *Comparison) mergeUnasked(by Sender) (merged State, silent bool) {
	if c.sidesConflict() {
		return State{}, false
	}
	combined := c.combined()
	if c.needsApproval(combined) {
		return State{}, false
	}
	return c.settle(c.carryOut(combined.Choice, by), nobody), true
}

// Dispute is the comparison that the table is asked about now. If several pushes wait, it is for the oldest.
func (s State) Dispute() (c *Comparison, found bool) {
	if len(s.Received.Disputed) == 0 {
		return nil, false
	}
	return s.Compare(s.Received.Disputed[0]), true
}

// Answer is a choice about a disputed push. Push is the push's ID, and Hash that of the comparison that the player saw.
type Answer struct {
	Push, Hash string
	Choice     Choice
}

func (a Answer) applyTo(s State, from Sender) (Result, error) {
	s, err := s.decide(a, from)
	return Result{State: s}, err
}

// decide carries out a choice. The same choice again changes nothing. It is game.ErrConflict if another has been made,
// or if there is now something else to choose between.
func (s State) decide(answer Answer, by Sender) (State, error) {
	index := s.Received.unsentIndex(answer.Push)
	if index < 0 {
		if s.Received.Decisions[answer.Push].Choice != answer.Choice.String() {
			return State{}, game.ErrConflict
		}
		return s, nil
	}
	c := s.Compare(s.Received.Disputed[index])
	if !c.MayChoose(by) || answer.Choice.TwoGames && !s.Game.TakesCorrections(by.Phone.Guest, by.Now) {
		return State{}, game.GuestTooLate
	}
	if answer.Hash != c.Hash() {
		return State{}, game.ErrConflict
	}
	out := c.carryOut(answer.Choice, by)
	if answer.Choice.TwoGames {
		s = c.splitOff(out, by)
	} else {
		s = c.settle(out, by.Phone.ID)
	}
	s.Received.record(c.Push, answer.Choice.String())
	return s.mergeDisputed(by), nil
}

// Fix replaces a row of a disputed push, such as one that the rules no longer allow. The entry's Row is that row's Key.
// It is game.ErrConflict if the row has been decided or fixed meanwhile.
type Fix struct{ Entry }

func (f Fix) applyTo(s State, from Sender) (Result, error) {
	s, err := s.fix(f.Entry, from)
	return Result{State: s}, err
}

func (s State) fix(entry Entry, by Sender) (State, error) {
	for _, push := range s.Received.Disputed {
		if push.has(entry) {
			return s, nil
		}
		c := s.Compare(push)
		for _, row := range c.phoneAdds() {
			if row.Key != entry.Row {
				continue
			}
			if !c.MayChoose(by) {
				return State{}, game.GuestTooLate
			}
			entry.Row = row.entry.rowKey()
			entry.At = row.entry.At
			entry.Round = c.seats.reversed().moved(entry.Round)
			push.Entries = append(slices.Clone(push.Entries), entry)
			return s.receive(push, by)
		}
	}
	if s.Received.isMerged(entry) {
		return s, nil
	}
	return State{}, game.ErrConflict
}

// afterChange merges the disputed pushes that no longer need a choice, as when someone has corrected the sheet by hand.
// It does nothing after an undo: whoever taps Undo expects a row to go away, and not other rows to appear.
func (s State) afterChange(by Sender) State {
	if s.Offline || s.Game.Log[len(s.Game.Log)-1].Removal() {
		return s
	}
	return s.mergeDisputed(by)
}

// mergeDisputed merges the pushes that no longer need anyone to choose.
func (s State) mergeDisputed(by Sender) State {
	for _, push := range s.Received.Disputed {
		if merged, silent := s.Compare(push).mergeUnasked(by); silent {
			s = merged
			s.Received.record(push, "")
		}
	}
	return s
}

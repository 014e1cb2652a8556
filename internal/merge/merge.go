package merge

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"amerikaner/internal/game"
	"amerikaner/internal/limits"
	"amerikaner/scoring"
)

// Receive takes a push. What can be merged with no question is, and otherwise the push waits for a choice while the
// sheet stands. Entries that have come before change nothing. The error is ErrForbidden or a refusal.
func (s State) Receive(push Push, from Sender) (State, error) {
	if push.Seen < 1 || push.Seen > len(s.Game.Log) {
		return State{}, game.Refusal{Cause: game.BadPush}
	}
	s.Ledger = s.Ledger.clone()
	push = push.believedTimes(s.Game, from.Now)
	fresh := slices.DeleteFunc(slices.Clone(push.Entries), s.Ledger.isMerged)
	place := s.Ledger.waitingWith(push)
	if place >= 0 {
		push = s.Ledger.Waiting[place]
		fresh = slices.DeleteFunc(fresh, push.has)
		push.Entries = slices.Concat(push.Entries, fresh)
	}
	if len(fresh) == 0 {
		return s, nil
	}
	if s.Ledger.size()+len(fresh) > limits.Revisions || len(push.Entries) > limits.Entries {
		return State{}, game.Refusal{Cause: game.TooManyChanges}
	}
	push.Arrived = len(s.Game.Log)
	c := s.Compare(push)
	if !c.allowsEntries(from) {
		return State{}, ErrForbidden
	}
	if likeliest := c.Likeliest(); !c.needsPerson(likeliest) {
		return c.settle(c.carryOut(likeliest.Choice, from), 0), nil
	}
	if place >= 0 {
		s.Ledger.Waiting[place] = push
	} else {
		s.Ledger.Waiting = append(s.Ledger.Waiting, push)
	}
	return s, nil
}

// Waiting is the comparison that the table is asked about: that of the oldest push that waits.
func (s State) Waiting() (c *Comparison, found bool) {
	if len(s.Ledger.Waiting) == 0 {
		return nil, false
	}
	return s.Compare(s.Ledger.Waiting[0]), true
}

// Answer is a choice about a push, made on seeing a comparison with some Mark.
type Answer struct {
	Push, Mark string
	Choice     Choice
}

// Decide carries out a choice. The same choice again changes nothing. It is game.ErrConflict if another has been made,
// or if there is now something else to choose between.
func (s State) Decide(answer Answer, by Sender) (State, error) {
	place := s.Ledger.waitingAs(answer.Push)
	if place < 0 {
		if s.Ledger.Decisions[answer.Push].Choice != answer.Choice.String() {
			return State{}, game.ErrConflict
		}
		return s, nil
	}
	c := s.Compare(s.Ledger.Waiting[place])
	if !c.MayChoose(by) || answer.Choice.TwoGames && !s.Game.TakesCorrections(by.Phone.Guest, by.Now) {
		return State{}, ErrForbidden
	}
	if answer.Mark != c.Mark() {
		return State{}, game.ErrConflict
	}
	out := c.carryOut(answer.Choice, by)
	if answer.Choice.TwoGames {
		s = c.splitOff(out, by)
	} else {
		s = c.settle(out, by.Phone.ID)
	}
	decision := Decision{Choice: answer.Choice.String()}
	for _, entry := range c.Push.Entries {
		decision.Rows = append(decision.Rows, s.Ledger.Receipts[entry.ID])
	}
	s.Ledger.Decisions[answer.Push] = decision
	return s.mergeWaiting(by), nil
}

// Mend replaces a row of a waiting push, such as one that the rules no longer allow. The entry's Row is that row's Key.
// It is game.ErrConflict if the row has been decided or mended meanwhile.
func (s State) Mend(entry Entry, by Sender) (State, error) {
	for _, push := range s.Ledger.Waiting {
		if push.has(entry) {
			return s, nil
		}
		c := s.Compare(push)
		for _, row := range c.phoneAdds() {
			if row.Key != entry.Row {
				continue
			}
			if !c.MayChoose(by) {
				return State{}, ErrForbidden
			}
			entry.Row, entry.At = row.entry.rowKey(), row.entry.At
			entry.Round = c.seats.reversed().moved(entry.Round)
			push.Entries = append(slices.Clone(push.Entries), entry)
			return s.Receive(push, by)
		}
	}
	if s.Ledger.isMerged(entry) {
		return s, nil
	}
	return State{}, game.ErrConflict
}

// mergeWaiting merges the pushes that a choice has left nothing to ask about, as when two phones had the same.
func (s State) mergeWaiting(by Sender) State {
	for _, push := range s.Ledger.Waiting {
		c := s.Compare(push)
		if likeliest := c.Likeliest(); !c.needsPerson(likeliest) {
			s = c.settle(c.carryOut(likeliest.Choice, by), 0)
		}
	}
	return s
}

// settle takes an outcome as the game, and writes in the ledger what became of each entry.
func (c *Comparison) settle(out Outcome, chosenBy int64) State {
	s := c.State
	s.Ledger = s.Ledger.clone()
	s.Ledger.Waiting = slices.DeleteFunc(s.Ledger.Waiting, func(waiting Push) bool { return waiting.ID() == c.Push.ID() })
	s.Game = out.Game
	if chosenBy != 0 && len(out.Game.Log) > len(c.Game.Log) {
		s.Game.Binned = false
	}
	lastOfRow := map[string]string{}
	for _, entry := range c.Push.Entries {
		lastOfRow[entry.rowKey()] = entry.ID
	}
	for _, entry := range c.Push.Entries {
		if s.Ledger.isMerged(entry) {
			continue
		}
		last := lastOfRow[entry.rowKey()]
		s.Ledger.Receipts[entry.ID] = out.placed[last]
		round := c.seats.moved(entry.Round)
		if round == nil || isInLog(s.Game, out.placed[last], *round) {
			continue
		}
		left := c.leftOut(entry, *round, len(s.Game.Log))
		if last == entry.ID {
			left.ChosenBy = chosenBy
		}
		s.Ledger.LeftOut = append(s.Ledger.LeftOut, left)
	}
	return s
}

// isInLog reports whether a row has said the same as a round, also under an earlier key.
func isInLog(g game.Game, key string, round scoring.Round) bool {
	return key != "" && slices.ContainsFunc(g.Log, func(rev game.Revision) bool {
		return rev.Kind().HasRound() && game.SameButForCards(*rev.Round, round) && g.KeyOfHand(rev.Key) == key
	})
}

func (c *Comparison) leftOut(entry Entry, round scoring.Round, logLength int) LeftOut {
	left := LeftOut{Round: round, PhoneID: entry.PhoneID, At: entry.At, LogLength: logLength}
	if len(c.Players) > len(c.Game.Players) {
		left.Names = c.Names()
	}
	return left
}

// splitOff leaves the game as it is, and makes a second game of an outcome.
func (c *Comparison) splitOff(out Outcome, by Sender) State {
	s := c.settle(Outcome{Game: c.Game}, by.Phone.ID)
	setup := out.Game.Setup
	setup.Stop = c.setups.phone.Stop
	second := game.Start(SecondGameID(c.Game, c.Push.ID()), setup, by.Phone, c.Game.StartedAt())
	for _, row := range out.Game.Rows {
		second = second.With(game.Revision{Key: second.NextKey(), Number: 1, Round: row.Round, At: row.At, Phone: row.Phone})
	}
	s.Second = &second
	return s
}

// SecondGameID is the ID of the game that a choice about a push splits off.
func SecondGameID(g game.Game, push string) string {
	sum := sha256.Sum256([]byte(g.ID + " " + push))
	return hex.EncodeToString(sum[:8])
}

package game

import (
	"cmp"
	"slices"

	"amerikaner/scoring"
)

// furthestReentry is how many rows back a new round looks for one that was undone. Nobody undoes more than that
// in a row, and with no bound, a long log of undos would take quadratic time to replay.
const furthestReentry = 20

// slot is a row's place on the sheet, and its newest revision. It stays when the row is removed.
type slot struct {
	Revision
	// hand is the key under which this deal of the cards, or this adjustment, was first entered. That is the
	// row's own, unless it was entered anew after an undo.
	hand string
	// kind stays when the row is removed.
	kind scoring.Kind
}

func (s *slot) set(rev Revision) {
	s.Revision = rev
	if !rev.Removal() {
		s.kind = rev.Round.Kind
	}
}

func (s slot) reentered() bool { return s.hand != s.Key }

// slotOf is the index of a key's slot, or -1.
func (g Game) slotOf(key string) int {
	for i := range g.slots { // by index, since a slot is large and this runs for every revision
		if g.slots[i].Key == key {
			return i
		}
	}
	return -1
}

func (g *Game) addSlot(rev Revision) {
	index := len(g.slots)
	if rev.Before != "" {
		index = g.slotOf(rev.Before)
	}
	var added slot
	added.set(rev)
	added.hand = cmp.Or(undoneHand(g.slots[max(index-furthestReentry, 0):index], added), rev.Key)
	g.slots = slices.Insert(g.slots, index, added)
}

// undoneHand is the hand that a row put after some slots enters anew, or empty if there is none.
// Where several were undone, they are entered again from the first.
func undoneHand(before []slot, added slot) string {
	var undone string
	var enteredAgain []string
	for _, s := range slices.Backward(before) {
		switch {
		case s.reentered() && !s.Removal():
			enteredAgain = append(enteredAgain, s.hand)
		case !s.Removal():
			if s.kind.IsRound() || added.canReplace(s) {
				return undone // play went on from here, so nothing further back is being entered anew
			}
		case added.canReplace(s) && !slices.Contains(enteredAgain, s.hand):
			undone = s.hand
		case !added.kind.IsRound() && s.kind.IsRound() && slices.Contains(enteredAgain, s.hand):
			return undone // a row further back came before this round was first played
		}
	}
	return undone
}

// canReplace is true of two rounds, of two adjustments and of two line-ups.
func (s slot) canReplace(other slot) bool {
	if s.kind == scoring.Adjustment || s.kind == scoring.Lineup {
		return other.kind == s.kind
	}
	return s.kind.IsRound() && other.kind.IsRound()
}

// StandIn is the row that has been entered in place of a removed one. To bring the removed one back
// beside it would count one hand twice.
func (g Game) StandIn(key string) (Revision, bool) {
	index := g.slotOf(key)
	if index < 0 || !g.slots[index].Removal() {
		return Revision{}, false
	}
	for _, s := range g.slots {
		if s.hand == g.slots[index].hand && !s.Removal() {
			return s.Revision, true
		}
	}
	return Revision{}, false
}

// KeyOfHand is the key under which a row's hand is on the sheet now: its StandIn's, if it has one.
func (g Game) KeyOfHand(key string) string {
	if standIn, found := g.StandIn(key); found {
		return standIn.Key
	}
	return key
}

func (g *Game) listRows() {
	g.Rows = g.appendRows(make([]Revision, 0, len(g.slots)))
}

// appendRows appends the rows that have not been removed.
func (g Game) appendRows(rows []Revision) []Revision {
	for i := range g.slots {
		if rev := &g.slots[i].Revision; rev.Round != nil {
			rows = append(rows, *rev)
		}
	}
	return rows
}

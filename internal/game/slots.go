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
	// hand is the key under which this hand, adjustment or line-up was first entered. It is the row's own key, unless
	// the row was entered anew after an undo.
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

// undoneHand finds the undone row that a new row replaces, given the slots above it. It returns that row's hand, or "".
//
// If rounds 4 and 5 are both undone, the next round to be saved replaces round 4, and the one after it replaces round 5.
func undoneHand(before []slot, added slot) string {
	var undone string
	var enteredAgain []string
	for _, s := range slices.Backward(before) {
		switch {
		case s.reentered() && !s.Removal():
			enteredAgain = append(enteredAgain, s.hand)
		case !s.Removal():
			if s.kind.IsRound() || added.canReplace(s) {
				// If round 2 was removed but round 3 still stands, a new round comes after 3 and does not replace 2.
				return undone
			}
		case added.canReplace(s) && !slices.Contains(enteredAgain, s.hand):
			undone = s.hand
		case !added.kind.IsRound() && s.kind.IsRound() && slices.Contains(enteredAgain, s.hand):
			// Say Kari's penalty after round 3 was removed, and round 4 was then undone and entered anew.
			// A penalty that is added now comes after round 4, so it does not replace the one after round 3.
			return undone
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

// Replacement is the row that has been entered in place of a removed one. Bringing the removed row back as well would
// count one hand twice.
func (g Game) Replacement(key string) (Revision, bool) {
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

// KeyOfHand is the key of a row's Replacement if it has one, and otherwise the row's own key.
func (g Game) KeyOfHand(key string) string {
	if replacement, found := g.Replacement(key); found {
		return replacement.Key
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

package game

import (
	"slices"

	"amerikaner/internal/limits"
	"amerikaner/internal/tables"
)

// HighestPhoneNumber bounds a phone's number in a file. The table's next phone gets a higher one, which must not overflow.
const HighestPhoneNumber = 1_000_000

// FromLog checks a log from a file or a phone, numbers its revisions, and builds its game. The error is BadPush
// for a log that no game can have, or a refusal that names a limit. It is less strict than Append: it allows rows after
// the end of the game, for one.
func FromLog(log []Revision) (Game, error) {
	if len(log) > limits.Revisions {
		return Game{}, TooManyChanges
	}
	if len(log) == 0 || log[0].Kind() != SetupChange {
		return Game{}, BadPush
	}
	numberRevisions(log)
	var g Game
	rows := 0
	for i, rev := range log {
		if !rev.wellFormed() || !rev.plausible() || !g.canFollow(rev) {
			return Game{}, BadPush
		}
		rows += g.rowsAddedBy(rev)
		if rows > limits.Rows {
			return Game{}, TooManyRows
		}
		oldRules := g.Rules
		reseats := g.reseatsLaterRows(rev)
		g.Log = log[:i+1]
		g.apply(rev)
		if g.Rules != oldRules || reseats {
			g.listRows()
			if g.ForScoring().Check() != nil {
				return Game{}, BadPush
			}
		}
	}
	g.listRows()
	return g, nil
}

// Continued is the game with more revisions from outside, which are checked as FromLog does.
func (g Game) Continued(revisions []Revision) (Game, error) {
	whole, err := FromLog(slices.Concat(g.Log, revisions))
	g.Log = whole.Log
	g.Setup = whole.Setup
	g.SetupNumber = whole.SetupNumber
	g.Rows = whole.Rows
	g.slots = whole.slots
	g.roundKeys = whole.roundKeys
	return g, err
}

func numberRevisions(log []Revision) {
	counts := map[string]int{}
	for i, rev := range log {
		counts[rev.Key]++
		rev.Number = counts[rev.Key]
		log[i] = rev.withoutStrayPlace()
	}
}

// plausible checks the fields that a file supplies and a form does not: the time, the phone, and which version is restored.
func (r Revision) plausible() bool {
	restoresEarlier := r.Restores >= 0 && r.Restores < r.Number
	possiblePhone := r.Phone.Number >= 0 && r.Phone.Number <= HighestPhoneNumber && tables.CheckLabel(r.Phone.Name) == nil
	return InPlayableYear(r.At) && restoresEarlier && possiblePhone
}

func (g Game) canFollow(rev Revision) bool {
	switch rev.Kind() {
	case SetupChange:
		return g.checkSetup(*rev.Setup) == nil
	case Removal:
		return !g.isRemoved(rev.Key)
	}
	return g.hasPlaceFor(rev) && checkRound(*rev.Round, g.seatingOf(rev)) == nil
}

// rowsAddedBy is how a revision changes the number of rows on the sheet: by 1, 0 or −1.
func (g Game) rowsAddedBy(rev Revision) int {
	switch kind := rev.Kind(); {
	case kind == Removal:
		return -1
	case kind.AddsRow(), kind == Correction && g.isRemoved(rev.Key):
		return 1
	}
	return 0
}

// isRemoved reports whether a row is off the sheet. Its key must be in the log.
func (g Game) isRemoved(key string) bool { return g.slots[g.slotOf(key)].Removal() }

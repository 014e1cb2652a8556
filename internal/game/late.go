package game

import (
	"slices"

	"amerikaner/scoring"
)

// AtTheStart is used in place of a line-up's key for the seating that the game began with.
const AtTheStart = "start"

// LineupInForce is the key of the last line-up on the sheet, or AtTheStart.
func (g Game) LineupInForce() string {
	for _, row := range slices.Backward(g.Rows) {
		if row.isLineup() {
			return row.Key
		}
	}
	return AtTheStart
}

// LineupBefore is the key of the last line-up above a row, or AtTheStart.
func (g Game) LineupBefore(key string) string {
	g.Rows = g.Rows[:max(g.Position(key)-1, 0)]
	return g.LineupInForce()
}

// LineupAfter is the key of the next line-up below the one with the key under, which may be AtTheStart.
// It passes over a backdated one, since that cannot have come in the middle of the round that is being played.
func (g Game) LineupAfter(under string) (key string, found bool) {
	return g.lineupAfter(under, Target{})
}

// lineupAfter is LineupAfter, but looks only at the rows above a target.
func (g Game) lineupAfter(under string, target Target) (key string, found bool) {
	from := g.slotOf(under) + 1
	if from == 0 && under != AtTheStart {
		return "", false
	}
	for _, s := range g.slots[from:] {
		if s.Key == target.Key {
			break
		}
		if s.isLineup() && !s.IsBackdated() {
			return s.Key, true
		}
	}
	return "", false
}

// LateRound reports whether a round may belong above a line-up that was saved while the round was being filled in.
// Under is the line-up that the round's form was shown with.
//
// Ola fills in a round for four. Meanwhile Anne saves that Eva joins, so that five play with ten cards each. Ola's
// round would now be refused, or scored by the wrong deal, but it fits above Anne's line-up. LateRound returns that
// place, and Ola is asked whether the round belongs there.
func (g Game) LateRound(rev Revision, under string) (target Target, late bool) {
	if rev.Kind() != NextRound || !rev.Round.Kind.IsRound() || g.isRepeat(rev, g.Versions(rev.Key)) {
		return Target{}, false
	}
	lineup, overtaken := g.lineupAfter(under, rev.Target())
	if !overtaken {
		return Target{}, false
	}
	then, now := g.SeatingAt(Target{Before: lineup}), g.SeatingAt(rev.Target())
	scoresAlike := now.Check(*rev.Round) == nil && now.Rules.Tricks == then.Rules.Tricks
	if scoresAlike || then.Check(*rev.Round) != nil {
		return Target{}, false
	}
	return g.LateTarget(rev.Key, under)
}

// LateTarget is the place for a late round: in front of the line-up that came after under. The round keeps its key
// unless a later round has used it, so that two phones cannot both add the same round.
func (g Game) LateTarget(key, under string) (target Target, found bool) {
	lineup, found := g.LineupAfter(under)
	if !found {
		return Target{}, false
	}
	target = Target{Key: key, Number: 1, Before: lineup}
	savedInFront := isRoundKey(key) && g.slotOf(key) >= 0 && g.slotOf(key) < g.slotOf(lineup)
	if isNext := key == g.NextKey() && g.isLineupWithNoRounds(lineup); !isNext && !savedInFront {
		target.Key = NewRowKey()
	}
	return target, true
}

// isLineupWithNoRounds reports whether a key is a line-up's, with no round below it.
func (g Game) isLineupWithNoRounds(key string) bool {
	index := g.slotOf(key)
	return index >= 0 && g.slots[index].isLineup() &&
		!slices.ContainsFunc(g.slots[index:], func(s slot) bool { return s.kind.IsRound() && !s.Removal() })
}

// Interrupted is an open bid whose round cannot be finished, because a line-up has changed the players, the cards or the dealer.
type Interrupted struct {
	// Bid also says who was dealt in.
	Bid scoring.Round
	// Under is the key of the line-up that was in force when the bid was made.
	Under string
}

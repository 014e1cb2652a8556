package game

import (
	"slices"

	"amerikaner/scoring"
)

// AtTheStart stands for a line-up's key on a sheet that has none.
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

// LineupBefore is the one that was in force until another came, or AtTheStart.
func (g Game) LineupBefore(key string) string {
	g.Rows = g.Rows[:max(g.Position(key)-1, 0)]
	return g.LineupInForce()
}

// LineupAfter is the key of the line-up that ended another's time.
func (g Game) LineupAfter(under string) (key string, found bool) {
	return g.lineupAfter(under, Target{})
}

// lineupAfter is the key of the line-up that ended another's time, if it stands above a target.
func (g Game) lineupAfter(under string, target Target) (key string, found bool) {
	from := g.slotOf(under) + 1
	if from == 0 && under != AtTheStart {
		return "", false
	}
	for _, s := range g.slots[from:] {
		if s.Key == target.Key {
			break
		}
		if s.isLineup() {
			return s.Key, true
		}
	}
	return "", false
}

// LateRound is for a next round that was filled in under some line-up, and so may have been played before another
// was saved. If it fits in front of that one, and would be refused or scored by another deal where it is headed,
// LateRound returns its LateTarget. The player must then say where it belongs.
func (g Game) LateRound(rev Revision, under string) (target Target, late bool) {
	if rev.Kind() != NextRound || !rev.Round.Kind.HasTricks() || isRepeat(rev, g.Versions(rev.Key)) {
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

// LateTarget is where a round goes that was begun under some line-up, with some key: in front of the line-up after it.
// It keeps its key if no later round has taken that or passed it, so that two phones cannot both add the round.
func (g Game) LateTarget(key, under string) (target Target, found bool) {
	lineup, found := g.LineupAfter(under)
	if !found {
		return Target{}, false
	}
	target = Target{Key: key, Number: 1, Before: lineup}
	savedInFront := IsRoundKey(key) && g.slotOf(key) >= 0 && g.slotOf(key) < g.slotOf(lineup)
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

// Interrupted is a bid whose round cannot be finished under a line-up that was saved while it was being played.
type Interrupted struct {
	// Bid has who was dealt in.
	Bid scoring.Round
	// Under is the line-up that it was made under.
	Under string
}

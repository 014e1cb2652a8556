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
// LateRound returns that line-up's key. The player must then say where it belongs.
func (g Game) LateRound(rev Revision, under string) (lineup string, late bool) {
	if rev.Kind() != NextRound || !rev.Round.Kind.HasTricks() || isRepeat(rev, g.Versions(rev.Key)) {
		return "", false
	}
	lineup, overtaken := g.lineupAfter(under, rev.Target())
	if !overtaken {
		return "", false
	}
	then, now := g.SeatingAt(Target{Before: lineup}), g.SeatingAt(rev.Target())
	scoresAlike := now.Check(*rev.Round) == nil && now.Rules.Tricks == then.Rules.Tricks
	return lineup, then.Check(*rev.Round) == nil && !scoresAlike
}

// Interrupted is a bid whose round cannot be finished under a line-up that was saved while it was being played.
type Interrupted struct {
	// Bid has who was dealt in.
	Bid scoring.Round
	// Lineup is the key of the line-up that the round goes in front of.
	Lineup string
}

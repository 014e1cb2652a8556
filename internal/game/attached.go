package game

import (
	"slices"

	"amerikaner/scoring"
)

// attachToEnd makes an adjustment that is entered after the game has ended a part of the last round. The end is then
// judged after both, and the adjustment cannot make the game end a round earlier. This is done here and not by the
// form, since the game may have ended while the form was open.
func (g Game) attachToEnd(rev Revision) Revision {
	if !rev.Kind().HasRound() || rev.Round.Kind != scoring.Adjustment || rev.IsRestore() {
		return rev
	}
	if versions := g.Versions(rev.Key); len(versions) > 0 {
		return rev.attachedLike(versions[0])
	}
	s := g.Score()
	placedEarlier := rev.Before != "" && g.Position(rev.Before) < s.Sheet.EndingRow()
	if rev.Kind() != Insertion || s.Sheet.Position == 0 || placedEarlier {
		return rev
	}
	return rev.attached(s.NewAdjustment(rev.Key).Before)
}

// attachedLike attaches a correction, or a form that is sent again, to the same round as the row's first version.
func (r Revision) attachedLike(first Revision) Revision {
	if first.Kind().HasRound() && first.Round.WithPrevious {
		return r.attached(first.Before)
	}
	return r
}

func (r Revision) attached(before string) Revision {
	round := *r.Round
	round.WithPrevious = true
	r.Round = &round
	r.Before = before
	return r
}

// checkRemoval refuses to remove a round that has adjustments attached. They would pass to the round before, and could
// end the game there.
func (g Game) checkRemoval(key string) error {
	position := g.Position(key)
	if position == 0 || position == len(g.Rows) {
		return nil
	}
	row, next := g.Rows[position-1], g.Rows[position]
	if next.Round.WithPrevious && !row.Round.WithPrevious {
		return HasAdjustment
	}
	return nil
}

// hasLostItsRound reports whether a revision would bring back an adjustment without the row that it belonged to.
func (g Game) hasLostItsRound(rev Revision) bool {
	if rev.Kind() != Correction || !rev.Round.WithPrevious || g.Position(rev.Key) > 0 {
		return false
	}
	entered := slices.IndexFunc(g.Log, func(entry Revision) bool { return entry.Key == rev.Key })
	then := Replay(g.Log[:entered+1]).Score()
	round := then.Rows[then.Sheet.MainRow(then.Position(rev.Key))-1]
	return round.Key != rev.Key && g.Position(round.Key) == 0
}

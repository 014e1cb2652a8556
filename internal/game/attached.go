package game

import (
	"slices"

	"amerikaner/scoring"
)

// attachToEnd makes an adjustment that comes after the end a part of the last round, so that it cannot strike
// that round out. It is done here and not by the form, since the game may have ended while that was open.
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

// attachedLike makes a correction, or a form that is sent again, belong where its row's first version does.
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

// checkRemoval refuses to take a row from under its adjustments. They would pass to the round before, and could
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

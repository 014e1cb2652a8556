package game

import "amerikaner/scoring"

// NextRound is the target of the next round to be played.
func (g Game) NextRound() Target { return Target{Key: g.NextKey(), Number: 1} }

// NewRow is the target of a row to be inserted, under a key from NewRowKey.
// It goes last, or in a finished game before the row that ended it.
func (s Scored) NewRow(key string) Target {
	target := Target{Key: key, Number: 1}
	if end := s.Sheet.EndingRow(); end > 0 {
		target.Before = s.Rows[end-1].Key
	}
	return target
}

// NewAdjustment is NewRow for an adjustment, which goes after the last row that counts.
func (s Scored) NewAdjustment(key string) Target {
	target := Target{Key: key, Number: 1}
	if end := s.Sheet.Position; end > 0 && end < len(s.Rows) {
		target.Before = s.Rows[end].Key
	}
	return target
}

// KeepBoth is where a new row can go when another phone's row has taken its target, and both are to count. It uses
// spareKey if the row must be inserted.
func (s Scored) KeepBoth(taken Target, spareKey string) Target {
	if taken.Kind() == NextRound && taken.Before == "" && !s.Sheet.Over() {
		return s.NextRound()
	}
	target := s.NewRow(spareKey)
	if taken.Before != "" {
		target.Before = taken.Before
	}
	return target
}

// PlaceFor is the target for a new row in front of the row with the key before, or last if that is empty. A round that
// is the last one played gets the key that every phone expects. Any other row gets spareKey.
func (e *Editor) PlaceFor(round scoring.Round, spareKey, before string) Target {
	played := round.Kind.IsRound() || round.Kind == scoring.Redeal
	isLast := before == "" || e.isLineupWithNoRounds(before)
	if played && isLast && !e.scored().End().Over() {
		return Target{Key: e.NextKey(), Number: 1, Before: before}
	}
	return Target{Key: spareKey, Number: 1, Before: before}
}

// DealerBefore is who would deal a round that is inserted in front of a row. If that row is not on the sheet, it is
// who deals next.
func (s Scored) DealerBefore(key string) int {
	position := s.Position(key)
	switch position {
	case 0:
		return s.Sheet.Dealer
	case 1:
		return s.FirstDealer
	}
	above := s.Sheet.Lines[position-2]
	if above.Round.Kind.IsRound() {
		return above.Seating().LeftOf(above.Dealer)
	}
	return above.Dealer
}

// checkPlace checks where a new row goes. Below the row that ended a game, only adjustments attached to it are allowed.
func (e *Editor) checkPlace(rev Revision) error {
	if !e.hasPlaceFor(rev) {
		return ErrConflict
	}
	tally := e.scored()
	reachesBack := rev.IsBackdated() && e.slotOf(rev.Before) >= 0
	playsOn := rev.Kind() == NextRound || rev.isLineup() && !reachesBack
	if tally.End().Over() && playsOn {
		return scoring.GameOver
	}
	end := tally.EndingRow()
	if end > 0 && !rev.Round.WithPrevious && e.goesBelow(rev, e.Rows[end-1]) {
		return scoring.GameOver
	}
	return e.checkRemoval(rev.Key) // a line-up that is moved leaves its place
}

// goesBelow reports whether a new row would stand below one that is on the sheet.
func (g Game) goesBelow(added, row Revision) bool {
	return added.Before == "" || g.slotOf(added.Before) > g.slotOf(row.Key)
}

func (g Game) hasPlaceFor(rev Revision) bool {
	if rev.Moves() {
		return g.slotOf(rev.Key) >= 0 && g.placeOf(rev.Before) >= 0
	}
	if rev.Kind() == NextRound {
		return rev.Key == g.NextKey() && (rev.Before == "" || g.isLineupWithNoRounds(rev.Before))
	}
	return rev.Before == "" || g.slotOf(rev.Before) >= 0
}

// withoutStrayPlace drops Before from a revision that neither adds its row nor moves it.
func (r Revision) withoutStrayPlace() Revision {
	if !r.Kind().AddsRow() && !r.Moves() {
		r.Before = ""
	}
	return r
}

package game

import "amerikaner/scoring"

// NextRound is the revision that saves a round as the next one played.
func (g Game) NextRound(round *scoring.Round) Revision {
	return Revision{Key: g.NextKey(), Number: 1, Round: round}
}

// NewRow is the revision that inserts a row. It goes last, or in a finished game before the row that ended it.
func (s Scored) NewRow(round *scoring.Round) Revision {
	rev := Revision{Key: NewRowKey(), Number: 1, Round: round}
	if end := s.Sheet.Position; end > 0 {
		rev.Before = s.Rows[end-1].Key
	}
	return rev
}

// KeepBoth is the revision that saves a new row as one of its own, after another phone's row has taken its key.
func (s Scored) KeepBoth(mine Revision) Revision {
	if mine.Kind() == NextRound && !s.Sheet.Over() {
		return s.NextRound(mine.Round)
	}
	rev := s.NewRow(mine.Round)
	if mine.Before != "" {
		rev.Before = mine.Before
	}
	return rev
}

// DealerBefore is who dealt a round that is inserted in front of a row, or last if that row is not on the sheet.
func (s Scored) DealerBefore(key string) int {
	if line := s.Line(key); line != nil {
		return line.Dealer
	}
	return s.Sheet.Dealer
}

// checkPlace checks where a new row goes. A finished game takes rows only before the one that ended it.
func (g Game) checkPlace(rev Revision) error {
	if !g.hasPlaceFor(rev) {
		return ErrConflict
	}
	end := g.Sheet().End
	if rev.Kind() == NextRound && end.Over() {
		return scoring.Problem{Code: scoring.GameOver}
	}
	if end.Position > 0 && g.With(rev).Position(rev.Key) > end.Position {
		return scoring.Problem{Code: scoring.GameOver}
	}
	return nil
}

func (g Game) hasPlaceFor(rev Revision) bool {
	if rev.Kind() == NextRound {
		return rev.Key == g.NextKey() && rev.Before == ""
	}
	return rev.Before == "" || indexOfKey(g.slots, rev.Before) >= 0
}

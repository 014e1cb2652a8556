package game

import (
	"slices"

	"amerikaner/internal/refusal"
	"amerikaner/scoring"
)

// This file finishes a game that was scored on paper. Its final totals are stored like an old result's: as an adjustment
// with no reason, which makes up the difference from the rows above it.

// AllTotalsZero refuses totals that would leave nothing to have won.
const AllTotalsZero refusal.Code = "all_totals_zero"

// EndsWithTotals reports whether the sheet's last row holds final totals.
func (s Scored) EndsWithTotals() bool {
	if len(s.Rows) == 0 {
		return false
	}
	last := s.Sheet.Lines[len(s.Rows)-1]
	return last.Counted && last.Round.Kind == scoring.Adjustment && last.Round.Note == ""
}

// FinishWith returns the revisions that finish a game with these totals, by seat. Totals that were given before are
// corrected in their own row. There are no revisions if the game has already finished so.
func (s Scored) FinishWith(totals []int) ([]Revision, error) {
	if s.Sheet.Played == 0 && slices.Max(totals) == 0 && slices.Min(totals) == 0 {
		return nil, AllTotalsZero
	}
	sameTotals := slices.Equal(totals, s.Sheet.Totals)
	if sameTotals && s.Sheet.Finished() {
		return nil, nil
	}
	var revisions []Revision
	if !sameTotals {
		revisions = append(revisions, s.rowGiving(totals))
	}
	if s.Stop != scoring.StopFinished {
		setup := s.Setup
		setup.Stop = scoring.StopFinished
		revisions = append(revisions, Revision{Key: SetupKey, Number: s.SetupNumber + 1, Setup: &setup})
	}
	return revisions, nil
}

func (s Scored) rowGiving(totals []int) Revision {
	target := s.NewAdjustment(NewRowKey())
	round := scoring.NewRound(scoring.Adjustment)
	round.Points = make([]int, len(totals))
	if s.EndsWithTotals() {
		last := s.Rows[len(s.Rows)-1]
		target = last.Next()
		copy(round.Points, last.Round.Points)
	}
	for seat, total := range totals {
		round.Points[seat] += total - s.Sheet.Totals[seat]
	}
	return target.With(round)
}

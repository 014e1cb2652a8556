package views

import (
	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/scoring"
)

// formFor is the form that writes a revision of a row.
func formFor(rev game.Revision) Form { return Form{Values: forms.EncodeRow(rev)} }

// RowForm is a form that writes one revision of one row, filled with a round if there is one.
func RowForm(key string, number int, round *scoring.Round) Form {
	return formFor(game.Revision{Key: key, Number: number, Round: round})
}

// CorrectionForm writes the revision that follows a row's newest.
func CorrectionForm(row game.Revision) Form { return RowForm(row.Key, row.Number+1, row.Round) }

// NextRoundForm enters the next round, starting from the open bid.
func NextRoundForm(g game.Game) Form { return formFor(g.NextRound(g.OpenBid)) }

// NewRowForm inserts a row.
func NewRowForm(g game.Game, round *scoring.Round) Form { return formFor(g.Score().NewRow(round)) }

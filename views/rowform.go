package views

import (
	"maps"
	"net/url"

	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/scoring"
)

// formFor is the form that writes a target, filled with a round if there is one.
func formFor(target game.Target, round *scoring.Round) Form {
	values := url.Values{}
	if round != nil {
		values = forms.EncodeRound(*round)
	}
	forms.SetTarget(values, target)
	return Form{Values: values}
}

// CorrectionForm writes the revision that follows a row's newest.
func CorrectionForm(row game.Revision) Form { return formFor(row.Next(), row.Round) }

// NextRoundPlace is the hidden fields of the next round: where it goes, and what had been seen.
func NextRoundPlace(g game.Game) url.Values {
	place := formFor(g.NextRound(), nil).Values
	place.Set(forms.UnderField, g.LineupInForce())
	place.Set(forms.ChangesField, forms.Changes(g))
	return place
}

// NextRoundForm enters the next round, starting from the open bid.
func NextRoundForm(g game.Game) Form {
	f := formFor(g.NextRound(), g.OpenBid)
	maps.Copy(f.Values, NextRoundPlace(g))
	if chosen := g.ChosenDealtIn(); chosen != nil {
		if seating := g.SeatingAt(g.NextRound()); seating.HasSitters() && seating.CanDealIn(chosen) {
			f.Set(forms.DealtField, forms.SeatsValue(seating.InOrder(chosen)))
		}
	}
	return f
}

// interruptedURL leads to the form for a round that was begun under some line-up, and interrupted by the next.
func interruptedURL(id string, begun Form, under string) string {
	return withQuery(GameURL(id, "insert")+"?"+begun.Encode(), forms.UnderField, under)
}

// NewRowForm inserts a row.
func NewRowForm(g game.Game, round *scoring.Round) Form {
	return formFor(g.Score().NewRow(game.NewRowKey()), round)
}

// AdjustmentForm adds a penalty or a bonus.
func AdjustmentForm(g game.Game) Form {
	round := scoring.NewRound(scoring.Adjustment)
	return formFor(g.Score().NewAdjustment(game.NewRowKey()), &round)
}

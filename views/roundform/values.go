package roundform

import (
	"maps"
	"net/url"

	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/scoring"
	"amerikaner/views/ui"
)

// ValuesFor is the form that writes a target, filled with a round if there is one.
func ValuesFor(target game.Target, round *scoring.Round) ui.Form {
	values := url.Values{}
	if round != nil {
		values = forms.EncodeRound(*round)
	}
	forms.SetTarget(values, target)
	return ui.Form{Values: values}
}

// CorrectionValues writes the revision that follows a row's newest.
func CorrectionValues(row game.Revision) ui.Form { return ValuesFor(row.Next(), row.Round) }

// NextRoundPlace is the hidden fields of the next round: where it goes, and what had been seen.
func NextRoundPlace(g game.Game) url.Values {
	place := ValuesFor(g.NextRound(), nil).Values
	place.Set(forms.UnderField, g.LineupInForce())
	place.Set(forms.ChangesField, forms.Changes(g))
	return place
}

// NextRoundValues enters the next round, starting from the open bid.
func NextRoundValues(g game.Game) ui.Form {
	f := ValuesFor(g.NextRound(), g.OpenBid)
	maps.Copy(f.Values, NextRoundPlace(g))
	if chosen := g.ChosenDealtIn(); chosen != nil {
		if seating := g.SeatingAt(g.NextRound()); seating.HasSitters() && seating.CanDealIn(chosen) {
			f.Set(forms.DealtField, forms.SeatsValue(seating.InOrder(chosen)))
		}
	}
	return f
}

// NewRowValues inserts a row.
func NewRowValues(g game.Game, round *scoring.Round) ui.Form {
	return ValuesFor(g.Score().NewRow(game.NewRowKey()), round)
}

// AdjustmentValues adds a penalty or a bonus.
func AdjustmentValues(g game.Game) ui.Form {
	round := scoring.NewRound(scoring.Adjustment)
	return ValuesFor(g.Score().NewAdjustment(game.NewRowKey()), &round)
}

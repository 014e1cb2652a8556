package roundform

import (
	"maps"
	"net/url"

	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/scoring"
	"amerikaner/views/ui"
)

// ValuesFor returns the fields of a form that writes a target. They hold the round too, unless that is nil.
func ValuesFor(target game.Target, round *scoring.Round) ui.Form {
	values := url.Values{}
	if round != nil {
		values = forms.EncodeRound(*round)
	}
	forms.SetTarget(values, target)
	return ui.Form{Values: values}
}

// CorrectionValues returns the fields of the form that corrects a row. A round with only points also gets what those
// tell for certain, so after 9, 9, 2, 1 the tricks are there for someone who goes on to tap the bid.
func CorrectionValues(g game.Game, row game.Revision) ui.Form {
	f := ValuesFor(row.Next(), row.Round)
	for name, value := range fieldsInCommon(g.RulesAt(row.Key).Readings(*row.Round)) {
		if !f.Has(name) {
			f.Values[name] = value
		}
	}
	return f
}

// fieldsInCommon returns the fields that are the same for all the rounds.
func fieldsInCommon(rounds []scoring.Round) url.Values {
	if len(rounds) == 0 {
		return nil
	}
	common := forms.EncodeRound(rounds[0])
	for _, round := range rounds[1:] {
		fields := forms.EncodeRound(round)
		maps.DeleteFunc(common, func(name string, value []string) bool { return fields.Get(name) != value[0] })
	}
	return common
}

// NextRoundHiddenFields says where the next round goes, under which line-up it is filled in, and how long the log was.
// The server can then tell what another phone has saved in the meantime.
func NextRoundHiddenFields(g game.Game) url.Values {
	fields := ValuesFor(g.NextRound(), nil).Values
	fields.Set(forms.UnderField, g.LineupInForce())
	fields.Set(forms.ChangesField, forms.Changes(g))
	return fields
}

// NextRoundValues returns the fields of the form for the next round, with the open bid and the count of tricks.
func NextRoundValues(g game.Game) ui.Form {
	f := ValuesFor(g.NextRound(), g.OpenBid)
	maps.Copy(f.Values, NextRoundHiddenFields(g))
	if g.OpenBid != nil && g.Bid.Alone {
		f.Set(forms.PartnerField, forms.NoPartner)
	}
	if taps := g.OpenTaps(); taps != "" {
		f.Set(forms.TapsField, string(taps))
	}
	if chosen := g.ChosenDealtIn(); chosen != nil {
		if seating := g.SeatingAt(g.NextRound()); seating.HasSitters() && seating.CanDealIn(chosen) {
			f.Set(forms.DealtField, forms.NumberList(seating.InOrder(chosen)))
		}
	}
	return f
}

// NewRowValues returns the fields of the form that inserts a forgotten round.
func NewRowValues(g game.Game, round *scoring.Round) ui.Form {
	return ValuesFor(g.Score().NewRow(game.NewRowKey()), round)
}

// AdjustmentValues returns the fields of the form for a penalty or a bonus.
func AdjustmentValues(g game.Game) ui.Form {
	round := scoring.NewRound(scoring.Adjustment)
	return ValuesFor(g.Score().NewAdjustment(game.NewRowKey()), &round)
}

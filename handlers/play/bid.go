package play

import (
	"github.com/a-h/templ"

	"amerikaner/handlers/web"
	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/merge"
	"amerikaner/scoring"
	views "amerikaner/views/play"
	"amerikaner/views/ui"
)

// postedBid reads the bid for the round that is being played. If no bid is chosen, it says only who is dealt in.
func postedBid(r web.GameRequest) merge.Bid {
	round, err := forms.DecodeContract(r.Form(), r.Game.Rules)
	if err != nil || !round.Kind.HasBidder() {
		round = scoring.Round{}
	}
	round.DealtIn = forms.SeatsIn(r.Form().Get(forms.DealtField))
	return merge.Bid{
		Key:   r.Form().Get(forms.RowField),
		Under: r.Form().Get(forms.UnderField),
		Round: round,
		Alone: r.Form().Get(forms.PartnerField) == forms.NoPartner && round.Kind == scoring.Bid,
		Taps:  game.Taps(r.Form().Get(forms.TapsField)),
	}
}

// saveOpenBid clears the open bid if the form holds none.
func saveOpenBid(r web.GameRequest) error {
	if _, err := r.Write(postedBid(r)); err != nil {
		return r.Refuse(err, r.Game.Names(), func(form ui.Form) templ.Component {
			return screen(r.VisitorRequest, r.Game.Score(), form, views.Afterwards{})
		})
	}
	return r.BackToGame()
}

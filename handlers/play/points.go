package play

import (
	"maps"
	"net/http"

	"amerikaner/handlers/web"
	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/scoring"
	"amerikaner/views/roundform"
	"amerikaner/views/ui"
)

// checkPoints answers in plain text what does not fit in the points that the query holds, if anything.
func checkPoints(r web.GameRequest) error {
	form := r.QueryParams()
	return r.String(http.StatusOK, roundform.Misfit(r.Viewer.Text, form, r.Game.SeatingAt(forms.TargetOf(form))))
}

// panelWithoutScript is what the panel starts with. A script fills it anew from what the phone has stored, so this
// matters only to a browser that has none.
func panelWithoutScript(r web.GameRequest, g game.Scored) ui.Form {
	form := dealtAsAsked(r, roundform.NextRoundValues(r.Game))
	switch {
	case forms.IsPaper(r.QueryParams()): // the player has asked to check the points
		maps.Copy(form.Values, forms.RoundFields(r.QueryParams(), len(g.Players)))
	case wrotePointsLast(g.Game, r.Viewer.PhoneID):
		form.Set(forms.ContractField, string(scoring.Paper))
	case form.Has(forms.TapsField): // a finished count fills in the tricks
		if round, err := forms.DecodeRound(form.Values, g.Sheet.Seating()); err == nil {
			maps.Copy(form.Values, forms.EncodeRound(round))
		}
	}
	return form
}

// wrotePointsLast reports whether the newest row is a round that a phone has written as points.
func wrotePointsLast(g game.Game, phone int64) bool {
	if len(g.Rows) == 0 {
		return false
	}
	last := g.Rows[len(g.Rows)-1]
	return last.Round.Kind == scoring.Paper && last.Phone.ID == phone
}

package explain

import (
	"maps"
	"net/url"

	"amerikaner/handlers/web"
	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	views "amerikaner/views/explain"
	"amerikaner/views/ui"
)

func showWhatIf(r web.GameRequest) error {
	query := r.QueryParams()
	form := ui.Form{Values: forms.EncodeStartingRules(r.Game.Setup)}
	if len(query) == 0 {
		return r.Show(views.WhatIf(r.Viewer, r.Game, nil, form))
	}
	// A link changes only the rules that it names. The whole form replaces them all, since an unticked box is not sent.
	if query.Has(forms.DealField(r.Game.Start().NumberDealtIn())) {
		clear(form.Values)
	}
	maps.Copy(form.Values, query)
	chosen, err := rescore(r.Game, form.Values)
	form.Error = r.Viewer.Refusal(err, r.Game.Names())
	return web.Render(r, web.StatusOf(err), views.WhatIf(r.Viewer, r.Game, chosen, form))
}

// rescore scores a game by the rules in a form.
func rescore(g game.Game, form url.Values) (*views.Rescored, error) {
	rules, err := forms.DecodeStartingRules(form, g.Setup)
	if err != nil {
		return nil, err
	}
	sheet, err := g.ForScoring().Under(rules)
	if err != nil {
		return nil, err
	}
	return &views.Rescored{Rules: rules, Sheet: sheet}, nil
}

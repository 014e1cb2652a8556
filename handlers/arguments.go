package handlers

import (
	"maps"
	"net/url"
	"strconv"

	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/views"
)

func showAccount(r gameRequest) error {
	seat, err := strconv.Atoi(r.Param("seat"))
	if err != nil || !r.game.TakesPart(seat) {
		return game.ErrNotFound
	}
	return r.show(views.Account(r.viewer, r.game, seat))
}

func showWhatIf(r gameRequest) error {
	query := r.QueryParams()
	form := views.Form{Values: forms.EncodeStartingRules(r.game.Setup)}
	if len(query) == 0 {
		return r.show(views.WhatIf(r.viewer, r.game, nil, form))
	}
	// A link changes only the rules that it names. The whole form replaces them all, since an unticked box is not sent.
	if query.Has(forms.DealField(r.game.Start().NumberDealtIn())) {
		clear(form.Values)
	}
	maps.Copy(form.Values, query)
	chosen, err := suppose(r.game, form.Values)
	form.Error = r.viewer.Refusal(err, r.game.Names())
	return render(r, statusOf(err), views.WhatIf(r.viewer, r.game, chosen, form))
}

// suppose scores a game by the rules in a form.
func suppose(g game.Game, form url.Values) (*views.Supposition, error) {
	rules, err := forms.DecodeStartingRules(form, g.Setup)
	if err != nil {
		return nil, err
	}
	sheet, err := g.Play().Under(rules)
	if err != nil {
		return nil, err
	}
	return &views.Supposition{Rules: rules, Sheet: sheet}, nil
}

// showEnd explains the end, or until then, what would bring it about.
func (s *Server) showEnd(r gameRequest) error {
	end := r.game.Sheet().End
	if !end.Over() {
		return r.show(views.Needs(r.viewer, r.game))
	}
	if !end.Finished() {
		return r.show(views.End(r.viewer, r.game, views.Figures{}))
	}
	games, err := s.store.Find(r.ctx(), history.Filter{Table: r.game.TableID})
	if err != nil {
		return err
	}
	players, err := s.store.Players(r.ctx(), r.game.TableID)
	if err != nil {
		return err
	}
	return r.show(views.End(r.viewer, r.game, views.Figures{Games: history.ForStatistics(games), Players: players}))
}

package handlers

import (
	"maps"
	"net/http"
	"strconv"

	"amerikaner/db"
	"amerikaner/views"
)

func showChanges(r gameRequest) error {
	end, err := strconv.Atoi(r.QueryParam("before"))
	if err != nil || end < 1 || end > len(r.game.Log) {
		end = len(r.game.Log)
	}
	return r.show(views.Changes(r.viewer, r.game, end))
}

func showAccount(r gameRequest) error {
	seat, err := strconv.Atoi(r.Param("seat"))
	if err != nil || seat < 0 || seat >= len(r.game.Players) {
		return db.ErrNotFound
	}
	return r.show(views.Account(r.viewer, r.game, seat))
}

func showWhatIf(r gameRequest) error {
	players, query := len(r.game.Players), r.QueryParams()
	form := views.Form{Values: views.RulesValues(r.game.Rules, players)}
	if len(query) == 0 {
		return r.show(views.WhatIf(r.viewer, r.game, nil, form))
	}
	if query.Has(views.DealField(players)) { // a whole form, in which an unticked box is not sent
		clear(form.Values)
	}
	maps.Copy(form.Values, query)
	var chosen views.Supposition
	var err error
	if chosen.Rules, err = parseRules(form.Values, players); err == nil {
		chosen.Sheet, err = r.game.Play().Under(chosen.Rules)
	}
	if err != nil {
		form.Error = r.viewer.Refusal(err, r.game.Names())
		return render(r, http.StatusUnprocessableEntity, views.WhatIf(r.viewer, r.game, nil, form))
	}
	return r.show(views.WhatIf(r.viewer, r.game, &chosen, form))
}

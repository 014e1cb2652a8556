//go:build !js

package handlers

import (
	"net/http"
	"slices"

	"github.com/a-h/templ"

	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/importer"
	"amerikaner/views"
)

// resultPage is the form for a game of which only the final totals are known.
func (s *host) resultPage(r tableRequest) (func(views.Form) templ.Component, error) {
	table, err := s.tableOf(r)
	if err != nil {
		return nil, err
	}
	known, err := s.store.Players(r.ctx(), r.phone.TableID)
	return func(f views.Form) templ.Component { return views.OldResult(r.viewer, table, known, f) }, err
}

func (s *host) newResult(r tableRequest) error {
	page, err := s.resultPage(r)
	if err != nil {
		return err
	}
	return render(r, http.StatusOK, page(views.Form{Values: r.QueryParams()}))
}

// addResult imports the result, so that one that is sent twice is stored once.
func (s *host) addResult(r tableRequest) error {
	page, err := s.resultPage(r)
	if err != nil {
		return err
	}
	setup, totals, err := forms.DecodeResult(r.form(), r.viewer.Now)
	var result game.Game
	if err == nil {
		result, err = s.resultAt(r, setup, totals)
	}
	if err != nil {
		return r.refuse(err, setup.Names(), page)
	}
	added, err := s.importGames(r, history.Collection{Games: []game.Game{result}})
	switch {
	case err != nil:
		return r.refuse(err, setup.Names(), page)
	case len(added) == 0 && r.firstAnswer.location == "":
		return r.refuse(history.ResultIsThere, nil, page)
	}
	return s.leadToImported(r, added)
}

// resultAt makes the game with the table's own spelling of the names. It refuses one that lies in the table's bin.
func (s *host) resultAt(r tableRequest, setup game.Setup, totals []int) (game.Game, error) {
	remembered, err := s.store.Spellings(r.ctx(), r.phone.TableID)
	if err != nil {
		return game.Game{}, err
	}
	result, err := importer.FinalResult(setup, totals, r.viewer.Now)
	if err != nil {
		return result, err
	}
	games := []game.Game{result}
	if games, err = remembered.Fitting(games).Apply(games); err != nil {
		return result, err
	}
	// The table may have it under another ID, as after its totals were corrected.
	counterparts, err := s.store.Counterparts(r.ctx(), r.phone.TableID, games)
	if err != nil {
		return result, err
	}
	if stored := counterparts[0]; stored != nil && stored.Date == result.Date && slices.Equal(stored.Sheet().Totals, totals) {
		games[0].FileID = stored.FileID
	}
	presences, err := s.store.Presences(r.ctx(), r.phone.TableID, games)
	if err == nil && presences[0] == history.InBin {
		err = history.ResultIsInBin
	}
	return games[0], err
}

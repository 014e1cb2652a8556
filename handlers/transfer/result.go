//go:build !js

package transfer

import (
	"net/http"
	"slices"

	"github.com/a-h/templ"

	"amerikaner/handlers/web"
	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/importer"
	views "amerikaner/views/transfer"
	"amerikaner/views/ui"
)

// resultPage is the form for a game of which only the final totals are known.
func (s *server) resultPage(r web.TableRequest) (func(ui.Form) templ.Component, error) {
	table, err := r.Table()
	if err != nil {
		return nil, err
	}
	known, err := s.DB.Players(r.Ctx(), r.Phone.TableID)
	return func(f ui.Form) templ.Component { return views.OldResult(r.Viewer, table, known, f) }, err
}

func (s *server) newResult(r web.TableRequest) error {
	page, err := s.resultPage(r)
	if err != nil {
		return err
	}
	return web.Render(r, http.StatusOK, page(ui.Form{Values: r.QueryParams()}))
}

// addResult stores an old result by way of an import, so that sending it twice stores it once.
func (s *server) addResult(r web.TableRequest) error {
	page, err := s.resultPage(r)
	if err != nil {
		return err
	}
	setup, totals, err := forms.DecodeResult(r.Form(), r.Viewer.Now)
	var result game.Game
	if err == nil {
		result, err = s.resultAt(r, setup, totals)
	}
	if err != nil {
		return r.Refuse(err, setup.Names(), page)
	}
	added, err := s.importGames(r, history.Collection{Games: []game.Game{result}})
	switch {
	case err != nil:
		return r.Refuse(err, setup.Names(), page)
	case len(added) == 0 && r.EarlierRedirect.Location == "":
		return r.Refuse(history.ResultIsThere, nil, page)
	}
	return s.leadToImported(r, added)
}

// resultAt makes the game for an old result, with the names spelt as the table has them. It refuses a result that is in
// the table's bin.
func (s *server) resultAt(r web.TableRequest, setup game.Setup, totals []int) (game.Game, error) {
	remembered, err := s.DB.Spellings(r.Ctx(), r.Phone.TableID)
	if err != nil {
		return game.Game{}, err
	}
	result, err := importer.FinalResult(setup, totals, r.Viewer.Now)
	if err != nil {
		return result, err
	}
	games := []game.Game{result}
	if games, err = remembered.Fitting(games).Apply(games); err != nil {
		return result, err
	}
	// The table may have it under another ID, as after its totals were corrected.
	counterparts, err := s.DB.Counterparts(r.Ctx(), r.Phone.TableID, games)
	if err != nil {
		return result, err
	}
	if stored := counterparts[0]; stored != nil && stored.Date == result.Date && slices.Equal(stored.Sheet().Totals, totals) {
		games[0].FileID = stored.FileID
	}
	presences, err := s.DB.Presences(r.Ctx(), r.Phone.TableID, games)
	if err == nil && presences[0] == history.InBin {
		err = history.ResultIsInBin
	}
	return games[0], err
}

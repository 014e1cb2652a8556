//go:build !js

package history

import (
	"cmp"
	"net/http"

	"github.com/a-h/templ"

	"amerikaner/handlers/web"
	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/paths"
	"amerikaner/scoring/stats"
	views "amerikaner/views/history"
	"amerikaner/views/text"
	"amerikaner/views/ui"
)

func newSeason(r web.TableRequest) error {
	table, err := r.Table()
	if err != nil {
		return err
	}
	form := ui.Form{Values: forms.EncodeTerms(history.Terms{From: history.TonightAt(r.Viewer.Now).Name, Ranking: stats.ByWins})}
	form.Set("id", game.NewID())
	return r.Show(views.NewSeason(r.Viewer, table, form))
}

func (s *server) addSeason(r web.TableRequest) error {
	table, err := r.Table()
	if err != nil {
		return err
	}
	if err := r.CountFirstTable(); err != nil {
		return err
	}
	season := history.Season{FileID: cmp.Or(r.Form().Get("id"), game.NewID())}
	_, season.Terms = forms.DecodeTerms(r.Form(), history.Terms{})
	id, err := s.DB.AddSeason(r.Ctx(), r.Device, r.TableToWriteAt(), season)
	if err != nil {
		return r.RefuseNew(err, r.Viewer.SeasonFormUsed(), func(form ui.Form) templ.Component {
			return views.NewSeason(r.Viewer, table, form)
		})
	}
	return r.Flash(text.SeasonAdded, paths.Season.For(id))
}

func showSeasonSettings(r web.TableRequest, season history.Season) error {
	return r.Show(views.EditSeason(r.Viewer, season, ui.Form{Values: forms.EncodeTerms(season.Terms)}))
}

func (s *server) editSeason(r web.TableRequest, season history.Season) error {
	seen, typed := forms.DecodeTerms(r.Form(), season.Terms)
	refused := s.DB.EditSeason(r.Ctx(), r.Phone.TableID, season.ID, seen, typed)
	if refused == nil {
		return r.Flash(text.SeasonSaved, paths.Season.For(season.ID))
	}
	status := web.StatusOf(refused)
	if status != http.StatusConflict && status != http.StatusUnprocessableEntity {
		return refused
	}
	// The form comes back with both phones' changes.
	season, err := seasonInURL(r)
	if err != nil {
		return err
	}
	edited, _ := season.Edited(seen, typed)
	cause := cmp.Or(r.Viewer.Refusal(refused, nil), r.Viewer.SeasonChanged(season.Terms))
	return web.Render(r, status, views.EditSeason(r.Viewer, season, ui.Form{Values: forms.EncodeTerms(edited), Error: cause}))
}

func askToDeleteSeason(r web.TableRequest, season history.Season) error {
	return r.Show(views.DeleteSeason(r.Viewer, season))
}

func (s *server) deleteSeason(r web.TableRequest) error {
	if err := s.DB.DeleteSeason(r.Ctx(), r.Phone.TableID, r.ID("season")); err != nil {
		return err
	}
	return r.Flash(text.SeasonDeleted, paths.AtTable(paths.Seasons, r.Phone.TableID))
}

// countGame sets whether a game counts in a season. The form says "true" or "false", and is no toggle: if two phones
// both leave a game out, the second must not put it back.
func (s *server) countGame(r web.TableRequest) error {
	id, out := r.Form().Get("game"), r.Form().Get("counts") == "false"
	if err := s.DB.LeaveOut(r.Ctx(), r.Phone.TableID, r.ID("season"), id, out); err != nil {
		return err
	}
	flash := text.GameCounted
	if out {
		flash = text.GameLeftOut
	}
	return r.Flash(flash, paths.SeasonGamesAfter(r.ID("season"), r.Form().Get("after"))+"#game-"+id)
}

//go:build !js

package handlers

import (
	"cmp"
	"errors"
	"net/http"

	"github.com/a-h/templ"

	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/scoring/stats"
	"amerikaner/views"
	"amerikaner/views/text"
)

func (s *host) newSeason(r tableRequest) error {
	table, err := s.tableOf(r)
	if err != nil {
		return err
	}
	form := views.Form{Values: forms.EncodeTerms(history.Terms{From: history.TonightAt(r.viewer.Now).Name, Ranking: stats.ByWins})}
	form.Set("id", game.NewID())
	return r.show(views.NewSeason(r.viewer, table, form))
}

func (s *host) addSeason(r tableRequest) error {
	table, err := s.tableOf(r)
	if err != nil {
		return err
	}
	if err := s.countFirstTable(r); err != nil {
		return err
	}
	season := history.Season{FileID: cmp.Or(r.form().Get("id"), game.NewID())}
	_, season.Terms = forms.DecodeTerms(r.form(), history.Terms{})
	id, err := s.store.AddSeason(r.ctx(), r.device, r.tableToWriteAt(), season)
	if err != nil {
		return r.refuse(err, nil, func(form views.Form) templ.Component {
			if errors.Is(err, game.ErrConflict) {
				form.Error = r.viewer.SeasonFormUsed()
				form.Set("id", game.NewID())
			}
			return views.NewSeason(r.viewer, table, form)
		})
	}
	return r.confirm(text.SeasonAdded, views.SeasonURL(id))
}

func showSeasonSettings(r tableRequest, season history.Season) error {
	return r.show(views.EditSeason(r.viewer, season, views.Form{Values: forms.EncodeTerms(season.Terms)}))
}

func (s *host) editSeason(r tableRequest, season history.Season) error {
	seen, typed := forms.DecodeTerms(r.form(), season.Terms)
	refused := s.store.EditSeason(r.ctx(), r.phone.TableID, season.ID, seen, typed)
	if refused == nil {
		return r.confirm(text.SeasonSaved, views.SeasonURL(season.ID))
	}
	status := statusOf(refused)
	if status != http.StatusConflict && status != http.StatusUnprocessableEntity {
		return refused
	}
	// The form comes back with both phones' changes.
	season, err := s.seasonInURL(r)
	if err != nil {
		return err
	}
	edited, _ := season.Edited(seen, typed)
	cause := cmp.Or(r.viewer.Refusal(refused, nil), r.viewer.SeasonChanged(season.Terms))
	return render(r, status, views.EditSeason(r.viewer, season, views.Form{Values: forms.EncodeTerms(edited), Error: cause}))
}

func askToDeleteSeason(r tableRequest, season history.Season) error {
	return r.show(views.DeleteSeason(r.viewer, season))
}

func (s *host) deleteSeason(r tableRequest) error {
	if err := s.store.DeleteSeason(r.ctx(), r.phone.TableID, r.id("season")); err != nil {
		return err
	}
	return r.confirm(text.SeasonDeleted, views.SeasonsURL(r.phone.TableID))
}

// countGame sets whether a game counts. It is no toggle, so that two phones cannot undo each other.
func (s *host) countGame(r tableRequest) error {
	id, out := r.form().Get("game"), r.form().Get("counts") == "false"
	if err := s.store.LeaveOut(r.ctx(), r.phone.TableID, r.id("season"), id, out); err != nil {
		return err
	}
	deed := text.GameCounted
	if out {
		deed = text.GameLeftOut
	}
	return r.confirm(deed, views.SeasonGamesURL(r.id("season"), r.form().Get("after"))+"#game-"+id)
}

package tournament

import (
	"amerikaner/handlers/web"
	"amerikaner/internal/history"
	"amerikaner/internal/tournament"
	views "amerikaner/views/tournament"
)

func show(r web.TournamentRequest) error {
	return r.Show(views.Page(r.Viewer, r.Tournament, views.DrawForm(r.Tournament)))
}

func showList(r web.TableRequest) error {
	stored, err := r.Store.Tournaments(r.Ctx(), r.Phone.TableID)
	if err != nil {
		return err
	}
	var all []tournament.Played
	for _, t := range stored {
		games, err := r.Store.Find(r.Ctx(), history.Filter{Table: r.Phone.TableID, Tournament: t.ID})
		if err != nil {
			return err
		}
		all = append(all, t.With(r.Phone.TableID, games))
	}
	return r.Show(views.List(r.Viewer, all))
}

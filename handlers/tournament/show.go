package tournament

import (
	"amerikaner/handlers/web"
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
	all, err := r.Overviews(stored)
	if err != nil {
		return err
	}
	return r.Show(views.List(r.Viewer, all))
}

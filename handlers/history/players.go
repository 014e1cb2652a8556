package history

import (
	"amerikaner/handlers/web"
	views "amerikaner/views/history"
)

func showPlayers(r web.TableRequest) error {
	f, err := periodAsked(r)
	if err != nil {
		return err
	}
	return r.Show(views.Players(r.Viewer, f))
}

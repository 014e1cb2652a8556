package play

import (
	"errors"
	"net/http"

	"amerikaner/handlers/web"
	"amerikaner/internal/game"
	views "amerikaner/views/play"
	"amerikaner/views/text"
)

func removeRow(r web.GameRequest) error { return save(r, r.Target().Removal(), "") }

// restore writes an earlier version of a row, or of the setup, as the newest. It asks first about a round
// that has been entered anew.
func restore(r web.GameRequest) error {
	rev, err := r.Game.Restore(r.Target(), r.Number("version"))
	if err != nil {
		return err
	}
	rev.BesideStandIn = r.Form().Get("both") == "true"
	if rev.Kind() == game.SetupChange {
		return save(r, rev, text.SetupRestored)
	}
	return save(r, rev, "")
}

// save answers a form that is a single button, and so has no input to keep. It takes no deed for what the sheet shows.
func save(r web.GameRequest, rev game.Revision, deed text.Flash) error {
	cause := r.SaveRevision(rev)
	if cause == nil {
		return r.FlashInGame(deed)
	}
	if !errors.Is(cause, game.ErrConflict) {
		return r.NotDone(cause)
	}
	current, err := r.Reload()
	if err != nil {
		return err
	}
	if standIn, found := current.StandIn(rev.Key); found && errors.Is(cause, game.ErrEnteredAnew) {
		return web.Render(r, http.StatusConflict, views.EnteredAnew(r.Viewer, current, standIn, rev))
	}
	return web.Render(r, http.StatusConflict, views.Overtaken(r.Viewer, current, rev.Key))
}

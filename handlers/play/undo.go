package play

import (
	"errors"
	"net/http"

	"amerikaner/handlers/web"
	"amerikaner/internal/game"
	views "amerikaner/views/play"
	"amerikaner/views/text"
)

// removeRow is also what Undo does. After a line-up has been moved, Undo names the version to go back to instead.
func removeRow(r web.GameRequest) error {
	if r.Form().Has("version") {
		return restore(r)
	}
	return save(r, postedTarget(r).Removal(), "")
}

// restore brings back an earlier version of a row, or of the setup. If a round was undone and then entered again, it
// first asks whether both should count.
func restore(r web.GameRequest) error {
	rev, err := r.Game.Restore(postedTarget(r), r.Number("version"))
	if err != nil {
		return err
	}
	rev.BesideReplacement = r.Form().Get("both") == "true"
	if rev.Kind() == game.SetupChange {
		return save(r, rev, text.SetupRestored)
	}
	return save(r, rev, "")
}

// save writes a revision for a form that is a single button, and so has no input to show again. Pass no flash message
// if the sheet itself shows the change.
func save(r web.GameRequest, rev game.Revision, flash text.Flash) error {
	cause := saveRevision(r, rev)
	if cause == nil {
		return r.FlashInGame(flash)
	}
	if !errors.Is(cause, game.ErrConflict) {
		return r.NotDone(cause)
	}
	current, err := r.Reload()
	if err != nil {
		return err
	}
	if replacement, found := current.Replacement(rev.Key); found && errors.Is(cause, game.ErrEnteredAnew) {
		return web.Render(r, http.StatusConflict, views.EnteredAnew(r.Viewer, current, replacement, rev))
	}
	return web.Render(r, http.StatusConflict, views.ChangedMeanwhile(r.Viewer, current, rev.Key))
}

package explain

import (
	"slices"
	"strconv"

	"amerikaner/handlers/web"
	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/tables"
	views "amerikaner/views/explain"
	"amerikaner/views/text"
)

func showChanges(r web.GameRequest) error {
	end, err := strconv.Atoi(r.QueryParam("before"))
	if err != nil || end < 1 || end > len(r.Game.Log) {
		end = len(r.Game.Log)
	}
	renames, err := r.Store.Renames(r.Ctx(), r.Game.Score())
	if err != nil {
		return err
	}
	state, err := r.Store.State(r.Ctx(), r.Game)
	if err != nil {
		return err
	}
	beside := views.BesideTheLog{Renames: renames, LeftOut: state.Received.LeftOut, Phones: state.Phones}
	return r.Show(views.ChangeLog(r.Viewer, r.Game, beside, end))
}

func undoRename(r web.GameRequest) error {
	renames, err := r.Store.Renames(r.Ctx(), r.Game.Score())
	if err != nil {
		return err
	}
	i := slices.IndexFunc(renames, func(rename tables.Rename) bool { return rename.ID == forms.ParseID(r.Form().Get("rename")) })
	if i < 0 {
		return game.ErrNotFound
	}
	if err := r.Rename(renames[i].Undo()); err != nil {
		return r.NotDone(err)
	}
	return r.FlashInGame(text.RenameUndone)
}

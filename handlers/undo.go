package handlers

import (
	"errors"
	"net/http"
	"slices"
	"strconv"

	"github.com/a-h/templ"

	"amerikaner/internal/game"
	"amerikaner/internal/tables"
	"amerikaner/views"
	"amerikaner/views/text"
)

func (s *Server) showChanges(r gameRequest) error {
	end, err := strconv.Atoi(r.QueryParam("before"))
	if err != nil || end < 1 || end > len(r.game.Log) {
		end = len(r.game.Log)
	}
	renames, err := s.store.Renames(r.ctx(), r.game.Score())
	if err != nil {
		return err
	}
	state, err := s.store.State(r.ctx(), r.game)
	if err != nil {
		return err
	}
	beside := views.BesideTheLog{Renames: renames, LeftOut: state.Ledger.LeftOut, Phones: state.Phones}
	return r.show(views.ChangeLog(r.viewer, r.game, beside, end))
}

func (s *Server) removeRow(r gameRequest) error { return s.save(r, r.target().Removal(), "") }

// restore writes an earlier version of a row, or of the setup, as the newest. It asks first about a round
// that has been entered anew.
func (s *Server) restore(r gameRequest) error {
	rev, err := r.game.Restore(r.target(), r.number("version"))
	if err != nil {
		return err
	}
	rev.BesideStandIn = r.form().Get("both") == "true"
	if rev.Kind() == game.SetupChange {
		return s.save(r, rev, text.SetupRestored)
	}
	return s.save(r, rev, "")
}

// save answers a form that is a single button, and so has no input to keep. It takes no deed for what the sheet shows.
func (s *Server) save(r gameRequest, rev game.Revision, deed text.Deed) error {
	cause := s.saveRevision(r, rev)
	if cause == nil {
		return r.confirmInGame(deed)
	}
	if !errors.Is(cause, game.ErrConflict) {
		return r.notDone(cause)
	}
	current, err := s.reload(r)
	if err != nil {
		return err
	}
	if standIn, found := current.StandIn(rev.Key); found && errors.Is(cause, game.ErrEnteredAnew) {
		return render(r, http.StatusConflict, views.EnteredAnew(r.viewer, current, standIn, rev))
	}
	return render(r, http.StatusConflict, views.Overtaken(r.viewer, current, rev.Key))
}

func (r gameRequest) notDone(cause error) error {
	return r.refuse(cause, r.game.Names(), func(form views.Form) templ.Component {
		return views.NotDone(r.viewer, r.game, statusOf(cause), form.Error)
	})
}

func (s *Server) undoRename(r gameRequest) error {
	renames, err := s.store.Renames(r.ctx(), r.game.Score())
	if err != nil {
		return err
	}
	i := slices.IndexFunc(renames, func(rename tables.Rename) bool { return rename.ID == idIn(r.form().Get("rename")) })
	if i < 0 {
		return game.ErrNotFound
	}
	if err := s.rename(r.tableRequest, renames[i].Undo()); err != nil {
		return r.notDone(err)
	}
	return r.confirmInGame(text.RenameUndone)
}

package play

import (
	"errors"

	"github.com/a-h/templ"

	"amerikaner/handlers/web"
	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/merge"
	views "amerikaner/views/play"
	"amerikaner/views/ui"
)

func showTotals(r web.GameRequest) error {
	return r.Show(views.FinalTotals(r.Viewer, ui.ViewOf(r.Game), ui.Form{Values: forms.EncodeTotals(r.Game.Score())}))
}

// saveTotals finishes a game with the totals from a paper sheet. It succeeds too if the game has them already, as after
// a double tap, or when two phones copy the same sheet.
func saveTotals(r web.GameRequest) error {
	revisions, cause := postedTotals(r, r.Game)
	if !forms.SawAll(r.Form(), r.Game) {
		cause = game.ErrConflict
	}
	if cause == nil {
		_, cause = r.Write(merge.Form{Revisions: revisions, Seen: len(r.Game.Log)})
	}
	if cause == nil {
		return r.SeeOther(views.AfterTotals(r.Game))
	}
	current, err := r.Reload()
	if err != nil {
		return err
	}
	if missing, err := postedTotals(r, current); err == nil && len(missing) == 0 {
		return r.SeeOther(views.AfterTotals(current))
	}
	return r.Refuse(cause, current.Names(), func(form ui.Form) templ.Component {
		if errors.Is(cause, game.ErrConflict) {
			form.Error = r.Viewer.ChangedBeforeTotals()
		}
		return views.FinalTotals(r.Viewer, ui.ViewOf(current), form)
	})
}

// postedTotals returns the revisions that give a game the form's totals.
func postedTotals(r web.GameRequest, g game.Game) ([]game.Revision, error) {
	scored := g.Score()
	totals, err := forms.DecodeTotals(r.Form(), scored)
	if err != nil {
		return nil, err
	}
	return scored.FinishWith(totals)
}

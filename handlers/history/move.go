//go:build !js

package history

import (
	"slices"

	"github.com/a-h/templ"

	"amerikaner/handlers/web"
	"amerikaner/internal/forms"
	"amerikaner/internal/paths"
	"amerikaner/internal/tables"
	views "amerikaner/views/history"
	"amerikaner/views/text"
	"amerikaner/views/ui"
)

// movePage offers the other tables where the phone is a member.
func movePage(r web.GameRequest) (func(ui.Form) templ.Component, error) {
	choices, err := r.TableChoices(r.Game.ParticipantNames())
	choices = slices.DeleteFunc(choices, func(c ui.TableChoice) bool { return c.Guest || c.ID == r.Game.TableID })
	return func(form ui.Form) templ.Component { return views.MoveGame(r.Viewer, r.Game, choices, form) }, err
}

func askWhereToMove(r web.GameRequest) error {
	page, err := movePage(r)
	if err != nil {
		return err
	}
	return r.Show(page(ui.Form{}))
}

func (s *server) moveGame(r web.GameRequest) error {
	page, err := movePage(r)
	if err != nil {
		return err
	}
	to := r.Form().Get(forms.MoveToField)
	table := max(forms.ParseID(to), 0)
	if to == forms.NewTable {
		table = tables.NewTable
		if err := r.App.Runtime.CountNewTable(r.VisitorRequest); err != nil {
			return err
		}
	}
	moved, err := s.DB.MoveGame(r.Ctx(), r.Device, r.Game, table)
	if err != nil {
		return r.Refuse(err, nil, page)
	}
	s.Hub.Notify(moved.TableID)
	return r.Flash(text.GameMoved, paths.Game.For(moved.ID))
}

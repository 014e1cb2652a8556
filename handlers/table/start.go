//go:build !js

package table

import (
	"github.com/a-h/templ"

	"amerikaner/handlers/web"
	"amerikaner/internal/paths"
	"amerikaner/internal/tables"
	views "amerikaner/views/table"
	"amerikaner/views/text"
	"amerikaner/views/ui"
)

func startPage(r web.VisitorRequest, form ui.Form) templ.Component {
	return views.StartPage(r.Viewer, r.Link(r.Param("secret"), paths.Start.For(r.Param("secret"))), form)
}

// askToStart changes nothing, so that a chat app's preview of the link starts no table.
func askToStart(r web.VisitorRequest) error { return r.Show(startPage(r, ui.Form{})) }

// startTable makes the table at once. The phone is then a member like any other, and the server need not remember who
// has seen the link.
func (s *server) startTable(r web.VisitorRequest) error {
	err := s.CountInvitedTable(r)
	if err == nil {
		err = s.DB.AddTable(r.Ctx(), r.Device, tables.Tidy(r.Form().Get("table")))
	}
	if err != nil {
		return r.Refuse(err, nil, func(form ui.Form) templ.Component { return startPage(r, form) })
	}
	return r.Flash(text.TableAdded, paths.Home)
}

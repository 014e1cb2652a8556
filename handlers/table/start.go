//go:build !js

package table

import (
	"slices"

	"github.com/a-h/templ"

	"amerikaner/handlers/web"
	"amerikaner/internal/paths"
	"amerikaner/internal/tables"
	views "amerikaner/views/table"
	"amerikaner/views/text"
	"amerikaner/views/ui"
)

func startPage(r web.VisitorRequest) (func(ui.Form) templ.Component, error) {
	phones, err := r.Store.PhonesOf(r.Ctx(), r.Device)
	var own tables.Table
	if i := slices.IndexFunc(phones, func(p tables.Phone) bool { return !p.Guest }); i >= 0 {
		own, err = r.Store.Table(r.Ctx(), phones[i].TableID)
	}
	start := r.Link(r.Param("secret"), paths.Start.For(r.Param("secret")))
	return func(form ui.Form) templ.Component { return views.StartPage(r.Viewer, start, own, form) }, err
}

// askToStart changes nothing, so that a chat app's preview of the link starts no table.
func askToStart(r web.VisitorRequest) error {
	page, err := startPage(r)
	if err != nil {
		return err
	}
	return r.Show(page(ui.Form{}))
}

// startTable makes the table at once. The phone is then a member like any other, and the server need not remember who
// has seen the link.
func (s *server) startTable(r web.VisitorRequest) error {
	page, err := startPage(r)
	if err == nil {
		err = s.CountTableByStartLink(r)
	}
	if err == nil {
		err = s.DB.AddTable(r.Ctx(), r.Device, tables.Tidy(r.Form().Get("table")))
	}
	if err != nil {
		return r.Refuse(err, nil, page)
	}
	return r.Flash(text.TableAdded, paths.Home)
}

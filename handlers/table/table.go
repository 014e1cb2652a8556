package table

import (
	"cmp"
	"slices"

	"github.com/a-h/templ"

	"amerikaner/handlers/web"
	"amerikaner/internal/forms"
	"amerikaner/internal/paths"
	"amerikaner/internal/tables"
	views "amerikaner/views/table"
	"amerikaner/views/text"
	"amerikaner/views/ui"
)

func tablePage(r web.TableRequest) (views.TablePage, error) {
	table, err := r.Table()
	if err != nil {
		return views.TablePage{}, err
	}
	phones, err := r.Store.Phones(r.Ctx(), table.ID)
	if err != nil {
		return views.TablePage{}, err
	}
	recovery, err := r.App.Runtime.Recovery(r.Ctx(), table.ID)
	if err != nil {
		return views.TablePage{}, err
	}
	links, err := tablesLinks(r, "")
	return views.TablePage{
		Table: table, Me: r.Phone, Phones: phones, Recovery: recovery, Link: links.Invite, GuestLink: links.Guest, Board: links.Board,
	}, err
}

// goToTable lets a link lead to the table's page without knowing which table that is.
func goToTable(r web.TableRequest) error {
	if r.Phone.TableID == 0 {
		return r.SeeOther(paths.Tables)
	}
	return r.SeeOther(paths.Table.For(r.Phone.TableID))
}

func showTable(r web.TableRequest) error {
	page, err := tablePage(r)
	if err != nil {
		return err
	}
	return r.Show(views.Table(r.Viewer, page))
}

func saveNames(r web.TableRequest) error {
	page, err := tablePage(r)
	if err != nil {
		return err
	}
	tableName := forms.EditOf(r.Form(), "table", 0, page.Name)
	phoneName := forms.EditOf(r.Form(), "phone", 0, r.Phone.Name)
	renames := slices.Concat(tableName.Renames(tables.ATable, page.ID), phoneName.Renames(tables.APhone, r.Phone.ID))
	if err := r.Rename(renames...); err != nil {
		return r.Refuse(err, nil, func(form ui.Form) templ.Component {
			page.Form = form
			return views.Table(r.Viewer, page)
		})
	}
	return r.Flash(text.NamesSaved, paths.Table.For(page.ID))
}

func chooseTable(r web.TableRequest) error {
	if err := r.Store.ChooseTable(r.Ctx(), r.Phone); err != nil {
		return err
	}
	return r.Flash(text.TableChosen, paths.Home)
}

func tablesPage(r web.VisitorRequest) (func(ui.Form) templ.Component, error) {
	phones, err := r.Store.PhonesOf(r.Ctx(), r.Device)
	if err != nil {
		return nil, err
	}
	all := make([]tables.Table, len(phones))
	for i, phone := range phones {
		all[i], err = r.Store.Table(r.Ctx(), phone.TableID)
		if err != nil {
			return nil, err
		}
	}
	if len(phones) > 0 {
		r.Viewer.CurrentTable = phones[0].TableID
	}
	r.Viewer.NeedsStartLink, err = r.App.Runtime.NeedsStartLink(r.Ctx(), r.Device)
	slices.SortFunc(all, func(a, b tables.Table) int { return cmp.Compare(a.ID, b.ID) })
	return func(form ui.Form) templ.Component { return views.Tables(r.Viewer, all, form) }, err
}

func showTables(r web.VisitorRequest) error {
	page, err := tablesPage(r)
	if err != nil {
		return err
	}
	return r.Show(page(ui.Form{}))
}

// tablesLinks returns a table's links. If a game is named, the links for joining lead on to it. A guest gets no
// member's invite. A phone with no signal gets no links at all, since its copy holds no secrets.
func tablesLinks(r web.TableRequest, gameID string) (views.Links, error) {
	secrets, err := r.App.Runtime.Links(r.Ctx(), r.Phone.TableID)
	if err != nil || r.App.OnPhone {
		return views.Links{}, err
	}
	links := views.Links{
		Guest: r.Link(secrets.Guest, paths.Invite(secrets.Guest, gameID)),
		Board: r.Link(secrets.Board, paths.BoardOf(secrets.Board)),
	}
	if !r.FromGuest() {
		links.Invite = r.Link(secrets.Invite, paths.Invite(secrets.Invite, gameID))
	}
	return links, nil
}

package handlers

import (
	"cmp"
	"slices"

	"github.com/a-h/templ"

	"amerikaner/internal/forms"
	"amerikaner/internal/tables"
	"amerikaner/views"
	"amerikaner/views/text"
)

// tableOf is the zero table for a device that has none.
func (s *Server) tableOf(r tableRequest) (tables.Table, error) {
	if r.phone.TableID == 0 {
		return tables.Table{}, nil
	}
	return s.store.Table(r.ctx(), r.phone.TableID)
}

func (s *Server) tablePage(r tableRequest) (views.TablePage, error) {
	table, err := s.tableOf(r)
	if err != nil {
		return views.TablePage{}, err
	}
	phones, err := s.store.Phones(r.ctx(), table.ID)
	if err != nil {
		return views.TablePage{}, err
	}
	links, err := s.place.tablesLinks(r, table, "")
	return views.TablePage{Table: table, Me: r.phone, Phones: phones, Link: links.Invite, GuestLink: links.Guest, Board: links.Board}, err
}

// goToTable lets a link lead to the table's page without knowing which table that is.
func goToTable(r tableRequest) error {
	if r.phone.TableID == 0 {
		return r.seeOther("/tables")
	}
	return r.seeOther(views.TableURL(r.phone.TableID))
}

func (s *Server) showTable(r tableRequest) error {
	page, err := s.tablePage(r)
	if err != nil {
		return err
	}
	return r.show(views.Table(r.viewer, page))
}

func (s *Server) saveNames(r tableRequest) error {
	page, err := s.tablePage(r)
	if err != nil {
		return err
	}
	tableName := forms.EditOf(r.form(), "table", 0, page.Name)
	phoneName := forms.EditOf(r.form(), "phone", 0, r.phone.Name)
	renames := slices.Concat(tableName.Renames(tables.ATable, page.ID), phoneName.Renames(tables.APhone, r.phone.ID))
	if err := s.rename(r, renames...); err != nil {
		return r.refuse(err, nil, func(form views.Form) templ.Component {
			page.Form = form
			return views.Table(r.viewer, page)
		})
	}
	return r.confirm(text.NamesSaved, views.TableURL(page.ID))
}

func (s *Server) chooseTable(r tableRequest) error {
	if err := s.store.ChooseTable(r.ctx(), r.phone); err != nil {
		return err
	}
	return r.confirm(text.TableChosen, "/")
}

func (s *Server) tablesPage(r request) (func(views.Form) templ.Component, error) {
	phones, err := s.store.PhonesOf(r.ctx(), r.device)
	if err != nil {
		return nil, err
	}
	all := make([]tables.Table, len(phones))
	for i, phone := range phones {
		all[i], err = s.store.Table(r.ctx(), phone.TableID)
		if err != nil {
			return nil, err
		}
	}
	if len(phones) > 0 {
		r.viewer.CurrentTable = phones[0].TableID
	}
	slices.SortFunc(all, func(a, b tables.Table) int { return cmp.Compare(a.ID, b.ID) })
	return func(form views.Form) templ.Component { return views.Tables(r.viewer, all, form) }, nil
}

func (s *Server) showTables(r request) error {
	page, err := s.tablesPage(r)
	if err != nil {
		return err
	}
	return r.show(page(views.Form{}))
}

package handlers

import (
	"net/http"
	"slices"

	"github.com/a-h/templ"

	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/views"
)

// tableOf is the zero table for a device that has none.
func (s *Server) tableOf(r tableRequest) (game.Table, error) {
	if r.phone.TableID == 0 {
		return game.Table{}, nil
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
	links, err := s.linksToJoin(r, table, "")
	return views.TablePage{Table: table, Me: r.phone, Phones: phones, Link: links.Invite, GuestLink: links.Guest}, err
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
	renames := slices.Concat(tableName.Renames(game.ATable, page.ID), phoneName.Renames(game.APhone, r.phone.ID))
	if err := s.rename(r, renames...); err != nil {
		return r.refuse(err, nil, func(form views.Form) templ.Component {
			page.Form = form
			return views.Table(r.viewer, page)
		})
	}
	return r.seeOther(views.TableURL(page.ID))
}

func (s *Server) askToDeleteTable(r tableRequest) error {
	table, err := s.store.Table(r.ctx(), r.phone.TableID)
	if err != nil {
		return err
	}
	return r.show(views.DeleteTable(r.viewer, table))
}

// deleteTable asks again if the table has another number of games than the question said.
func (s *Server) deleteTable(r tableRequest) error {
	table, err := s.tableOf(r)
	if err != nil {
		return err
	}
	if r.form().Has("games") && r.number("games") != table.Games {
		return render(r, http.StatusConflict, views.DeleteTableAfterAll(r.viewer, table))
	}
	if err := s.store.DeleteTable(r.ctx(), r.phone.TableID); err != nil {
		return err
	}
	s.hub.cutOff(r.phone.TableID)
	return r.seeOther("/")
}

func (s *Server) chooseTable(r tableRequest) error {
	if err := s.store.ChooseTable(r.ctx(), r.phone); err != nil {
		return err
	}
	return r.seeOther("/")
}

func (s *Server) showTables(r request) error {
	tables, err := s.store.TablesOf(r.ctx(), r.device)
	if err != nil {
		return err
	}
	return r.show(views.Tables(r.viewer, tables, views.Form{}))
}

func (s *Server) addTable(r request) error {
	tables, err := s.store.TablesOf(r.ctx(), r.device)
	if err == nil {
		err = s.newTables.spend(r)
	}
	if err == nil {
		err = s.store.AddTable(r.ctx(), r.device, game.Tidy(r.form().Get("name")))
	}
	if err != nil {
		return r.refuse(err, nil, func(form views.Form) templ.Component { return views.Tables(r.viewer, tables, form) })
	}
	return r.seeOther("/")
}

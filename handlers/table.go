package handlers

import (
	"net/url"
	"slices"

	"github.com/a-h/templ"

	"amerikaner/internal/game"
	"amerikaner/views"
)

func (s *Server) tablePage(r tableRequest) (views.TablePage, error) {
	table, err := s.store.Table(r.ctx(), r.phone.TableID)
	if err != nil {
		return views.TablePage{}, err
	}
	phones, err := s.store.Phones(r.ctx(), table.ID)
	if err != nil {
		return views.TablePage{}, err
	}
	return views.TablePage{
		Table: table, Me: r.phone, Phones: phones,
		Link: s.link(r.request, views.InviteURL(table.Invite, "")),
		Form: views.Form{Values: url.Values{"table": {table.Name}, "phone": {r.phone.Name}}},
	}, nil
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
	if r.form().Has("table") {
		err = s.store.RenameTable(r.ctx(), page.ID, game.Tidy(r.form().Get("table")))
	}
	if err == nil && r.form().Has("phone") {
		err = s.store.NamePhone(r.ctx(), r.phone, game.Tidy(r.form().Get("phone")))
	}
	if err != nil {
		return r.refuse(err, nil, func(form views.Form) templ.Component {
			page.Form = form
			return views.Table(r.viewer, page)
		})
	}
	return r.seeOther(views.TableURL(page.ID))
}

func (s *Server) replaceInvite(r tableRequest) error {
	if err := s.store.ReplaceInvite(r.ctx(), r.phone.TableID); err != nil {
		return err
	}
	return r.seeOther(views.TableURL(r.phone.TableID))
}

func (s *Server) askToRemovePhone(r tableRequest) error {
	page, err := s.tablePage(r)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(page.Phones, func(p game.Phone) bool { return p.ID == r.id("phone") })
	if i < 0 {
		return game.ErrNotFound
	}
	return r.show(views.RemovePhone(r.viewer, page, page.Phones[i]))
}

func (s *Server) removePhone(r tableRequest) error {
	if err := s.store.RemovePhone(r.ctx(), r.phone, r.id("phone")); err != nil {
		return err
	}
	s.hub.cutOff(r.phone.TableID)
	if r.id("phone") == r.phone.ID {
		return r.seeOther("/")
	}
	return r.seeOther(views.TableURL(r.phone.TableID))
}

func (s *Server) askToDeleteTable(r tableRequest) error {
	table, err := s.store.Table(r.ctx(), r.phone.TableID)
	if err != nil {
		return err
	}
	return r.show(views.DeleteTable(r.viewer, table))
}

func (s *Server) deleteTable(r tableRequest) error {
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

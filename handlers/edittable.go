//go:build !js

package handlers

import (
	"net/http"

	"amerikaner/internal/tables"
	"amerikaner/views"
	"amerikaner/views/text"
)

func (s *host) askToDeleteTable(r tableRequest) error {
	table, err := s.store.Table(r.ctx(), r.phone.TableID)
	if err != nil {
		return err
	}
	return r.show(views.DeleteTable(r.viewer, table))
}

// deleteTable asks again if the table has another number of games than the question said.
func (s *host) deleteTable(r tableRequest) error {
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
	return r.confirm(text.TableDeleted, "/")
}

func (s *host) addTable(r request) error {
	page, err := s.tablesPage(r)
	if err == nil {
		err = s.newTables.spend(r)
	}
	if err == nil {
		err = s.store.AddTable(r.ctx(), r.device, tables.Tidy(r.form().Get("name")))
	}
	if err != nil {
		return r.refuse(err, nil, page)
	}
	return r.confirm(text.TableAdded, "/")
}

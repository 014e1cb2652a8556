//go:build !js

package table

import (
	"net/http"

	"amerikaner/handlers/web"
	"amerikaner/internal/paths"
	"amerikaner/internal/tables"
	views "amerikaner/views/table"
	"amerikaner/views/text"
)

func (s *server) askToDeleteTable(r web.TableRequest) error {
	table, err := s.DB.Table(r.Ctx(), r.Phone.TableID)
	if err != nil {
		return err
	}
	return r.Show(views.DeleteTable(r.Viewer, table))
}

// deleteTable erases a table. If a game has come or gone since the question was shown, it asks again, so that none is
// erased unseen.
func (s *server) deleteTable(r web.TableRequest) error {
	table, err := r.Table()
	if err != nil {
		return err
	}
	if r.Form().Has("games") && r.Number("games") != table.Games {
		return web.Render(r, http.StatusConflict, views.DeleteTableAfterAll(r.Viewer, table))
	}
	if err := s.DB.DeleteTable(r.Ctx(), r.Phone.TableID); err != nil {
		return err
	}
	s.Hub.CutOff(r.Phone.TableID)
	return r.Flash(text.TableDeleted, paths.Home)
}

func (s *server) addTable(r web.VisitorRequest) error {
	page, err := tablesPage(r)
	if err == nil {
		err = r.App.Runtime.CountNewTable(r)
	}
	name := tables.Tidy(r.Form().Get("name"))
	if err == nil {
		err = tables.CheckNames(name) // only a name tells it from the phone's other tables
	}
	if err == nil {
		err = s.DB.AddTable(r.Ctx(), r.Device, name)
	}
	if err != nil {
		return r.Refuse(err, nil, page)
	}
	return r.Flash(text.TableAdded, paths.Home)
}

//go:build !js

package table

import (
	"slices"
	"strconv"

	"amerikaner/handlers/web"
	"amerikaner/internal/history"
	"amerikaner/internal/paths"
	"amerikaner/internal/tables"
	views "amerikaner/views/table"
	"amerikaner/views/ui"
)

// A board chooses among the games that were last changed, and those that were last started.
const (
	boardLastChanged = 8
	boardLastStarted = 2
)

func (s *server) showBoard(r web.GameRequest) error {
	// A chat app caches a picture by its address, so the address changes whenever the game does.
	picture := s.Origin(r) + paths.WatchPicture.For(r.Game.Watch) + "?at=" + strconv.Itoa(len(r.Game.Log))
	if !r.Viewer.Fragment {
		r.Viewer.InChats = ui.GamePreview(r.Viewer, r.Game, picture)
	}
	return r.Show(views.Board(r.Viewer, r.Game))
}

func (s *server) showTablesBoard(r web.VisitorRequest, table int64) error {
	r.Viewer.InChats = ui.NamelessPreview(r.Viewer)
	secret := tables.BoardSecretIn(r.Param("secret"))
	changed, err := s.DB.Find(r.Ctx(), history.Filter{Table: table, Order: history.LastChangedFirst, Limit: boardLastChanged})
	if err != nil {
		return err
	}
	// After an import, the games that were last changed are all old ones.
	newest, err := s.DB.Find(r.Ctx(), history.Filter{Table: table, Order: history.NewestFirst, Limit: boardLastStarted})
	if err != nil {
		return err
	}
	g, found := history.OnTheBoard(slices.Concat(changed, newest), r.Viewer.Now.Location())
	if !found {
		return r.Show(views.EmptyBoard(r.Viewer, secret))
	}
	var seasons []history.Season
	if g.Sheet.Over() {
		seasons, err = r.SeasonsBeside(g.Game)
		if err != nil {
			return err
		}
	}
	summary, err := web.StandingsOf(r, table, g.Evening(), seasons)
	if err != nil {
		return err
	}
	return r.Show(views.TableBoard(r.Viewer, secret, g, summary))
}

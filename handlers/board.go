//go:build !js

package handlers

import (
	"slices"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"amerikaner/internal/history"
	"amerikaner/internal/tables"
	"amerikaner/views"
)

// A board chooses among the games that were last changed, and those that were last started.
const (
	boardLastChanged = 8
	boardLastStarted = 2
)

// forgiveTyping lets a board's address be typed in capitals, or with a slash at the end.
func forgiveTyping(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		address := c.Request().URL
		if path := strings.ToLower(address.Path); strings.HasPrefix(path, views.BoardURL("")) {
			address.Path, address.RawPath = strings.TrimSuffix(path, "/"), ""
		}
		return next(c)
	}
}

func (s *host) showBoard(r gameRequest) error {
	// A chat keeps a picture by its address, so the address changes with the game.
	picture := s.origin(r) + views.WatchURL(r.game.Watch) + "/result.png?at=" + strconv.Itoa(len(r.game.Log))
	if !r.viewer.Fragment {
		r.viewer.InChats = views.GamePreview(r.viewer, r.game, picture)
	}
	return r.show(views.Board(r.viewer, r.game))
}

func (s *host) showTablesBoard(r request, table int64) error {
	r.viewer.InChats = views.NamelessPreview(r.viewer)
	secret := tables.BoardSecretIn(r.Param("secret"))
	changed, err := s.store.Find(r.ctx(), history.Filter{Table: table, Order: history.LastChangedFirst, Limit: boardLastChanged})
	if err != nil {
		return err
	}
	// After an import, the games that were last changed are all old ones.
	newest, err := s.store.Find(r.ctx(), history.Filter{Table: table, Order: history.NewestFirst, Limit: boardLastStarted})
	if err != nil {
		return err
	}
	g, found := history.OnTheBoard(slices.Concat(changed, newest), r.viewer.Now.Location())
	if !found {
		return r.show(views.EmptyBoard(r.viewer, secret))
	}
	var seasons []history.Season
	if g.Sheet.Over() {
		seasons, err = s.seasonsBeside(r, g.Game)
		if err != nil {
			return err
		}
	}
	glance, err := s.glance(r.ctx(), table, g.Evening(), seasons)
	if err != nil {
		return err
	}
	return r.show(views.TableBoard(r.viewer, secret, g, glance))
}

// watching lets in whoever has a game's read-only link.
func (s *host) watching(handle func(gameRequest) error) echo.HandlerFunc {
	return s.visit(func(r request) error {
		g, err := s.store.WatchedGame(r.ctx(), r.Param("secret"))
		if err != nil {
			return s.linkFailed(r, err, r.viewer.DeadWatchLink())
		}
		return handle(gameRequest{tableRequest{request: r}, g})
	})
}

// watchingTable lets in whoever has the link to a table's board.
func (s *host) watchingTable(handle func(r request, table int64) error) echo.HandlerFunc {
	return s.visit(func(r request) error {
		table, err := s.store.BoardsTable(r.ctx(), tables.BoardSecretIn(r.Param("secret")))
		if err != nil {
			return s.linkFailed(r, err, r.viewer.DeadBoardLink())
		}
		return handle(r, table)
	})
}

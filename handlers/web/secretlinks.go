//go:build !js

package web

import (
	"crypto/subtle"
	"errors"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"amerikaner/internal/game"
	"amerikaner/internal/paths"
	"amerikaner/internal/tables"
	"amerikaner/views/ui"
)

// Watching lets in whoever has a game's read-only link.
func (s *Server) Watching(handle func(GameRequest) error) echo.HandlerFunc {
	return s.Visit(func(r VisitorRequest) error {
		g, err := s.DB.WatchedGame(r.Ctx(), r.Param("secret"))
		if err != nil {
			return s.LinkFailed(r, err, r.Viewer.DeadWatchLink())
		}
		return handle(GameRequest{TableRequest{VisitorRequest: r}, g})
	})
}

// WatchingTable lets in whoever has the link to a table's board.
func (s *Server) WatchingTable(handle func(r VisitorRequest, table int64) error) echo.HandlerFunc {
	return s.Visit(func(r VisitorRequest) error {
		table, err := s.DB.BoardsTable(r.Ctx(), tables.BoardSecretIn(r.Param("secret")))
		if err != nil {
			return s.LinkFailed(r, err, r.Viewer.DeadBoardLink())
		}
		return handle(r, table)
	})
}

// WithStartLink lets in whoever has the server's start link.
func (s *Server) WithStartLink(handle func(VisitorRequest) error) echo.HandlerFunc {
	return s.Visit(func(r VisitorRequest) error {
		if !s.IsStartLink(r.Param("secret")) {
			return s.LinkFailed(r, game.ErrNotFound, r.Viewer.DeadStartLink())
		}
		r.Viewer.InChats = ui.NamelessPreview(r.Viewer)
		return handle(r)
	})
}

// IsStartLink reports whether a secret is that of the start link.
func (s *Server) IsStartLink(secret string) bool { return sameSecret(secret, s.DB.ServerLinks().Start) }

// Hosting lets in whoever has the link to the host's page.
func (s *Server) Hosting(handle func(VisitorRequest) error) echo.HandlerFunc {
	return s.Visit(func(r VisitorRequest) error {
		if !sameSecret(r.Param("secret"), s.DB.ServerLinks().Host) {
			return s.LinkFailed(r, game.ErrNotFound, r.Viewer.DeadHostLink())
		}
		r.Viewer.InChats = ui.NamelessPreview(r.Viewer)
		return handle(r)
	})
}

func sameSecret(a, b string) bool { return subtle.ConstantTimeCompare([]byte(a), []byte(b)) == 1 }

// LinkFailed answers a secret link that was not found, with advice on how to get one that works. A link that was
// replaced gets the same answer as one that never existed.
func (s *Server) LinkFailed(r VisitorRequest, cause error, advice string) error {
	if err := s.CountWrongLink(r, cause); !errors.Is(err, game.ErrNotFound) {
		return err
	}
	return Render(r, http.StatusNotFound, ui.DeadLink(r.Viewer, advice))
}

// forgiveTyping lets a board's address be typed in capitals, or with a slash at the end.
func forgiveTyping(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		address := c.Request().URL
		if path := strings.ToLower(address.Path); strings.HasPrefix(path, paths.BoardOf("")) {
			address.Path, address.RawPath = strings.TrimSuffix(path, "/"), ""
		}
		return next(c)
	}
}

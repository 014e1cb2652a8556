//go:build !js

package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"amerikaner/db"
	"amerikaner/handlers/history"
	"amerikaner/handlers/sync"
	"amerikaner/handlers/table"
	"amerikaner/handlers/tournament"
	"amerikaner/handlers/transfer"
	"amerikaner/handlers/web"
	"amerikaner/internal/paths"
)

// New returns the web app for the server.
func New(store *db.Store, options web.Options) *web.Server {
	s := web.NewServer(store, options)
	addSharedRoutes(s.App)
	history.AddServerRoutes(s)
	table.AddServerRoutes(s)
	tournament.AddServerRoutes(s)
	transfer.AddServerRoutes(s)
	sync.AddServerRoutes(s)
	s.Get(paths.Health, health)
	s.Get(paths.Static, serveAsset)
	s.Get(paths.Worker, serveWorker(s.Base))
	return s
}

func health(c echo.Context) error { return c.String(http.StatusOK, "ok\n") }

// Package handlers puts the web app together from its rooms. With its subpackages, it is all that knows echo.
//
// A room is one feature, and has the same name in views and static. It lists its routes in routes.go, and those that
// a phone cannot answer by itself in serverroutes.go. No room imports another: what two need is in package web.
//
// The tests here go through the whole app, as a phone does.
package handlers

import (
	"amerikaner/handlers/explain"
	"amerikaner/handlers/history"
	"amerikaner/handlers/play"
	"amerikaner/handlers/sync"
	"amerikaner/handlers/table"
	"amerikaner/handlers/tournament"
	"amerikaner/handlers/transfer"
	"amerikaner/handlers/web"
	"amerikaner/internal/offline/phonestore"
	"amerikaner/internal/paths"
)

// addSharedRoutes adds the routes that both the server and a phone with no signal answer.
func addSharedRoutes(app *web.App) {
	play.AddRoutes(app)
	explain.AddRoutes(app)
	history.AddRoutes(app)
	table.AddRoutes(app)
	tournament.AddRoutes(app)
	transfer.AddRoutes(app)
	sync.AddRoutes(app, play.ShowGame)
}

// NewOnPhone returns the app that runs on a phone with no signal. A request that it has no route for is left to the
// server.
func NewOnPhone(store *phonestore.Store, options web.Options) *web.App {
	app := web.NewPhoneApp(store, options)
	addSharedRoutes(app)
	sync.AddPhoneRoutes(app, store)
	// Or "new" would be taken for an ID.
	app.Get(paths.NewSeason, web.NeedsServer)
	app.Get(paths.NewTournament, web.NeedsServer)
	// With no route below it, the router would take all the rest of a path for the ID.
	app.Get(paths.TournamentSeating, web.NeedsServer)
	return app
}

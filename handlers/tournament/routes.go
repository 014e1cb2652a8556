// Package tournament handles tournaments: starting one, drawing its heats, finding one's own game, and the standings.
//
// A phone with no signal shows a tournament and scores its games. A draw needs the server, since two phones that could
// not reach each other would each make their own.
package tournament

import (
	"amerikaner/handlers/web"
	"amerikaner/internal/paths"
)

// AddRoutes lists the routes that both the server and a phone with no signal answer.
func AddRoutes(app *web.App) {
	app.Get(paths.Tournaments, app.AtShownTable(showList))
	app.Get(paths.Tournament, app.AtTournament(show))
}

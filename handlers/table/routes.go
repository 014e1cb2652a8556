// Package table handles a table and its phones: names, invites and other links, joining and leaving, the recovery
// key, the board for a TV, and the choice of language. It also has the start link and the host's page.
package table

import (
	"amerikaner/handlers/web"
	"amerikaner/internal/paths"
)

// AddRoutes lists the routes that both the server and a phone with no signal answer.
func AddRoutes(app *web.App) {
	app.Post(paths.Language, app.Visit(switchLanguage))
	app.Get(paths.CurrentTable, app.AtShownTable(goToTable))
	app.Get(paths.Tables, app.Visit(showTables))
	app.Get(paths.Table, app.AtTable(showTable))
	app.Post(paths.Table, app.AtTable(saveNames))
	app.Post(paths.TableChoose, app.AtTable(chooseTable))
}

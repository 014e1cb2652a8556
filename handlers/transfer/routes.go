// Package transfer handles import and export: uploads and their preview, old results, downloads and printouts.
package transfer

import (
	"amerikaner/handlers/web"
	"amerikaner/internal/paths"
)

const exporting = "export"

// AddRoutes lists the routes that both the server and a phone with no signal answer.
func AddRoutes(app *web.App) {
	app.Get(paths.GameExport, app.AtGame(showExport))
	app.Get(paths.GamePrint, app.AtGame(showPrintout))
	app.Get(paths.BlankSheet, app.AtShownTable(showBlankSheet))
	app.Get(paths.GameExport+".json", app.AtGame(exportGame))
	app.Get(paths.Export+".json", app.AtShownTable(web.OneAtATime(exporting, exportTable)))
	app.Get(paths.GameExport+".csv", app.AtGame(csvFile.exportGame))
	app.Get(paths.Export+".csv", app.AtShownTable(web.OneAtATime(exporting, csvFile.exportTable)))
}

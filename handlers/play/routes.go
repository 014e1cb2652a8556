package play

import (
	"amerikaner/handlers/web"
	"amerikaner/internal/paths"
)

// AddRoutes lists the routes that both the server and a phone with no signal answer.
func AddRoutes(app *web.App) {
	app.Get(paths.Home, app.AtShownTable(home))
	app.Get(paths.NewGame, app.AtShownTable(newGame))
	app.Post(paths.Games, app.AtShownTable(startGame))
	app.Get(paths.Game, app.AtGame(ShowGame))
	app.Post(paths.GameBid, app.AtGame(saveOpenBid))
	app.Post(paths.GameRounds, app.AtGame(saveRound))
	app.Get(paths.Row, app.AtGame(showRow))
	app.Get(paths.RowEdit, app.AtGame(web.ChangingRow(showCorrection)))
	app.Get(paths.GameInsert, app.AtGame(web.Inserting(showInsert)))
	app.Get(paths.GameAdjust, app.AtGame(web.Correcting(showAdjustment)))
	app.Post(paths.GameRemove, app.AtGame(removeRow))
	app.Post(paths.GameRestore, app.AtGame(restore))
	app.Post(paths.GameRematch, app.AtGame(rematch))
	app.Get(paths.GameMenu, app.AtGame(showMenu))
	app.Get(paths.GameLineup, app.AtGame(web.Reseating(showLineup)))
	app.Post(paths.GameLineup, app.AtGame(web.Reseating(saveLineup)))
	app.Get(paths.GameSeats, app.AtGame(web.Correcting(showSeats)))
	app.Post(paths.GameSeats, app.AtGame(web.Correcting(saveSeats)))
	app.Get(paths.GameDetails, app.AtGame(web.Correcting(detailsForm.show)))
	app.Post(paths.GameDetails, app.AtGame(saveDetails))
	app.Get(paths.GameHouseRules, app.AtGame(web.Correcting(houseRulesForm.show)))
	app.Post(paths.GameHouseRules, app.AtGame(saveHouseRules))
	app.Post(paths.GameStop, app.AtGame(stopGame))
}

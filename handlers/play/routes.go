// Package play handles playing a game: the home page, a new game, rounds, line-ups, corrections, settings and undo.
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
	app.Get(paths.Game, app.AtGameEvenIfBinned(showGameOrItsTournament))
	app.Post(paths.GameBid, app.AtGame(saveOpenBid))
	app.Get(paths.GameCheck, app.AtGame(checkPoints))
	app.Post(paths.GameRounds, app.AtGame(saveRound))
	app.Get(paths.Row, app.AtGame(showRow))
	app.Get(paths.RowEdit, app.AtGame(onlyIf(mayChangeRow, showCorrection)))
	app.Get(paths.GameInsert, app.AtGame(onlyIf(mayInsert, showInsert)))
	app.Get(paths.GameAdjust, app.AtGame(onlyIf(mayCorrect, showAdjustment)))
	app.Post(paths.GameRemove, app.AtGame(onlyIf(mayChangeRow, removeRow)))
	app.Post(paths.GameRestore, app.AtGame(onlyIf(mayChangeRow, restore)))
	app.Post(paths.GameRematch, app.AtGame(rematch))
	app.Post(paths.GameAgain, app.AtGame(playAgain))
	app.Get(paths.GameMenu, app.AtGame(showMenu))
	app.Get(paths.GameLineup, app.AtGame(onlyIf(mayChangeLineup, showLineup)))
	app.Post(paths.GameLineup, app.AtGame(onlyIf(mayChangeLineup, saveLineup)))
	app.Get(paths.GameSeats, app.AtGame(onlyIf(mayCorrect, showSeats)))
	app.Post(paths.GameSeats, app.AtGame(onlyIf(mayCorrect, saveSeats)))
	app.Get(paths.GameDetails, app.AtGame(onlyIf(mayCorrect, detailsForm.show)))
	app.Post(paths.GameDetails, app.AtGame(onlyIf(mayCorrect, saveDetails)))
	app.Get(paths.GameHouseRules, app.AtGame(onlyIf(mayCorrect, houseRulesForm.show)))
	app.Post(paths.GameHouseRules, app.AtGame(onlyIf(mayCorrect, saveHouseRules)))
	app.Get(paths.GameTotals, app.AtGame(onlyIf(mayCorrect, showTotals)))
	app.Post(paths.GameTotals, app.AtGame(onlyIf(mayCorrect, saveTotals)))
	app.Post(paths.GameStop, app.AtGame(onlyIf(mayCorrect, stopGame)))
}

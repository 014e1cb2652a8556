// Package explain handles the pages that settle an argument: a player's account, the change log, why a game ended,
// "what if", the rules, the calculator and the trick judge.
package explain

import (
	"amerikaner/handlers/web"
	"amerikaner/internal/paths"
)

// AddRoutes lists the routes that both the server and a phone with no signal answer.
func AddRoutes(app *web.App) {
	app.Get(paths.Rules, app.OpenOrAtNamedTable(showRulebook))
	app.Get(paths.Calculator, app.Open(showCalculator))
	app.Get(paths.Judge, app.Open(showJudge))
	app.Get(paths.GameAccount, app.AtGame(showAccount))
	app.Get(paths.GameChanges, app.AtGame(showChanges))
	app.Post(paths.GameUndoRename, app.AtGame(undoRename))
	app.Get(paths.GameEnd, app.AtGame(showEnd))
	app.Get(paths.GameWhatIf, app.AtGame(showWhatIf))
	app.Get(paths.GameJudge, app.AtGame(showGameJudge))
	app.Get(paths.GameRules, app.AtGame(showGameRulebook))
}

// Package sync keeps phones and the server in step: pushed rounds, comparisons of two sheets, the phone's offline copy,
// and live events. What a push means is decided in internal/merge.
package sync

import (
	"amerikaner/handlers/web"
	"amerikaner/internal/paths"
)

// AddRoutes lists the routes that both the server and a phone with no signal answer.
// A push is answered with the game screen, which showGame gives.
func AddRoutes(app *web.App, showGame func(web.GameRequest) error) {
	app.PostLarge(paths.GamePush, app.AtGameEvenIfBinned(pushHandler(showGame)))
	app.Get(paths.GameCompare, app.AtGameEvenIfBinned(showComparison))
	app.Get(paths.GameFix, app.AtGameEvenIfBinned(showFix))
	app.Get(paths.GameUnfinished, app.AtGame(showUnfinished))
}

// Package history handles past games: search, the bin, standings and statistics, players, seasons, and pictures of
// results.
package history

import (
	"amerikaner/handlers/web"
	"amerikaner/internal/paths"
)

// AddRoutes lists the routes that both the server and a phone with no signal answer.
func AddRoutes(app *web.App) {
	app.Get(paths.History, app.AtShownTable(showHistory))
	app.Get(paths.Hands, app.AtShownTable(withFigures(showHands)))
	app.Get(paths.TableBin, app.AtTable(showBin))
	app.Get(paths.Standings, app.AtShownTable(withFigures(showStandings)))
	app.Get(paths.Pairs, app.AtShownTable(withFigures(showPartnerships)))
	app.Get(paths.Records, app.AtShownTable(withFigures(showRecords)))
	app.Get(paths.Versus, app.AtShownTable(withFigures(showVersus)))
	app.Get(paths.Review, app.AtShownTable(withYearsFigures(showReview)))
	app.Get(paths.Seasons, app.AtShownTable(showPeriods))
	app.Get(paths.Season, app.AtSeason(withFigures(showStandings)))
	app.Get(paths.SeasonGames, app.AtSeason(withSeason(showSeasonsGames)))
	app.Get(paths.Players, app.AtShownTable(showPlayers))
	app.Get(paths.Player, app.AtPlayer(withFigures(showProfile)))
	app.Get(paths.PlayerSums, app.AtPlayer(withFigures(showSums)))
}

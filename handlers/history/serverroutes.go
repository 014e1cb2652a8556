//go:build !js

package history

import (
	"amerikaner/handlers/web"
	"amerikaner/internal/limits"
	"amerikaner/internal/paths"
)

// server has the handlers that need the database itself.
type server struct {
	*web.Server
	// drawing is a semaphore for the pictures that are being drawn.
	drawing chan struct{}
}

// AddServerRoutes lists the routes that only the server answers.
func AddServerRoutes(base *web.Server) {
	s := &server{Server: base, drawing: make(chan struct{}, limits.PicturesAtOnce)}
	s.Post(paths.TableBin, s.AtTable(web.MembersOnly(s.bringBack)))
	s.Get(paths.TableEmptyBin, s.AtTable(web.MembersOnly(s.askToEmptyBin)))
	s.Post(paths.TableEmptyBin, s.AtTable(web.MembersOnly(s.emptyBin)))
	s.Post(paths.GameDelete, s.AtGame(web.MembersOnly(s.binGame)))
	s.Get(paths.GameMove, s.AtGame(web.MembersOnly(askWhereToMove)))
	s.Post(paths.GameMove, s.AtGame(web.MembersOnly(s.moveGame)))
	s.Get(paths.TableDamaged, s.AtTable(s.showDamaged))
	s.Post(paths.TableDamaged, s.AtTable(web.MembersOnly(s.eraseDamaged)))
	s.Get(paths.StandingsPicture, s.AtShownTable(withFigures(s.drawPeriod)))
	s.Get(paths.ReviewPicture, s.AtShownTable(withYearsFigures(s.drawReview)))
	s.Get(paths.GamePicture, s.AtGame(s.drawGame))
	s.Get(paths.TournamentPicture, s.AtTournament(s.drawTournament))
	s.Get(paths.WatchPicture, s.Watching(s.drawWatchedGame))
	s.Post(paths.Seasons, s.AtShownTable(web.MembersOnly(s.addSeason)))
	s.Get(paths.NewSeason, s.AtShownTable(web.MembersOnly(newSeason)))
	s.Post(paths.SeasonGames, s.AtSeason(web.MembersOnly(s.countGame)))
	s.Get(paths.SeasonEdit, s.AtSeason(web.MembersOnly(withSeason(showSeasonSettings))))
	s.Post(paths.SeasonEdit, s.AtSeason(web.MembersOnly(withSeason(s.editSeason))))
	s.Get(paths.SeasonDelete, s.AtSeason(web.MembersOnly(withSeason(askToDeleteSeason))))
	s.Post(paths.SeasonDelete, s.AtSeason(web.MembersOnly(s.deleteSeason)))
	s.Get(paths.PlayerEdit, s.AtPlayer(web.MembersOnly(s.showPlayerSettings)))
	s.Post(paths.PlayerEdit, s.AtPlayer(web.MembersOnly(s.editPlayer)))
	s.Get(paths.PlayerMerge, s.AtPlayer(web.MembersOnly(s.askToMerge)))
	s.Get(paths.PlayerDelete, s.AtPlayer(web.MembersOnly(s.askToDeletePlayer)))
	s.Post(paths.PlayerDelete, s.AtPlayer(web.MembersOnly(s.deletePlayer)))
}

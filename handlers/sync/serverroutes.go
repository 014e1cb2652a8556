//go:build !js

package sync

import (
	"amerikaner/handlers/web"
	"amerikaner/internal/paths"
)

// server has the handlers that need the database itself.
type server struct {
	*web.Server
}

// AddServerRoutes lists the routes that only the server answers.
func AddServerRoutes(base *web.Server) {
	s := &server{Server: base}
	s.PostLarge(paths.Copy, s.Visit(s.updateCopy))
	s.Post(paths.GameCompare, s.AtGameEvenIfBinned(answerComparison))
	s.Post(paths.GameFix, s.AtGameEvenIfBinned(fix))
	s.Stream(paths.GameEvents, s.AtGame(s.AdmitGamesStream))
	s.Stream(paths.WatchEvents, s.Watching(s.AdmitGamesStream))
	s.Stream(paths.BoardEvents, s.WatchingTable(s.AdmitBoardsStream))
	s.Get(paths.TableQuestions, s.AtTable(web.MembersOnly(s.showQuestion)))
	s.Post(paths.TableQuestions, s.AtTable(web.MembersOnly(s.answerQuestion)))
}

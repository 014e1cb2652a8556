//go:build !js

package tournament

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
	s.Get(paths.NewTournament, s.AtShownTable(web.MembersOnly(showNew)))
	s.Post(paths.Tournaments, s.AtShownTable(web.MembersOnly(s.start)))
	s.Stream(paths.TournamentEvents, s.AtTournament(s.AdmitTournamentsStream))
	s.Post(paths.TournamentDraw, s.AtTournament(web.MembersOnly(s.drawNext)))
	s.Get(paths.TournamentSeating, s.AtTournament(web.MembersOnly(showSeating)))
	s.Post(paths.TournamentSeating, s.AtTournament(web.MembersOnly(s.drawAgain)))
	s.Post(paths.TournamentSwap, s.AtTournament(web.MembersOnly(s.swap)))
	s.Post(paths.TournamentEnd, s.AtTournament(web.MembersOnly(s.end)))
	s.Post(paths.TournamentResume, s.AtTournament(web.MembersOnly(s.resume)))
	s.Get(paths.TournamentEdit, s.AtTournament(web.MembersOnly(showEdit)))
	s.Post(paths.TournamentEdit, s.AtTournament(web.MembersOnly(s.edit)))
	s.Get(paths.TournamentDelete, s.AtTournament(web.MembersOnly(askToDelete)))
	s.Post(paths.TournamentDelete, s.AtTournament(web.MembersOnly(s.delete)))
	s.Get(paths.TournamentShare, s.AtTournament(s.showShare))
	s.Post(paths.TournamentShare, s.AtTournament(web.MembersOnly(s.putCodeOnTV)))
	s.Get(paths.TournamentMe, s.AtTournament(askWhose))
	s.Post(paths.TournamentMe, s.AtTournament(namePhone))
	s.Get(paths.TournamentJoin, s.withLink(askToJoin))
	s.Post(paths.TournamentJoin, s.withLink(s.join))
}

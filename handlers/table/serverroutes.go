//go:build !js

package table

import (
	"amerikaner/handlers/web"
	"amerikaner/internal/paths"
	"amerikaner/internal/tables"
	views "amerikaner/views/table"
)

// server has the handlers that need the database itself.
type server struct {
	*web.Server
}

// AddServerRoutes lists the routes that only the server answers.
func AddServerRoutes(base *web.Server) {
	s := &server{Server: base}
	s.Post(paths.Tables, s.Visit(s.addTable))
	s.Get(paths.GameShare, s.AtGame(showShare))
	s.Post(paths.GameShare, s.AtGame(web.MembersOnly(s.replaceGamesLink)))
	s.Get(paths.Watch, s.Watching(s.showBoard))
	s.Get(paths.Board, s.WatchingTable(s.showTablesBoard))
	s.Get(paths.TournamentPrint, s.AtTournament(s.printTournament))
	s.Get(paths.PasteLink, s.Visit(askForLink(views.PasteLink)))
	s.Post(paths.PasteLink, s.Visit(s.followLink(views.PasteLink, tables.BadLink)))
	s.Get(paths.Recover, s.Visit(askForLink(views.PlayedBefore)))
	s.Post(paths.Recover, s.Visit(s.followLink(views.PlayedBefore, tables.BadKey)))
	s.Get(paths.Join, s.Visit(s.askToJoin))
	s.Post(paths.Join, s.Visit(s.join))
	s.Post(paths.TableInvite, s.AtTable(web.MembersOnly(s.replaceTablesLink)))
	s.Get(paths.TablePhones, s.AtTable(web.MembersOnly(showReview)))
	s.Post(paths.TablePhones, s.AtTable(web.MembersOnly(s.finishReview)))
	s.Get(paths.PhoneRemove, s.AtTable(ownPhoneUnlessMember(askToRemovePhone)))
	s.Post(paths.PhoneRemove, s.AtTable(ownPhoneUnlessMember(s.removePhone)))
	s.Post(paths.PhonePromote, s.AtTable(web.MembersOnly(s.promote)))
	s.Get(paths.TableDelete, s.AtTable(web.MembersOnly(s.askToDeleteTable)))
	s.Post(paths.TableDelete, s.AtTable(web.MembersOnly(s.deleteTable)))
	s.Get(paths.TableRecovery, s.AtTable(web.MembersOnly(s.askForKey)))
	s.Post(paths.TableRecovery, s.AtTable(web.MembersOnly(s.makeKey)))
	s.Post(paths.TableNoKey, s.AtTable(web.MembersOnly(s.declineKey)))
	s.Get(paths.Start, s.WithStartLink(askToStart))
	s.Post(paths.Start, s.WithStartLink(s.startTable))
	s.Get(paths.Host, s.Hosting(s.showHostsPage))
	s.Post(paths.HostStartLink, s.Hosting(s.replaceStartLink))
	s.Post(paths.HostWayIn, s.Hosting(s.giveWayIn))
	s.Get(paths.HostBackup, s.Hosting(s.downloadBackup))
}

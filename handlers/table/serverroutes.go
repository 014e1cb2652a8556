//go:build !js

package table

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
	s.Post(paths.Tables, s.Visit(s.addTable))
	s.Get(paths.GameShare, s.AtGame(showShare))
	s.Post(paths.GameShare, s.AtGame(web.MembersOnly(s.replaceGamesLink)))
	s.Get(paths.Watch, s.Watching(s.showBoard))
	s.Get(paths.Board, s.WatchingTable(s.showTablesBoard))
	s.Get(paths.PasteLink, s.Visit(showPasteLink))
	s.Post(paths.PasteLink, s.Visit(s.followPastedLink))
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
}

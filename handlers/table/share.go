//go:build !js

package table

import (
	"cmp"
	"net/url"

	"github.com/a-h/templ"

	"amerikaner/handlers/web"
	"amerikaner/internal/paths"
	"amerikaner/internal/tables"
	views "amerikaner/views/table"
	"amerikaner/views/text"
	"amerikaner/views/ui"
)

func gamesLinks(r web.GameRequest) (views.Links, error) {
	links, err := tablesLinks(r.TableRequest, r.Game.ID)
	links.Watch = r.Link(r.Game.Watch, paths.Watch.For(r.Game.Watch))
	return links, err
}

func showShare(r web.GameRequest) error {
	links, err := gamesLinks(r)
	if err != nil {
		return err
	}
	return r.Show(views.ShareLinks(r.Viewer, r.Game, links))
}

func (s *server) replaceGamesLink(r web.GameRequest) error {
	links, err := gamesLinks(r)
	if err != nil {
		return err
	}
	return s.replaceLink(r.TableRequest, links, paths.GameShare.For(r.Game.ID))
}

func (s *server) replaceTablesLink(r web.TableRequest) error {
	links, err := tablesLinks(r, "")
	if err != nil {
		return err
	}
	return s.replaceLink(r, links, paths.Table.For(r.Phone.TableID))
}

// replaceLink gives a link a new secret. The form holds the secret that it showed, so sending it twice does not replace
// the new link too. A form with no secret means the current one.
func (s *server) replaceLink(r web.TableRequest, current views.Links, back string) error {
	link, card := current.Invite, "#invite-card"
	switch r.Form().Get("link") {
	case "guest":
		link, card = current.Guest, "#guest-card"
	case "board":
		link, card = current.Board, "#board-card"
	case "watch":
		link, card = current.Watch, "#watch-card"
	}
	if err := s.DB.ReplaceLink(r.Ctx(), r.Phone.TableID, cmp.Or(r.Form().Get("secret"), link.Secret)); err != nil {
		return err
	}
	s.Hub.CutOff(r.Phone.TableID)
	return r.Flash(text.LinkReplaced, back+card)
}

func joinPage(r web.VisitorRequest, invited tables.Invitation, form ui.Form) templ.Component {
	link := r.Link(invited.Table.Invite, paths.Invite(invited.Table.Invite, form.Get("game")))
	r.Viewer.InChats = ui.NamelessPreview(r.Viewer)
	return views.JoinPage(r.Viewer, invited, link, form)
}

// askToJoin changes nothing, so that a chat app's preview of the link joins nobody.
func (s *server) askToJoin(r web.VisitorRequest) error {
	invited, err := s.DB.Invitation(r.Ctx(), r.Param("secret"))
	if err != nil {
		return s.LinkFailed(r, err, r.Viewer.DeadInvite())
	}
	form := ui.Form{Values: url.Values{"game": {r.QueryParam("game")}}}
	if phone, err := s.DB.PhoneFor(r.Ctx(), r.Device, invited.Table.ID); err == nil {
		form.Set("name", phone.Name)
		invited.Guest = invited.Guest && phone.Guest // a member stays one
	}
	return r.Show(joinPage(r, invited, form))
}

func (s *server) join(r web.VisitorRequest) error {
	invited, err := s.DB.Invitation(r.Ctx(), r.Param("secret"))
	if err != nil {
		return s.LinkFailed(r, err, r.Viewer.DeadInvite())
	}
	if err := s.DB.Join(r.Ctx(), r.Device, r.Param("secret"), tables.Tidy(r.Form().Get("name"))); err != nil {
		return r.Refuse(err, nil, func(form ui.Form) templ.Component { return joinPage(r, invited, form) })
	}
	s.Hub.Notify(invited.Table.ID)
	if g, _, err := s.FindGame(r.Ctx(), r.Device, r.Form().Get("game")); err == nil {
		return r.Flash(text.TableJoined, paths.Game.For(g.ID))
	}
	return r.Flash(text.TableJoined, paths.Home)
}

//go:build !js

package tournament

import (
	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"amerikaner/db"
	"amerikaner/handlers/web"
	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/paths"
	"amerikaner/internal/tables"
	"amerikaner/internal/tournament"
	views "amerikaner/views/tournament"
	"amerikaner/views/ui"
)

func (s *server) showShare(r web.TournamentRequest) error {
	links, err := s.DB.Links(r.Ctx(), r.Phone.TableID)
	if err != nil {
		return err
	}
	secret := db.TournamentSecret(links.Guest, r.Tournament.ID)
	join := r.Link(secret, paths.TournamentJoin.For(r.Tournament.ID, secret))
	return r.Show(views.Share(r.Viewer, r.Tournament, join, r.Link(links.Board, paths.BoardOf(links.Board))))
}

// putCodeOnTV shows the code on the board, or takes it off. It is off until someone asks, since the board's link is
// otherwise read-only, and may have been given to anyone.
func (s *server) putCodeOnTV(r web.TournamentRequest) error {
	err := s.DB.EditTournament(r.Ctx(), r.Phone.TableID, r.Tournament.ID, func(p *tournament.Played) error {
		p.CodeOnTV = r.Form().Get(forms.CodeField) == "true"
		return nil
	})
	if err != nil {
		return err
	}
	return r.SeeOther(paths.TournamentShare.For(r.Tournament.ID))
}

// invitedRequest is a request that has come by a tournament's link.
type invitedRequest struct {
	web.VisitorRequest
	tournament tournament.Played
	// guestLink is the secret of the table's own guest link, which must not be shown.
	guestLink string
}

// withLink lets in whoever has a tournament's link, for as long as the tournament is on. The link is shown on a TV, so
// a photo of the room must not let anyone in afterwards.
func (s *server) withLink(handle func(invitedRequest) error) echo.HandlerFunc {
	return s.Visit(func(r web.VisitorRequest) error {
		played, guestLink, err := s.DB.TournamentByLink(r.Ctx(), r.Param("tournament"), r.Param("secret"))
		if err == nil && !played.IsOn(r.Viewer.Now) {
			err = game.ErrNotFound
		}
		if err != nil {
			return s.LinkFailed(r, err, r.Viewer.DeadTournamentLink())
		}
		r.Viewer.InChats = ui.NamelessPreview(r.Viewer)
		return handle(invitedRequest{r, played, guestLink})
	})
}

func (r invitedRequest) page(form ui.Form) templ.Component {
	return views.Join(r.Viewer, r.tournament, r.Param("secret"), form)
}

func askToJoin(r invitedRequest) error { return r.Show(r.page(ui.Form{})) }

func (s *server) join(r invitedRequest) error {
	name := tables.Tidy(r.Form().Get("name"))
	if err := s.DB.Join(r.Ctx(), r.Device, r.guestLink, name); err != nil {
		return r.Refuse(err, nil, r.page)
	}
	return leadToOwnGame(r.VisitorRequest, r.tournament, name)
}

func askWhose(r web.TournamentRequest) error {
	return r.Show(views.Me(r.Viewer, r.Tournament, ui.Form{}))
}

// namePhone gives the phone the name of its owner, which is all that it takes to find their game in every heat.
func namePhone(r web.TournamentRequest) error {
	name := tables.Tidy(r.Form().Get("name"))
	if err := r.Rename(tables.Rename{Kind: tables.APhone, Subject: r.Phone.ID, From: r.Phone.Name, To: name}); err != nil {
		return r.Refuse(err, nil, func(form ui.Form) templ.Component { return views.Me(r.Viewer, r.Tournament, form) })
	}
	return leadToOwnGame(r.VisitorRequest, r.Tournament, name)
}

func leadToOwnGame(r web.VisitorRequest, played tournament.Played, name string) error {
	r.Viewer.PhoneName = name
	return r.SeeOther(r.Viewer.OwnPlaceIn(played))
}

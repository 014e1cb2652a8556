//go:build !js

package history

import (
	"errors"
	"net/http"

	"github.com/a-h/templ"

	"amerikaner/handlers/web"
	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/paths"
	"amerikaner/internal/tables"
	views "amerikaner/views/history"
	"amerikaner/views/text"
	"amerikaner/views/ui"
)

func (s *server) askToMerge(r web.TableRequest) error {
	gone, players, err := s.playerInURL(r)
	if err != nil {
		return err
	}
	kept, err := web.FindPlayer(players, forms.ParseID(r.QueryParam("into")))
	if err != nil {
		return err
	}
	return r.Show(views.MergePlayers(r.Viewer, gone, kept))
}

// playerInURL also returns all the players at the table.
func (s *server) playerInURL(r web.TableRequest) (tables.Player, []tables.Player, error) {
	players, err := s.DB.Players(r.Ctx(), r.Phone.TableID)
	if err != nil {
		return tables.Player{}, nil, err
	}
	player, err := web.FindPlayer(players, r.ID("player"))
	return player, players, err
}

func (s *server) playerPage(r web.TableRequest) (page views.PlayerPage, err error) {
	page.Player, page.All, err = s.playerInURL(r)
	if err != nil {
		return page, err
	}
	page.Played, err = s.DB.PlayedIn(r.Ctx(), r.Phone.TableID, page.ID)
	return page, err
}

func (s *server) showPlayerSettings(r web.TableRequest) error {
	page, err := s.playerPage(r)
	if err != nil {
		return err
	}
	return r.Show(views.PlayerSettings(r.Viewer, page))
}

// editPlayer makes the one change that the form names.
func (s *server) editPlayer(r web.TableRequest) error {
	page, err := s.playerPage(r)
	if err != nil {
		return err
	}
	again := func(form ui.Form) templ.Component {
		page.Form = form
		return views.PlayerSettings(r.Viewer, page)
	}
	var flash text.Flash
	next := page.ID
	switch {
	case r.Form().Has("name"):
		name := forms.EditOf(r.Form(), "name", 0, page.Name)
		flash, err = text.PlayerRenamed, r.Rename(name.Renames(tables.APlayer, page.ID)...)
	case r.Form().Has("colour") && !tables.IsColour(r.Number("colour")):
		return web.Render(r, http.StatusUnprocessableEntity, again(ui.Form{Error: r.Viewer.NoSuchColour()}))
	case r.Form().Has("colour"):
		flash, err = s.colourPlayer(r, page.ID)
	case r.Form().Get("retired") == "true":
		flash, err = text.PlayerRetired, s.DB.RetirePlayer(r.Ctx(), r.Phone.TableID, page.ID, true)
	case r.Form().Has("retired"):
		flash, err = text.PlayerUnretired, s.DB.RetirePlayer(r.Ctx(), r.Phone.TableID, page.ID, false)
	case r.Form().Has("into"):
		next = int64(r.Number("into"))
		flash, err = text.PlayersMerged, s.DB.MergePlayers(r.Ctx(), r.Phone.TableID, page.ID, next)
	default:
		return r.Show(again(ui.Form{}))
	}
	if err != nil {
		return r.Refuse(err, nil, again)
	}
	return r.Flash(flash, paths.Player.For(next))
}

func (s *server) askToDeletePlayer(r web.TableRequest) error {
	page, err := s.playerPage(r)
	if err != nil {
		return err
	}
	if page.Played.Has() {
		return keepPlayer(r, page)
	}
	return r.Show(views.DeletePlayer(r.Viewer, page.Player))
}

func (s *server) deletePlayer(r web.TableRequest) error {
	err := s.DB.DeletePlayer(r.Ctx(), r.Phone.TableID, r.ID("player"))
	switch {
	case err == nil:
		return r.Flash(text.PlayerDeleted, paths.AtTable(paths.Players, r.Phone.TableID))
	case errors.Is(err, game.ErrNotFound):
		return web.ErrPlayerGone
	case !errors.Is(err, game.ErrConflict):
		return err
	}
	page, err := s.playerPage(r)
	if err != nil {
		return err
	}
	return keepPlayer(r, page)
}

// keepPlayer says why a player cannot be deleted. They may have got their first game after the page was opened.
func keepPlayer(r web.TableRequest, page views.PlayerPage) error {
	page.Form.Error = r.Viewer.WhyNotDeleted(page.Name, page.Played)
	return web.Render(r, http.StatusConflict, views.PlayerSettings(r.Viewer, page))
}

func (s *server) colourPlayer(r web.TableRequest, player int64) (text.Flash, error) {
	swapped, err := s.DB.ColourPlayer(r.Ctx(), r.Phone.TableID, player, r.Number("colour"))
	if swapped {
		return text.ColoursSwapped, err
	}
	return text.PlayerColoured, err
}

//go:build !js

package handlers

import (
	"errors"
	"net/http"

	"github.com/a-h/templ"

	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/tables"
	"amerikaner/views"
	"amerikaner/views/text"
)

func (s *host) askToMerge(r tableRequest) error {
	gone, players, err := s.playerInURL(r)
	if err != nil {
		return err
	}
	kept, err := findPlayer(players, idIn(r.QueryParam("into")))
	if err != nil {
		return err
	}
	return r.show(views.MergePlayers(r.viewer, gone, kept))
}

// playerInURL also returns all the players at the table.
func (s *host) playerInURL(r tableRequest) (tables.Player, []tables.Player, error) {
	players, err := s.store.Players(r.ctx(), r.phone.TableID)
	if err != nil {
		return tables.Player{}, nil, err
	}
	player, err := findPlayer(players, r.id("player"))
	return player, players, err
}

func (s *host) playerPage(r tableRequest) (page views.PlayerPage, err error) {
	page.Player, page.All, err = s.playerInURL(r)
	if err != nil {
		return page, err
	}
	page.Played, err = s.store.PlayedIn(r.ctx(), r.phone.TableID, page.ID)
	return page, err
}

func (s *host) showPlayerSettings(r tableRequest) error {
	page, err := s.playerPage(r)
	if err != nil {
		return err
	}
	return r.show(views.PlayerSettings(r.viewer, page))
}

// editPlayer makes the one change that the form names.
func (s *host) editPlayer(r tableRequest) error {
	page, err := s.playerPage(r)
	if err != nil {
		return err
	}
	again := func(form views.Form) templ.Component {
		page.Form = form
		return views.PlayerSettings(r.viewer, page)
	}
	var deed text.Deed
	next := page.ID
	switch {
	case r.form().Has("name"):
		name := forms.EditOf(r.form(), "name", 0, page.Name)
		deed, err = text.PlayerRenamed, s.rename(r, name.Renames(tables.APlayer, page.ID)...)
	case r.form().Has("colour") && !tables.IsColour(r.number("colour")):
		return render(r, http.StatusUnprocessableEntity, again(views.Form{Error: r.viewer.NoSuchColour()}))
	case r.form().Has("colour"):
		deed, err = s.colourPlayer(r, page.ID)
	case r.form().Get("retired") == "true":
		deed, err = text.PlayerRetired, s.store.RetirePlayer(r.ctx(), r.phone.TableID, page.ID, true)
	case r.form().Has("retired"):
		deed, err = text.PlayerUnretired, s.store.RetirePlayer(r.ctx(), r.phone.TableID, page.ID, false)
	case r.form().Has("into"):
		next = int64(r.number("into"))
		deed, err = text.PlayersMerged, s.store.MergePlayers(r.ctx(), r.phone.TableID, page.ID, next)
	default:
		return r.show(again(views.Form{}))
	}
	if err != nil {
		return r.refuse(err, nil, again)
	}
	return r.confirm(deed, views.PlayerURL(next))
}

func (s *host) askToDeletePlayer(r tableRequest) error {
	page, err := s.playerPage(r)
	if err != nil {
		return err
	}
	if page.Played.Has() {
		return r.keepPlayer(page)
	}
	return r.show(views.DeletePlayer(r.viewer, page.Player))
}

func (s *host) deletePlayer(r tableRequest) error {
	err := s.store.DeletePlayer(r.ctx(), r.phone.TableID, r.id("player"))
	switch {
	case err == nil:
		return r.confirm(text.PlayerDeleted, views.PlayersURL(r.phone.TableID))
	case errors.Is(err, game.ErrNotFound):
		return errPlayerGone
	case !errors.Is(err, game.ErrConflict):
		return err
	}
	page, err := s.playerPage(r)
	if err != nil {
		return err
	}
	return r.keepPlayer(page)
}

// keepPlayer answers a page that was opened before the player got a game.
func (r tableRequest) keepPlayer(page views.PlayerPage) error {
	page.Form.Error = r.viewer.WhyNotDeleted(page.Name, page.Played)
	return render(r, http.StatusConflict, views.PlayerSettings(r.viewer, page))
}

func (s *host) colourPlayer(r tableRequest, player int64) (text.Deed, error) {
	swapped, err := s.store.ColourPlayer(r.ctx(), r.phone.TableID, player, r.number("colour"))
	if swapped {
		return text.ColoursSwapped, err
	}
	return text.PlayerColoured, err
}

package handlers

import (
	"net/url"
	"slices"

	"github.com/a-h/templ"

	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/scoring/stats"
	"amerikaner/views"
)

func (s *Server) showPlayers(r tableRequest) error {
	players, err := s.store.Players(r.ctx(), r.phone.TableID)
	if err != nil {
		return err
	}
	return r.show(views.Players(r.viewer, players))
}

func findPlayer(among []game.Player, id int64) (game.Player, error) {
	i := slices.IndexFunc(among, func(p game.Player) bool { return p.ID == id })
	if i < 0 {
		return game.Player{}, game.ErrNotFound
	}
	return among[i], nil
}

func (s *Server) showProfile(r tableRequest) error {
	figures, err := s.figures(r, stats.AllTime())
	if err != nil {
		return err
	}
	player, err := findPlayer(figures.Players, r.id("player"))
	if err != nil {
		return err
	}
	return r.show(views.Profile(r.viewer, figures, player))
}

func (s *Server) askToMerge(r tableRequest) error {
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
func (s *Server) playerInURL(r tableRequest) (game.Player, []game.Player, error) {
	players, err := s.store.Players(r.ctx(), r.phone.TableID)
	if err != nil {
		return game.Player{}, nil, err
	}
	player, err := findPlayer(players, r.id("player"))
	return player, players, err
}

// editPlayer shows a player's settings. For a POST it first makes the one change that the form names.
func (s *Server) editPlayer(r tableRequest) error {
	player, players, err := s.playerInURL(r)
	if err != nil {
		return err
	}
	page := func(form views.Form) templ.Component { return views.EditPlayer(r.viewer, player, players, form) }
	next := player.ID
	switch {
	case r.form().Has("name"):
		name := forms.EditOf(r.form(), "name", 0, player.Name)
		err = s.rename(r, name.Renames(game.APlayer, player.ID)...)
	case r.form().Has("retired"):
		err = s.store.RetirePlayer(r.ctx(), r.phone.TableID, player.ID, r.form().Get("retired") == "true")
	case r.form().Has("into"):
		next = int64(r.number("into"))
		err = s.store.MergePlayers(r.ctx(), r.phone.TableID, player.ID, next)
	default:
		return r.show(page(views.Form{Values: url.Values{}}))
	}
	if err != nil {
		return r.refuse(err, nil, page)
	}
	return r.seeOther(views.PlayerURL(next))
}

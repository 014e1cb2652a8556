package handlers

import (
	"net/url"
	"strconv"

	"github.com/a-h/templ"

	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/tables"
	"amerikaner/views"
	"amerikaner/views/text"
)

func (s *Server) showSeats(r gameRequest) error {
	known, err := s.store.Players(r.ctx(), r.game.TableID)
	if err != nil {
		return err
	}
	return r.show(views.Seats(r.viewer, r.game, known, views.Form{Values: url.Values{"change": {r.QueryParam("change")}}}))
}

// saveSeats takes a seat, a player and a name for each of any number of seats, and acts on the names that were changed.
func (s *Server) saveSeats(r gameRequest) error {
	seats, err := r.postedSeats()
	if err != nil {
		return err
	}
	known, err := s.store.Players(r.ctx(), r.game.TableID)
	if err != nil {
		return err
	}
	deed := text.NamesSaved
	if r.form().Get("change") == "replace" {
		deed = text.SeatsSaved
		err = s.replacePlayers(r, seats)
	} else {
		err = s.renamePlayers(r, known)
	}
	if err != nil {
		return r.refuse(err, r.game.Names(), func(form views.Form) templ.Component { return views.Seats(r.viewer, r.game, known, form) })
	}
	return r.confirmInGame(deed)
}

func (r gameRequest) postedSeats() ([]int, error) {
	var seats []int
	for _, field := range r.form()["seat"] {
		seat, err := strconv.Atoi(field)
		if err != nil || seat < 0 || seat >= len(r.game.Players) {
			return nil, game.ErrNotFound
		}
		seats = append(seats, seat)
	}
	if len(seats) == 0 {
		return nil, game.ErrNotFound
	}
	if len(seats) != len(r.form()["name"]) {
		return nil, game.BadForm
	}
	return seats, nil
}

func (s *Server) replacePlayers(r gameRequest, seats []int) error {
	players := r.game.Players
	for i, seat := range seats {
		name := forms.EditOf(r.form(), "name", i, players[seat].Name)
		if !name.Changed() {
			continue
		}
		if err := tables.CheckVisible(name.Typed); err != nil {
			return err
		}
		players = r.game.Swapped(players, seat, name.Typed)
	}
	rev := r.setupRevision(func(setup *game.Setup) { setup.Players = players })
	return s.saveRevision(r, rev)
}

func (s *Server) renamePlayers(r gameRequest, known []tables.Player) error {
	if len(r.form()["player"]) != len(r.form()["name"]) {
		return game.BadForm
	}
	var renames []tables.Rename
	for i, id := range r.form()["player"] {
		player, err := findPlayer(known, idIn(id))
		if err != nil {
			return err
		}
		renames = append(renames, forms.EditOf(r.form(), "name", i, player.Name).Renames(tables.APlayer, player.ID)...)
	}
	return s.rename(r.tableRequest, renames...)
}

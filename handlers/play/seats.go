package play

import (
	"net/url"
	"strconv"

	"github.com/a-h/templ"

	"amerikaner/handlers/web"
	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/tables"
	views "amerikaner/views/play"
	"amerikaner/views/text"
	"amerikaner/views/ui"
)

func showSeats(r web.GameRequest) error {
	known, err := r.Store.Players(r.Ctx(), r.Game.TableID)
	if err != nil {
		return err
	}
	return r.Show(views.Seats(r.Viewer, r.Game, known, ui.Form{Values: url.Values{"change": {r.QueryParam("change")}}}))
}

// saveSeats saves the names that were changed. It either renames those players in every game, or gives their seats in
// this game to other players. The form has "seat", "player" and "name" for each seat.
func saveSeats(r web.GameRequest) error {
	seats, err := postedSeats(r)
	if err != nil {
		return err
	}
	known, err := r.Store.Players(r.Ctx(), r.Game.TableID)
	if err != nil {
		return err
	}
	flash := text.NamesSaved
	if r.Form().Get("change") == "replace" {
		flash = text.SeatsSaved
		err = replacePlayers(r, seats)
	} else {
		err = renamePlayers(r, known)
	}
	if err != nil {
		return r.Refuse(err, r.Game.Names(), func(form ui.Form) templ.Component { return views.Seats(r.Viewer, r.Game, known, form) })
	}
	return r.FlashInGame(flash)
}

func postedSeats(r web.GameRequest) ([]int, error) {
	var seats []int
	for _, field := range r.Form()["seat"] {
		seat, err := strconv.Atoi(field)
		if err != nil || seat < 0 || seat >= len(r.Game.Players) {
			return nil, game.ErrNotFound
		}
		seats = append(seats, seat)
	}
	if len(seats) == 0 {
		return nil, game.ErrNotFound
	}
	if len(seats) != len(r.Form()["name"]) {
		return nil, game.BadForm
	}
	return seats, nil
}

func replacePlayers(r web.GameRequest, seats []int) error {
	players := r.Game.Players
	for i, seat := range seats {
		name := forms.EditOf(r.Form(), "name", i, players[seat].Name)
		if !name.Changed() {
			continue
		}
		if err := tables.CheckVisible(name.Typed); err != nil {
			return err
		}
		players = r.Game.Swapped(players, seat, name.Typed)
	}
	rev := setupRevision(r, func(setup *game.Setup) { setup.Players = players })
	return saveRevision(r, rev)
}

func renamePlayers(r web.GameRequest, known []tables.Player) error {
	if len(r.Form()["player"]) != len(r.Form()["name"]) {
		return game.BadForm
	}
	var renames []tables.Rename
	for i, id := range r.Form()["player"] {
		player, err := web.FindPlayer(known, forms.ParseID(id))
		if err != nil {
			return err
		}
		renames = append(renames, forms.EditOf(r.Form(), "name", i, player.Name).Renames(tables.APlayer, player.ID)...)
	}
	return r.Rename(renames...)
}

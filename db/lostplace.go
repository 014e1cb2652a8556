package db

import (
	"context"
	"errors"
	"maps"
	"slices"

	"amerikaner/internal/game"
	"amerikaner/internal/tables"
)

// placeToReturnTo is for a game that the server has lost in a restore, and that a phone sends back. It is the game's old
// place if the tournament is still there and has room for it, and otherwise the zero value.
func placeToReturnTo(ctx context.Context, tx *transaction, g game.Game, by tables.Phone) (game.InTournament, error) {
	var none game.InTournament
	if g.Tournament.ID == "" || by.Guest {
		return none, nil
	}
	played, err := loadPlayed(ctx, tx, by.TableID, g.Tournament.ID)
	if errors.Is(err, game.ErrNotFound) {
		return none, nil
	}
	if err != nil || !played.HasRoomFor(g) {
		return none, err
	}
	taken, err := placesTaken(ctx, tx, by.TableID, g.Tournament.ID)
	if err != nil || slices.Contains(slices.Collect(maps.Values(taken)), g.Tournament) {
		return none, err
	}
	return g.Tournament, nil
}

package db

import (
	"context"
	"errors"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/tables"
)

// StartGame starts a game at one of the device's tables, or at tables.CurrentTable, tables.OwnTable or tables.NewTable.
// Starting the same game twice changes nothing; another game under its ID is ErrConflict.
func (s *Store) StartGame(ctx context.Context, device string, table int64, id string, setup game.Setup, zone *time.Location) error {
	if err := game.CheckID(id); err != nil {
		return err
	}
	if err := setup.Check(); err != nil {
		return err
	}
	return s.writeFor(ctx, device, table, "start a game", func(tx *transaction, table int64) error {
		phone, err := s.phoneToStartAt(ctx, tx, device, table, id)
		if err != nil {
			return err
		}
		tx.changesOnly(phone.TableID)
		started, err := loadGame(ctx, tx, phone.TableID, id)
		switch {
		case errors.Is(err, game.ErrNotFound):
			return insertNewGame(ctx, tx, game.Start(id, setup, phone, s.now()).BegunIn(zone))
		case err != nil:
			return err
		case !started.StartedAs(setup):
			return game.ErrConflict
		}
		return nil
	})
}

// insertNewGame is insertGame for a game that has not been played yet, and so is refused at a full table.
func insertNewGame(ctx context.Context, tx *transaction, g game.Game) error {
	if err := checkRoom(ctx, tx, g.TableID); err != nil {
		return err
	}
	return insertGame(ctx, tx, g)
}

// phoneToStartAt makes a new table only once for a game, however often its form is sent.
func (s *Store) phoneToStartAt(ctx context.Context, tx *transaction, device string, table int64, id string) (tables.Phone, error) {
	if table != tables.NewTable {
		return s.phoneOrNewTable(ctx, tx, device, table)
	}
	phone, err := phoneAtGame(ctx, tx, device, id)
	if errors.Is(err, game.ErrNotFound) {
		return s.addTable(ctx, tx, device, "")
	}
	return phone, err
}

// RematchOf returns the game that follows a finished one. It is ErrNotFound if there is none outside the bin.
func (s *Store) RematchOf(ctx context.Context, g game.Game) (game.Game, error) {
	return rematchOf(ctx, s.readers, g)
}

func rematchOf(ctx context.Context, q querier, g game.Game) (game.Game, error) {
	return first(loadGames(ctx, q, g.TableID,
		`binned = 0 AND public_id = (SELECT coalesce(rematch, ?) FROM games WHERE id = ?)`, g.RematchID(), g.Serial))
}

// StartRematch starts the game that follows a finished one, and returns its ID. Two phones get the same game.
// A rematch that has been binned stays there, and a fresh one takes its place.
func (s *Store) StartRematch(ctx context.Context, phone tables.Phone, seen game.Game, date string, zone *time.Location) (id string, err error) {
	err = s.writeAt(ctx, seen.TableID, "start a rematch", func(tx *transaction) error {
		g, err := loadGame(ctx, tx, seen.TableID, seen.ID)
		if err != nil {
			return err
		}
		started, err := rematchOf(ctx, tx, g)
		if !errors.Is(err, game.ErrNotFound) {
			id = started.ID
			return err
		}
		setup, err := g.Score().Rematch(date, s.now().In(zone))
		if err != nil {
			return err
		}
		id, err = assignRematchID(ctx, tx, g)
		if err != nil {
			return err
		}
		return insertNewGame(ctx, tx, game.Start(id, setup, phone, s.now()).BegunIn(zone))
	})
	return id, err
}

// assignRematchID uses the game's RematchID only once, so that a page left open on an erased rematch cannot write to the next.
func assignRematchID(ctx context.Context, tx *transaction, g game.Game) (string, error) {
	return first(list(ctx, tx, only[string], `
		UPDATE games SET rematch = iif(rematch IS NULL AND NOT EXISTS (SELECT 1 FROM games WHERE public_id = ?1), ?1, ?2)
		WHERE id = ?3 RETURNING rematch`, g.RematchID(), game.NewID(), g.Serial))
}

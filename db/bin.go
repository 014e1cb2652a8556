package db

import (
	"context"
	"errors"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/history"
)

// SetBinned moves a game to the bin, or brings it back with any of its players who have been deleted.
func (s *Store) SetBinned(ctx context.Context, table int64, id string, binned bool) error {
	return s.writeAt(ctx, table, "bin a game", func(tx *transaction) error {
		err := mustMatch(tx.ExecContext(ctx, `UPDATE games SET binned = ? WHERE household_id = ? AND public_id = ?`, binned, table, id))
		if err != nil || binned {
			return err
		}
		g, err := loadGame(ctx, tx, table, id)
		if err != nil {
			return err
		}
		return activatePlayers(ctx, tx, table, g)
	})
}

// EmptyBin erases the games in the bin, and the players who were in no other game. It is ErrConflict if the hash is
// not the history.BinHash of the games that are there now.
func (s *Store) EmptyBin(ctx context.Context, table int64, hash string) error {
	defer s.summaries.Delete(table) // they tell a merge by the number of merged players, which this can lower
	return s.inTurn(ctx, table, func() error {
		games, err := s.Find(ctx, history.Filter{Table: table, Status: history.Binned, Order: history.NewestFirst})
		if err != nil || len(games) == 0 {
			return err
		}
		if history.BinHash(games) != hash {
			return game.ErrConflict
		}
		return s.eraseGames(ctx, table, "empty the bin", `binned = 1`, func(tx *transaction, holding int64) error {
			if err := noteErased(ctx, tx, table, holding); err != nil {
				return err
			}
			_, err := tx.ExecContext(ctx, `
				WITH seated(id) AS (
					SELECT seat.value FROM games JOIN revisions ON game_id = games.id, `+storedSeats+` AS seat
					WHERE household_id = ?1 AND row_key = 'game')
				DELETE FROM players WHERE household_id = ?1 AND id NOT IN seated
					AND id NOT IN (SELECT merged_into FROM players WHERE merged_into IS NOT NULL AND id IN seated)`, table)
			return err
		})
	})
}

// DeleteTable erases a table with all that it owns.
func (s *Store) DeleteTable(ctx context.Context, table int64) error {
	defer s.summaries.Delete(table)
	return s.inTurn(ctx, table, func() error {
		return s.eraseGames(ctx, table, "delete a table", `TRUE`, func(tx *transaction, _ int64) error {
			return mustMatch(tx.ExecContext(ctx, `DELETE FROM households WHERE id = ?`, table))
		})
	})
}

// eraseGames takes the games that match a condition from a table, and runs also in the same transaction.
// It then clears them off the disk in short steps. The caller has the table's turn.
func (s *Store) eraseGames(ctx context.Context, table int64, action, where string, also func(tx *transaction, holding int64) error) error {
	var holding int64
	err := s.writeInTurn(ctx, table, action, func(tx *transaction) (err error) {
		holding, err = holdGames(ctx, tx, table, where)
		if err != nil {
			return err
		}
		return also(tx, holding)
	})
	if err != nil {
		return err
	}
	return errors.Join(s.sweep(ctx, holding), s.clearLog(ctx))
}

// erase is a write that erases something small.
func (s *Store) erase(ctx context.Context, table int64, action string, do func(*transaction) error) error {
	return s.inTurn(ctx, table, func() error {
		if err := s.writeInTurn(ctx, table, action, do); err != nil {
			return err
		}
		return s.clearLog(ctx)
	})
}

// clearLog keeps erased data from lingering in the write-ahead log. Saves wait meanwhile, so if a long read is in the
// way, the log is left until the server is idle.
func (s *Store) clearLog(ctx context.Context) error {
	_, err := s.checkpoint(ctx, 50*time.Millisecond)
	return err
}

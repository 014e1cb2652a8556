package db

import (
	"context"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/history"
)

// SetBinned moves a game to the bin, or brings it back with any of its players who have been deleted.
func (s *Store) SetBinned(ctx context.Context, table int64, id string, binned bool) error {
	return s.write(ctx, "bin a game", func(tx *transaction) error {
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
	return s.erase(ctx, "empty the bin", func(tx *transaction) error {
		games, err := find(ctx, tx, history.Filter{Table: table, Status: history.Binned, Order: history.NewestFirst})
		if err != nil || len(games) == 0 {
			return err
		}
		if history.BinHash(games) != hash {
			return game.ErrConflict
		}
		_, err = tx.ExecContext(ctx, `
			DELETE FROM games WHERE household_id = ?1 AND binned = 1;
			WITH seated(id) AS (
				SELECT seat.value FROM games JOIN revisions ON game_id = games.id, `+storedSeats+` AS seat
				WHERE household_id = ?1 AND row_key = 'game')
			DELETE FROM players WHERE household_id = ?1 AND id NOT IN seated
				AND id NOT IN (SELECT merged_into FROM players WHERE merged_into IS NOT NULL AND id IN seated)`, table)
		return err
	})
}

// DeleteTable erases a table with all that it owns.
func (s *Store) DeleteTable(ctx context.Context, table int64) error {
	defer s.summaries.Delete(table)
	return s.erase(ctx, "delete a table", func(tx *transaction) error {
		return mustMatch(tx.ExecContext(ctx, `DELETE FROM households WHERE id = ?`, table))
	})
}

func (s *Store) erase(ctx context.Context, action string, do func(*transaction) error) error {
	if err := s.write(ctx, action, do); err != nil {
		return err
	}
	// Erased data must not linger in the write-ahead log. If a long read is in the way, it is cleared once the server is idle.
	_, err := s.checkpoint(ctx, 500*time.Millisecond)
	return err
}

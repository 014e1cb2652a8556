package db

import (
	"context"
	"database/sql"
)

// SetBinned moves a game to the bin, or brings it back.
func (s *Store) SetBinned(ctx context.Context, table int64, id string, binned bool) error {
	return s.update(ctx, "bin a game", `UPDATE games SET binned = ? WHERE household_id = ? AND public_id = ?`, binned, table, id)
}

// Bin lists the games in a table's bin, newest first.
func (s *Store) Bin(ctx context.Context, table int64) ([]Game, error) {
	return loadGames(ctx, s.readers, table, `binned = 1`+newestFirst)
}

// EmptyBin erases the games in the bin, and the players who were in no other.
func (s *Store) EmptyBin(ctx context.Context, table int64) error {
	return s.erase(ctx, "empty the bin", table,
		`DELETE FROM games WHERE household_id = ?1 AND binned = 1`,
		`WITH seated(id) AS (
			SELECT seat.value FROM games JOIN revisions ON game_id = games.id, json_each(content, '$.seats') AS seat
			WHERE household_id = ?1 AND row_key = 'game')
		DELETE FROM players WHERE household_id = ?1 AND id NOT IN seated
			AND id NOT IN (SELECT merged_into FROM players WHERE merged_into IS NOT NULL AND id IN seated)`)
}

// DeleteTable erases a table with all that it owns.
func (s *Store) DeleteTable(ctx context.Context, table int64) error {
	return s.erase(ctx, "delete a table", table, `DELETE FROM households WHERE id = ?1`)
}

// erase also empties the write-ahead log, where the old pages would otherwise linger.
func (s *Store) erase(ctx context.Context, action string, table int64, statements ...string) error {
	err := s.write(ctx, action, func(tx *sql.Tx) error {
		for _, statement := range statements {
			if _, err := tx.ExecContext(ctx, statement, table); err != nil {
				return err
			}
		}
		return nil
	})
	if err == nil {
		_, err = s.writer.ExecContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`)
	}
	return err
}

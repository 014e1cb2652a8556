package db

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
)

// SetBinned moves a game to the bin, or brings it back.
func (s *Store) SetBinned(ctx context.Context, table int64, id string, binned bool) error {
	return s.update(ctx, "bin a game", `UPDATE games SET binned = ? WHERE household_id = ? AND public_id = ?`, binned, table, id)
}

// Bin lists the games in a table's bin, newest first.
func (s *Store) Bin(ctx context.Context, table int64) ([]Game, error) {
	return loadBin(ctx, s.readers, table)
}

func loadBin(ctx context.Context, q querier, table int64) ([]Game, error) {
	return loadGames(ctx, q, table, `binned = 1`+newestFirst)
}

// BinMark stands for exactly these games, so that a confirmation erases only what it asked about.
func BinMark(games []Game) string {
	hash := sha256.New()
	for _, g := range games {
		hash.Write([]byte(g.ID + " "))
	}
	return hex.EncodeToString(hash.Sum(nil)[:8])
}

// EmptyBin erases the games in the bin, and the players who were in no other.
// It is ErrConflict if the bin holds other games than those that were marked.
func (s *Store) EmptyBin(ctx context.Context, table int64, mark string) error {
	return s.erase(ctx, "empty the bin", func(tx *transaction) error {
		games, err := loadBin(ctx, tx, table)
		if err != nil || len(games) == 0 {
			return err
		}
		if BinMark(games) != mark {
			return ErrConflict
		}
		_, err = tx.ExecContext(ctx, `
			DELETE FROM games WHERE household_id = ?1 AND binned = 1;
			WITH seated(id) AS (
				SELECT seat.value FROM games JOIN revisions ON game_id = games.id, json_each(content, '$.seats') AS seat
				WHERE household_id = ?1 AND row_key = 'game')
			DELETE FROM players WHERE household_id = ?1 AND id NOT IN seated
				AND id NOT IN (SELECT merged_into FROM players WHERE merged_into IS NOT NULL AND id IN seated)`, table)
		return err
	})
}

// DeleteTable erases a table with all that it owns.
func (s *Store) DeleteTable(ctx context.Context, table int64) error {
	return s.erase(ctx, "delete a table", func(tx *transaction) error {
		return mustMatch(tx.ExecContext(ctx, `DELETE FROM households WHERE id = ?`, table))
	})
}

func (s *Store) erase(ctx context.Context, action string, do func(*transaction) error) error {
	if err := s.write(ctx, action, do); err != nil {
		return err
	}
	return s.emptyLog(ctx)
}

// emptyLog clears the write-ahead log, where erased pages would otherwise linger. A long read, such as
// a backup, keeps it from doing so. It then gives up quickly, so as not to hold up saves, and the next
// daily backup tries again.
func (s *Store) emptyLog(ctx context.Context) error {
	_, err := s.writer.ExecContext(context.WithoutCancel(ctx),
		`PRAGMA busy_timeout = 500; PRAGMA wal_checkpoint(TRUNCATE); PRAGMA busy_timeout = 5000`)
	return err
}

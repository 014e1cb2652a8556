package db

import (
	"context"

	"amerikaner/internal/history"
	"amerikaner/internal/tables"
)

// Spellings gives the other names that a table's players are known by, except those that now are some player's own.
func (s *Store) Spellings(ctx context.Context, table int64) (history.Spellings, error) {
	return loadSpellings(ctx, s.readers, table)
}

func loadSpellings(ctx context.Context, q querier, table int64) (history.Spellings, error) {
	type record struct {
		key    string
		player tables.Player
	}
	records, err := list(ctx, q, func(r *record) []any { return []any{&r.key, &r.player.ID, &r.player.Name} }, `
		SELECT spellings.name_key, id, name FROM spellings JOIN players ON id = player_id
		WHERE spellings.household_id = ?1 AND NOT EXISTS (
			SELECT 1 FROM players WHERE household_id = ?1 AND name_key = spellings.name_key AND `+isListed+`)`, table)
	spellings := history.Spellings{}
	for _, r := range records {
		spellings[r.key] = r.player
	}
	return spellings, err
}

// rememberSpellings skips a player who is no longer listed at the table.
func rememberSpellings(ctx context.Context, tx *transaction, table int64, spellings history.Spellings) error {
	for key, player := range spellings {
		_, err := tx.ExecContext(ctx, `
			INSERT OR REPLACE INTO spellings (household_id, name_key, player_id)
			SELECT household_id, ?, id FROM players WHERE household_id = ? AND id = ? AND `+isListed, key, table, player.ID)
		if err != nil {
			return err
		}
	}
	return nil
}

// passSpellingsOn gives the player who is kept in a merge all the names of the one who goes.
func passSpellingsOn(ctx context.Context, tx *transaction, table int64, gone, kept tables.Player) error {
	if _, err := tx.ExecContext(ctx, `UPDATE spellings SET player_id = ? WHERE player_id = ?`, kept.ID, gone.ID); err != nil {
		return err
	}
	return rememberSpellings(ctx, tx, table, history.Spellings{tables.Fold(gone.Name): kept})
}

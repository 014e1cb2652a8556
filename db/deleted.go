package db

import (
	"context"
	"errors"

	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/tables"
)

// PlayedIn says where a player has a game: in the history, only in the bin, or nowhere. A game does not count if it
// only names them in its log, as after a joining that was undone.
func (s *Store) PlayedIn(ctx context.Context, table, player int64) (history.Presence, error) {
	return playedIn(ctx, s.readers, table, player)
}

func playedIn(ctx context.Context, q querier, table, player int64) (history.Presence, error) {
	naming, err := list(ctx, q, only[string], `
		SELECT public_id FROM games WHERE household_id = ?1 AND EXISTS (
			SELECT 1 FROM revisions, `+storedSeats+` AS seat
			WHERE game_id = games.id AND row_key = 'game'
				AND seat.value IN (SELECT id FROM players WHERE household_id = ?1 AND ?2 IN (id, merged_into)))
		ORDER BY binned`, table, player)
	if err != nil {
		return history.Absent, err
	}
	for _, id := range naming {
		g, err := loadGameEvenIfBinned(ctx, q, table, id)
		switch seat := g.SeatOf(player); {
		case isDamage(err):
			return history.InHistory, nil
		case err != nil && !errors.Is(err, game.ErrNotFound): // the bin may have been emptied since
			return history.Absent, err
		case seat < 0 || !g.TakesPart(seat):
		case g.Binned:
			return history.InBin, nil
		default:
			return history.InHistory, nil
		}
	}
	return history.Absent, nil
}

// DeletePlayer takes a player off the table's lists. It is ErrConflict for one who has a game, also in the bin.
//
// The row is only flagged as deleted, since some log still names the player. They come back, with a new colour, if a
// game seats them again. The row is erased together with the last game that names them.
func (s *Store) DeletePlayer(ctx context.Context, table, player int64) error {
	return s.writeAt(ctx, table, "delete a player", func(tx *transaction) error {
		played, err := playedIn(ctx, tx, table, player)
		if err != nil {
			return err
		}
		if played.Has() {
			return game.ErrConflict
		}
		return unlistPlayer(ctx, tx, table, player)
	})
}

func unlistPlayer(ctx context.Context, tx *transaction, table, player int64) error {
	if _, err := tx.ExecContext(ctx, `DELETE FROM spellings WHERE household_id = ? AND player_id = ?`, table, player); err != nil {
		return err
	}
	return mustMatch(tx.ExecContext(ctx, `
		UPDATE players SET deleted = 1, retired = 0, colour = 0 WHERE household_id = ? AND id = ? AND merged_into IS NULL`, table, player))
}

// freeName lets someone take a deleted player's name, by renaming the deleted "Liv" to "Liv (2)". Both may be among
// one game's players, where no name can occur twice.
func freeName(ctx context.Context, tx *transaction, table int64, r tables.Rename) error {
	holders, err := list(ctx, tx, func(p *tables.Player) []any { return []any{&p.ID, &p.Name} },
		`SELECT id, name FROM players WHERE household_id = ? AND name_key = ? AND id != ? AND deleted`, table, tables.Fold(r.To), r.Subject)
	if err != nil || len(holders) == 0 {
		return err
	}
	for number := 2; ; number++ {
		name := tables.Numbered(holders[0].Name, number)
		if tables.Fold(name) == tables.Fold(r.To) { // a long name that ends in this number already
			continue
		}
		err := mustMatch(tx.ExecContext(ctx, `UPDATE OR IGNORE players SET name = ?, name_key = ? WHERE id = ?`, name, tables.Fold(name), holders[0].ID))
		if !errors.Is(err, game.ErrNotFound) {
			return err
		}
	}
}

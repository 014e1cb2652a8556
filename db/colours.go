package db

import (
	"context"
	"slices"

	"amerikaner/internal/game"
	"amerikaner/internal/tables"
)

// ColourPlayer gives a player another colour, in every game at once. If exactly one other player has that colour, the
// two swap. Otherwise one of them would have to borrow a colour whenever they played together.
func (s *Store) ColourPlayer(ctx context.Context, table, player int64, colour int) (swapped bool, err error) {
	if !tables.IsColour(colour) {
		return false, game.BadForm
	}
	err = s.writeAt(ctx, table, "colour a player", func(tx *transaction) error {
		other, err := tx.ExecContext(ctx, `
			WITH listed AS MATERIALIZED (SELECT id, colour FROM players WHERE household_id = ?1 AND `+isListed+`)
			UPDATE players SET colour = taker.colour FROM listed AS taker
			WHERE taker.id = ?2 AND players.id != ?2
				AND players.id = (SELECT max(id) FROM listed WHERE colour = ?3 HAVING count(*) = 1)`, table, player, colour)
		if err != nil {
			return err
		}
		changed, err := other.RowsAffected()
		if err != nil {
			return err
		}
		swapped = changed > 0
		return mustMatch(tx.ExecContext(ctx, `UPDATE players SET colour = ? WHERE household_id = ? AND id = ? AND `+isListed, colour, table, player))
	})
	return swapped, err
}

// colourNewcomers gives a colour to each of a table's players who has none. See tables.ColourNewcomers.
func colourNewcomers(ctx context.Context, tx *transaction, table int64, playing [][]int64) error {
	players, err := list(ctx, tx, func(p *tables.Player) []any { return []any{&p.ID, &p.Colour} },
		`SELECT id, colour FROM players WHERE household_id = ? AND `+isListed+` ORDER BY id`, table)
	if err != nil {
		return err
	}
	for _, p := range tables.ColourNewcomers(players, playing...) {
		if _, err := tx.ExecContext(ctx, `UPDATE players SET colour = ? WHERE id = ?`, p.Colour, p.ID); err != nil {
			return err
		}
	}
	return nil
}

// coloursToImport is those of a file's colours that nobody at the table has.
func coloursToImport(ctx context.Context, q querier, table int64, inFile map[string]int) (map[string]int, error) {
	taken, err := list(ctx, q, only[int], `SELECT DISTINCT colour FROM players WHERE household_id = ? AND `+isListed, table)
	free := map[string]int{}
	for name, colour := range inFile {
		if tables.IsColour(colour) && !slices.Contains(taken, colour) {
			free[name] = colour
		}
	}
	return free, err
}

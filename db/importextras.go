package db

import (
	"context"
	"database/sql"
	"errors"
	"slices"

	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/merge"
	"amerikaner/internal/tables"
)

// This file stores what an import brings besides the games' logs and the seasons. None of it overwrites anything.

// phonesBesideLogs lists the phones that a collection's renames and left-out rows name.
func phonesBesideLogs(c history.Collection) (phones []tables.Phone) {
	for _, change := range c.Renames {
		phones = append(phones, change.Phone, change.By)
	}
	for _, g := range c.Games {
		for _, row := range c.Extras[g.FileID].LeftOut {
			phones = append(phones, row.Phone)
			if row.ChosenBy != nil {
				phones = append(phones, *row.ChosenBy)
			}
		}
	}
	return phones
}

// deleteUnlisted flags as deleted the players whom an import has added, and whom the file's list of players lacks. Those
// who play in a game that counts come back in activatePlayers.
func (in importer) deleteUnlisted(ctx context.Context, tx *transaction, before newestPeople) error {
	if in.Players == nil {
		return nil
	}
	listed, err := in.idsAsJSON(in.Players)
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `
		UPDATE players SET deleted = 1, retired = 0, colour = 0 WHERE id > ? AND id NOT IN (SELECT value FROM json_each(?))`, before.player, listed)
	return err
}

// listIdlePlayers brings back those with no games whom the table has deleted, as it does with a game that it has erased.
func (in importer) listIdlePlayers(ctx context.Context, tx *transaction) error {
	idle, err := in.idsAsJSON(in.idle)
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `UPDATE players SET deleted = 0 WHERE deleted AND id IN (SELECT value FROM json_each(?))`, idle)
	return err
}

func (in importer) idsAsJSON(names []string) (sql.NullString, error) {
	ids := []int64{}
	for _, name := range names {
		ids = append(ids, in.players[name])
	}
	return asJSON(ids)
}

// storeExtras adds to a game that has just been stored: whether it is in the bin, its open bid, its rematch, and the
// rows that were left out of it.
func (in importer) storeExtras(ctx context.Context, tx *transaction, g game.Game) error {
	extras := in.Extras[g.FileID]
	if extras.Rematch == g.FileID {
		extras.Rematch = ""
	}
	if g.Binned || g.Bid != nil || extras.Rematch != "" {
		bid, err := bidContent(g.Bid)
		if err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `
			UPDATE games SET binned = ?, open_bid = ?,
				rematch = coalesce(nullif(?, ''), (SELECT public_id FROM games WHERE household_id = ? AND file_id = ?))
			WHERE public_id = ?`, g.Binned, bid, in.newIDs[extras.Rematch], in.table, extras.Rematch, g.ID)
		if err != nil {
			return err
		}
	}
	if extras.LeftOut == nil {
		return nil
	}
	var received merge.Received
	for _, row := range extras.LeftOut {
		left := merge.LeftOut{Round: row.Round, Names: row.Names, PhoneID: in.phones[row.Phone].ID, At: row.At, LogLength: row.LogLength}
		if row.ChosenBy != nil {
			left.ChosenBy = in.phones[*row.ChosenBy].ID
		}
		received.LeftOut = append(received.LeftOut, left)
	}
	return storeReceived(ctx, tx, g.ID, received)
}

// storeRenames adds to the log of names, and changes no name. It skips the renames of a player whom the table lacks.
func (in importer) storeRenames(ctx context.Context, tx *transaction) error {
	for _, change := range in.Renames {
		var player, phone sql.NullInt64
		if change.Player == "" {
			phone = sql.NullInt64{Int64: in.phones[change.Phone].ID, Valid: true}
		} else {
			id, err := findPlayer(ctx, tx, in.table, tables.Player{Name: change.Player})
			if errors.Is(err, game.ErrNotFound) {
				continue
			}
			if err != nil {
				return err
			}
			player = sql.NullInt64{Int64: id, Valid: true}
		}
		_, err := tx.ExecContext(ctx, `
			INSERT INTO renames (household_id, player_id, phone_id, old_name, new_name, by_phone_id, made_at) VALUES (?, ?, ?, ?, ?, ?, ?)`,
			in.table, player, phone, change.From, change.To, in.phones[change.By].ID, change.At.UnixMilli())
		if err != nil {
			return err
		}
	}
	return nil
}

// storeRemembered skips a spelling that already means someone at the table.
func (in importer) storeRemembered(ctx context.Context, tx *transaction) error {
	for key, player := range in.Remembered {
		_, err := tx.ExecContext(ctx, `
			INSERT OR IGNORE INTO spellings (household_id, name_key, player_id)
			SELECT ?1, ?2, id FROM players WHERE household_id = ?1 AND name_key = ?3 AND `+isListed+`
				AND NOT EXISTS (SELECT 1 FROM players WHERE household_id = ?1 AND name_key = ?2 AND `+isListed+`)`,
			in.table, key, tables.Fold(player.Name))
		if err != nil {
			return err
		}
	}
	return nil
}

// outsideTheBin picks the games that count.
func outsideTheBin(games []game.Game) []game.Game {
	return slices.DeleteFunc(slices.Clone(games), func(g game.Game) bool { return g.Binned })
}

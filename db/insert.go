package db

import (
	"context"
	"crypto/rand"
	"slices"

	"amerikaner/internal/game"
)

// insertGame stores a game with its whole log. An ID that is taken is ErrConflict.
func insertGame(ctx context.Context, tx *transaction, g game.Game) error {
	if err := insertGameOnly(ctx, tx, g); err != nil {
		return err
	}
	return activatePlayers(ctx, tx, g.TableID, g)
}

// insertGameOnly is insertGame, but leaves it to the caller to call activatePlayers.
func insertGameOnly(ctx context.Context, tx *transaction, g game.Game) error {
	serials, err := list(ctx, tx, only[int64], `
		INSERT INTO games (household_id, public_id, file_id, watch, played_on, small_hours, started_at, changed_at, ended, size,
			tournament, heat, number_in_heat)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING id`,
		g.TableID, g.ID, g.FileID, rand.Text(), g.Evening(), g.SmallHours, g.StartedAt().UnixMilli(), g.ChangedAt().UnixMilli(), g.IsOver(), gameSize(g),
		g.Tournament.ID, g.Tournament.Heat, g.Tournament.Number)
	if err != nil {
		return err
	}
	if len(serials) == 0 {
		return game.ErrConflict
	}
	g.Serial = serials[0]
	return insertRevisions(ctx, tx, g, 0)
}

// insertLog stores a game's revisions from an index on, and activates the players whom they seat.
func insertLog(ctx context.Context, tx *transaction, g game.Game, from int) error {
	if err := insertRevisions(ctx, tx, g, from); err != nil {
		return err
	}
	if slices.ContainsFunc(g.Log[from:], game.Revision.MaySeat) {
		return activatePlayers(ctx, tx, g.TableID, g)
	}
	return nil
}

func insertRevisions(ctx context.Context, tx *transaction, g game.Game, from int) error {
	var size int64
	for sequence := from; sequence < len(g.Log); sequence++ {
		rev := g.Log[sequence]
		content, err := contentOf(ctx, tx, g.TableID, rev)
		if err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `
			INSERT INTO revisions (game_id, sequence, row_key, number, before_key, content, restores, phone_id, made_at)
			VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
			g.Serial, sequence, rev.Key, rev.Number, rev.Before, content, rev.Restores, rev.Phone.ID, rev.At.UnixMilli())
		if err != nil {
			return err
		}
		size += revisionSize(rev, content.String)
	}
	if size == 0 {
		return nil
	}
	_, err := tx.ExecContext(ctx, `UPDATE games SET size = size + ? WHERE id = ?`, size, g.Serial)
	return err
}

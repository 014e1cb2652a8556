package db

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"slices"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/merge"
	"amerikaner/scoring"
)

// StartGame is StartGameAt the device's current table, in the server's time zone.
func (s *Store) StartGame(ctx context.Context, device, id string, setup game.Setup) error {
	return s.StartGameAt(ctx, device, CurrentTable, id, setup, s.now().Location())
}

// StartGameAt starts a game at one of the device's tables, or at CurrentTable or OwnTable.
// Starting the same game twice changes nothing; another game under its ID is ErrConflict.
func (s *Store) StartGameAt(ctx context.Context, device string, table int64, id string, setup game.Setup, zone *time.Location) error {
	if err := game.CheckID(id); err != nil {
		return err
	}
	if err := setup.Check(); err != nil {
		return err
	}
	return s.write(ctx, "start a game", func(tx *transaction) error {
		phone, err := s.sitDown(ctx, tx, device, table)
		if err != nil {
			return err
		}
		started, err := loadGame(ctx, tx, phone.TableID, id)
		switch {
		case errors.Is(err, game.ErrNotFound):
			return insertGame(ctx, tx, game.Start(id, setup, phone, s.now()).BegunIn(zone))
		case err != nil:
			return err
		case !started.StartedAs(setup):
			return game.ErrConflict
		}
		return nil
	})
}

// Save appends a revision, if the game accepts it. Saving what is already there succeeds and changes nothing.
func (s *Store) Save(ctx context.Context, phone game.Phone, seen game.Game, rev game.Revision) error {
	return s.change(ctx, "save a revision", seen, func(tx *transaction, g game.Game) error {
		return s.appendRevisions(ctx, tx, phone, g, rev)
	})
}

// SaveTogether appends several revisions, all or none. They were worked out from the game as it was seen,
// so it is ErrConflict if anything has been written since.
func (s *Store) SaveTogether(ctx context.Context, phone game.Phone, seen game.Game, revisions ...game.Revision) error {
	return s.change(ctx, "save revisions", seen, func(tx *transaction, g game.Game) error {
		if len(g.Log) != len(seen.Log) {
			return game.ErrConflict
		}
		return s.appendRevisions(ctx, tx, phone, g, revisions...)
	})
}

// Withdraw takes back a round that a phone has sent, and reports whether its key is used up. See game.Game.Withdraw.
func (s *Store) Withdraw(ctx context.Context, phone game.Phone, seen game.Game, sent game.Revision) (keyUsed bool, err error) {
	err = s.change(ctx, "withdraw a round", seen, func(tx *transaction, g game.Game) error {
		withdrawal := g.Withdraw(phone, sent)
		keyUsed = withdrawal.KeyUsed
		return s.appendRevisions(ctx, tx, phone, g, withdrawal.Revisions...)
	})
	return keyUsed, err
}

// SetOpenBid stores the bid of the round with this key, or clears it for nil.
// One that comes after its round was saved is ignored.
func (s *Store) SetOpenBid(ctx context.Context, seen game.Game, key string, bid *scoring.Round) error {
	return s.change(ctx, "store the open bid", seen, func(tx *transaction, g game.Game) error {
		if !g.AwaitsBid(key) {
			return nil
		}
		content, err := openBidContent(g, bid)
		if err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `UPDATE games SET open_bid = ? WHERE id = ?`, content, g.Serial)
		return err
	})
}

func openBidContent(g game.Game, bid *scoring.Round) (sql.NullString, error) {
	if bid == nil {
		return sql.NullString{}, nil
	}
	pinned, err := g.PinBid(*bid)
	if err != nil {
		return sql.NullString{}, err
	}
	return asJSON(pinned)
}

// change runs do on the game as it is inside the transaction. It reloads the game only if its log has grown.
// That keeps the transaction short, which matters because every other write waits for it.
func (s *Store) change(ctx context.Context, action string, seen game.Game, do func(*transaction, game.Game) error) error {
	return s.write(ctx, action, func(tx *transaction) error {
		logLength, err := first(list(ctx, tx, only[int], `
			SELECT (SELECT max(sequence) + 1 FROM revisions WHERE game_id = games.id) FROM games
			WHERE household_id = ? AND id = ? AND binned = 0`, seen.TableID, seen.Serial))
		if err != nil {
			return err
		}
		if logLength == len(seen.Log) {
			return do(tx, seen)
		}
		current, err := loadGame(ctx, tx, seen.TableID, seen.ID)
		if err != nil {
			return err
		}
		return do(tx, current)
	})
}

// appendRevisions stores those that the game takes as new.
func (s *Store) appendRevisions(ctx context.Context, tx *transaction, phone game.Phone, before game.Game, revisions ...game.Revision) error {
	after, err := before.Append(phone, s.now(), revisions...)
	if err != nil || len(after.Log) == len(before.Log) {
		return err
	}
	if err := insertLog(ctx, tx, after, len(before.Log)); err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `UPDATE games SET played_on = ?, changed_at = ?, ended = ? WHERE id = ?`,
		after.Evening(), after.ChangedAt().UnixMilli(), after.Sheet().Over(), after.Serial)
	if err != nil || !before.Disputed {
		return err
	}
	_, err = s.merge(ctx, tx, after.TableID, after.ID, func(state merge.State) (merge.State, error) {
		return state.AfterChange(merge.Sender{Phone: phone, Now: s.now()}), nil
	})
	return err
}

// insertGame stores a game with its whole log. An ID that is taken is ErrConflict.
func insertGame(ctx context.Context, tx *transaction, g game.Game) error {
	if err := insertGameOnly(ctx, tx, g); err != nil {
		return err
	}
	return welcomePlayers(ctx, tx, g.TableID, g)
}

// insertGameOnly is insertGame, but leaves it to the caller to welcome the players.
func insertGameOnly(ctx context.Context, tx *transaction, g game.Game) error {
	serials, err := list(ctx, tx, only[int64], `
		INSERT INTO games (household_id, public_id, file_id, watch, played_on, small_hours, started_at, changed_at, ended)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING id`,
		g.TableID, g.ID, g.FileID, rand.Text(), g.Evening(), g.SmallHours, g.StartedAt().UnixMilli(), g.ChangedAt().UnixMilli(), g.Sheet().Over())
	if err != nil {
		return err
	}
	if len(serials) == 0 {
		return game.ErrConflict
	}
	g.Serial = serials[0]
	return insertRevisions(ctx, tx, g, 0)
}

// insertLog stores a game's revisions from an index on, and welcomes those whom they seat.
func insertLog(ctx context.Context, tx *transaction, g game.Game, from int) error {
	if err := insertRevisions(ctx, tx, g, from); err != nil {
		return err
	}
	if slices.ContainsFunc(g.Log[from:], game.Revision.MaySeat) {
		return welcomePlayers(ctx, tx, g.TableID, g)
	}
	return nil
}

func insertRevisions(ctx context.Context, tx *transaction, g game.Game, from int) error {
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
	}
	return nil
}

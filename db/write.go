package db

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"

	"amerikaner/internal/game"
	"amerikaner/internal/merge"
)

// isDisputed is true of a row in games that has a push waiting.
const isDisputed = `EXISTS (SELECT 1 FROM ledgers WHERE game_id = games.id AND waiting)`

// errStale means that the game has been written to since it was read.
var errStale = errors.New("the game has changed")

// Write applies a write to a game as it is now, and stores the result.
//
// It works the result out before it takes the write lock, so that a long merge holds up no other table.
// If the game has changed in the meantime, it starts again.
func (s *Store) Write(ctx context.Context, g game.Game, write merge.Write, from merge.Sender) (result merge.Result, err error) {
	err = s.inTurn(ctx, g.TableID, func() error {
		for {
			result, err = s.tryWrite(ctx, g, write, from)
			if !errors.Is(err, errStale) {
				return err
			}
		}
	})
	return result, err
}

func (s *Store) tryWrite(ctx context.Context, g game.Game, write merge.Write, from merge.Sender) (merge.Result, error) {
	before, err := s.State(ctx, g)
	if err != nil {
		return merge.Result{}, err
	}
	result, err := before.Apply(write, from)
	if err != nil || !result.Changed {
		return result, err
	}
	if err := checkRoomToPlay(ctx, s.readers, before, result.State); err != nil {
		return merge.Result{}, err
	}
	return result, s.writeInBatch(ctx, func(ctx context.Context, tx *transaction) error {
		tx.changesOnly(g.TableID)
		return s.storeState(ctx, tx, before, result.State)
	})
}

// writeIn is Write as a part of a longer transaction. It holds the write lock, so it is for what is quick to work out.
func (s *Store) writeIn(ctx context.Context, tx *transaction, g game.Game, write merge.Write, from merge.Sender) (changed bool, err error) {
	before, err := loadState(ctx, tx, g)
	if err != nil {
		return false, err
	}
	result, err := before.Apply(write, from)
	if err != nil || !result.Changed {
		return false, err
	}
	return true, s.storeState(ctx, tx, before, result.State)
}

// State returns a game as it is now, together with what has become of the entries that were pushed to it.
func (s *Store) State(ctx context.Context, g game.Game) (merge.State, error) {
	return loadState(ctx, s.readers, g)
}

// loadState reads the game again only if it has changed. The log and the received entries must be from the same moment.
func loadState(ctx context.Context, q querier, g game.Game) (merge.State, error) {
	for {
		received, version, err := loadReceived(ctx, q, g)
		if err != nil {
			return merge.State{}, err
		}
		if version == g.Version {
			phones, err := phonesByID(ctx, q, g.TableID)
			return merge.State{Game: g, Received: received, Phones: phones}, err
		}
		g, err = loadGameEvenIfBinned(ctx, q, g.TableID, g.ID)
		if err != nil {
			return merge.State{}, err
		}
	}
}

// loadReceived reads a game's received entries, and the Version that the game has now.
func loadReceived(ctx context.Context, q querier, g game.Game) (received merge.Received, version int64, err error) {
	stored, err := first(list(ctx, q, func(content *string) []any { return []any{content, &version} }, `
		SELECT coalesce(content, '{}'), change FROM games LEFT JOIN ledgers ON game_id = id WHERE household_id = ? AND id = ?`, g.TableID, g.Serial))
	if err != nil {
		return received, 0, err
	}
	received, err = parseReceived(ctx, q, g, stored)
	return received, version, err
}

// parseReceived sets the game aside if its received entries are damaged.
func parseReceived(ctx context.Context, q querier, g game.Game, stored string) (received merge.Received, err error) {
	if err := json.Unmarshal([]byte(stored), &received); err != nil {
		damage := asDamage("the record of pushes to game "+g.ID, err)
		return received, errors.Join(damage, q.setAside().add(ctx, q, g.TableID, g.ID, damage))
	}
	return received, nil
}

// storeState stores what a write has added to a game. It is errStale if the game is no longer as it was before.
func (s *Store) storeState(ctx context.Context, tx *transaction, before, after merge.State) error {
	g := after.Game
	bid, err := bidContent(g.Bid)
	if err != nil {
		return err
	}
	// A new bid alone does not move the game up in the lists.
	var changedAt sql.NullInt64
	if len(g.Log) > len(before.Game.Log) || g.Bid == before.Game.Bid {
		changedAt = sql.NullInt64{Int64: s.now().UnixMilli(), Valid: true}
	}
	err = mustMatch(tx.ExecContext(ctx, `
		UPDATE games SET played_on = ?, changed_at = coalesce(?, changed_at), binned = ?, ended = ?, open_bid = ? WHERE id = ? AND change = ?`,
		g.Evening(), changedAt, g.Binned, g.IsOver(), bid, g.Serial, before.Game.Version))
	if errors.Is(err, game.ErrNotFound) {
		return errStale
	}
	if err != nil {
		return err
	}
	if after.Second != nil {
		if err := insertGame(ctx, tx, *after.Second); err != nil {
			return fmt.Errorf("split off a game: %w", err)
		}
	}
	if !after.Received.SameAs(before.Received) {
		if err := storeReceived(ctx, tx, g.ID, after.Received); err != nil {
			return err
		}
	}
	if before.Game.Binned && !g.Binned {
		if err := activatePlayers(ctx, tx, g.TableID, g); err != nil {
			return err
		}
	}
	return insertLog(ctx, tx, g, len(before.Game.Log))
}

func bidContent(bid *game.PinnedBid) (sql.NullString, error) {
	if bid == nil {
		return sql.NullString{}, nil
	}
	return asJSON(bid)
}

func storeReceived(ctx context.Context, tx *transaction, id string, received merge.Received) error {
	content, err := asJSON(received)
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `REPLACE INTO ledgers (game_id, waiting, content) SELECT id, ?, ? FROM games WHERE public_id = ?`,
		len(received.Disputed) > 0, content, id)
	return err
}

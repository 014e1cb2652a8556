package db

import (
	"context"
	"encoding/json"
	"errors"

	"amerikaner/internal/game"
	"amerikaner/internal/merge"
)

// isDisputed is true of a row in games that has a push waiting.
const isDisputed = `EXISTS (SELECT 1 FROM ledgers WHERE game_id = games.id AND waiting)`

// DisputedGames lists a table's games in which someone must choose, also those in the bin.
func (s *Store) DisputedGames(ctx context.Context, table int64) ([]game.Game, error) {
	// There is seldom one, and the query below would go through all the table's games to find that out.
	waiting, err := list(ctx, s.readers, only[int64],
		`SELECT game_id FROM ledgers CROSS JOIN games ON id = game_id WHERE waiting AND household_id = ? LIMIT 1`, table)
	if err != nil || len(waiting) == 0 {
		return nil, err
	}
	return loadGames(ctx, s.readers, table, `id IN (SELECT game_id FROM ledgers WHERE waiting) ORDER BY id DESC`)
}

// MergeState returns a game together with its ledger.
func (s *Store) MergeState(ctx context.Context, g game.Game) (merge.State, error) {
	state, _, err := loadState(ctx, s.readers, g.TableID, g.ID)
	return state, err
}

// LeftOut lists what was entered for a game and never came onto its sheet, with the table's phones by ID.
func (s *Store) LeftOut(ctx context.Context, g game.Game) ([]merge.LeftOut, map[int64]game.Phone, error) {
	ledger, _, err := loadLedger(ctx, s.readers, g.TableID, g.ID)
	if err != nil || len(ledger.LeftOut) == 0 {
		return nil, nil, err
	}
	phones, err := phonesByID(ctx, s.readers, g.TableID)
	return ledger.LeftOut, phones, err
}

// loadLedger also returns the ledger as it is stored.
func loadLedger(ctx context.Context, q querier, table int64, id string) (ledger merge.Ledger, stored string, err error) {
	stored, err = first(list(ctx, q, only[string], `
		SELECT coalesce(content, '{}') FROM games LEFT JOIN ledgers ON game_id = id WHERE household_id = ? AND public_id = ?`, table, id))
	if err != nil {
		return ledger, "", err
	}
	ledger, err = readLedger(ctx, q, table, id, stored)
	return ledger, stored, err
}

// readLedger sets the game aside if its ledger is damaged.
func readLedger(ctx context.Context, q querier, table int64, id, stored string) (ledger merge.Ledger, err error) {
	if err := json.Unmarshal([]byte(stored), &ledger); err != nil {
		damage := asDamage("the ledger of game "+id, err)
		return ledger, errors.Join(damage, q.setAside().add(ctx, q, table, id, damage))
	}
	return ledger, nil
}

func loadState(ctx context.Context, q querier, table int64, id string) (state merge.State, stored string, err error) {
	// The ledger comes first, so that the log is at least as long as anything that it speaks of.
	state.Ledger, stored, err = loadLedger(ctx, q, table, id)
	if err != nil {
		return state, "", err
	}
	state.Game, err = loadGameEvenIfBinned(ctx, q, table, id)
	if err != nil {
		return state, "", err
	}
	state.Phones, err = phonesByID(ctx, q, table)
	return state, stored, err
}

// Merge runs a step of the merge on a game as it is inside the transaction, and stores what that gives.
// It reports whether there was anything to store.
func (s *Store) Merge(ctx context.Context, g game.Game, step func(merge.State) (merge.State, error)) (changed bool, err error) {
	err = s.write(ctx, "merge", func(tx *transaction) error {
		changed, err = s.merge(ctx, tx, g.TableID, g.ID, step)
		return err
	})
	return changed, err
}

func (s *Store) merge(ctx context.Context, tx *transaction, table int64, id string, step func(merge.State) (merge.State, error)) (changed bool, err error) {
	before, stored, err := loadState(ctx, tx, table, id)
	if err != nil {
		return false, err
	}
	after, err := step(before)
	if err != nil {
		return false, err
	}
	ledger, err := asJSON(after.Ledger)
	sameGame := len(after.Game.Log) == len(before.Game.Log) && after.Game.Binned == before.Game.Binned
	if err != nil || sameGame && ledger.String == stored {
		return false, err
	}
	_, err = tx.ExecContext(ctx, `REPLACE INTO ledgers (game_id, waiting, content) VALUES (?, ?, ?)`,
		before.Game.Serial, len(after.Ledger.Waiting) > 0, ledger)
	if err != nil {
		return false, err
	}
	if sameGame && before.Game.OpenBid != nil && after.Game.OpenBid == nil {
		if _, err := tx.ExecContext(ctx, `UPDATE games SET open_bid = NULL WHERE id = ?`, before.Game.Serial); err != nil {
			return false, err
		}
	}
	return true, s.storeMerged(ctx, tx, before.Game, after)
}

func (s *Store) storeMerged(ctx context.Context, tx *transaction, before game.Game, after merge.State) error {
	if after.Second != nil {
		if err := insertGame(ctx, tx, *after.Second); err != nil {
			return err
		}
	}
	g := after.Game
	if err := insertLog(ctx, tx, g, len(before.Log)); err != nil {
		return err
	}
	// The revisions have the times at which they were entered, but the game has changed now.
	_, err := tx.ExecContext(ctx, `UPDATE games SET played_on = ?, changed_at = ?, binned = ?, ended = ? WHERE id = ?`,
		g.Evening(), s.now().UnixMilli(), g.Binned, g.Sheet().Over(), g.Serial)
	return err
}

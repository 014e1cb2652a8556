package db

import (
	"context"
	"crypto/rand"
	"errors"
	"math"
	mathrand "math/rand/v2"
	"time"

	"amerikaner/internal/game"
)

// A holding table is a row in households with a negative ID, which no phone sits at and no list shows.
//
// Storing or erasing thousands of games takes seconds, and every other table would wait for a transaction that long.
// So an import is stored at a holding table in short steps, and then moved to its own table in one. Erasing goes the
// other way. Whatever a failure or a crash leaves at a holding table is swept away.

// isRealTable is true of a row in households that is not a holding table.
const isRealTable = `households.id > 0`

// shortestStep is about what a save takes on a fast disk.
const shortestStep = 500 * time.Microsecond

func addHoldingTable(ctx context.Context, tx *transaction) (int64, error) {
	id := -1 - mathrand.Int64N(math.MaxInt64)
	_, err := tx.ExecContext(ctx, `INSERT INTO households (id, invite, guest_invite, board, created_at) VALUES (?, ?, ?, ?, 0)`,
		id, rand.Text(), rand.Text(), rand.Text())
	return id, err
}

// inSteps calls do for each number below count, in many short transactions at a holding table.
// A step works for as long as a commit takes, so that a slow disk is not asked for thousands of them.
// It rests for as long again, so that a save seldom finds the writer taken.
func (s *Store) inSteps(ctx context.Context, holding int64, action string, count int, do func(tx *transaction, i int) error) error {
	step, quickestCommit := shortestStep, time.Hour
	for done := 0; done < count; {
		var next int
		var worked time.Time
		err := s.writeInTurn(ctx, holding, action, func(tx *transaction) error {
			start := time.Now()
			for next = done; next < count && time.Since(start) < step || next == done; next++ {
				if err := do(tx, next); err != nil {
					return err
				}
			}
			worked = time.Now()
			return nil
		})
		if err != nil {
			return err
		}
		done = next
		quickestCommit = min(quickestCommit, time.Since(worked))
		step = max(shortestStep, quickestCommit)
		time.Sleep(step)
	}
	return nil
}

// holdGames moves some of a table's games to a new holding table, to be swept away. To the table they are then erased.
// It takes the rest of a WHERE clause.
func holdGames(ctx context.Context, tx *transaction, table int64, where string) (holding int64, err error) {
	holding, err = addHoldingTable(ctx, tx)
	if err != nil {
		return 0, err
	}
	_, err = tx.ExecContext(ctx, `UPDATE games SET household_id = ? WHERE household_id = ? AND `+where, holding, table)
	return holding, err
}

// noteErased does for held games what the triggers do at a table when a game is deleted.
func noteErased(ctx context.Context, tx *transaction, table, holding int64) error {
	_, err := tx.ExecContext(ctx, `
		UPDATE runs SET changes = changes + 1 WHERE id = (SELECT max(id) FROM runs);
		INSERT INTO erased_games SELECT ?1, public_id, (SELECT changes FROM runs ORDER BY id DESC LIMIT 1) FROM games WHERE household_id = ?2;
		DELETE FROM left_out WHERE game_id IN (SELECT id FROM games WHERE household_id = ?2);
		DELETE FROM questions WHERE household_id = ?1 AND EXISTS (
			SELECT 1 FROM games WHERE +games.household_id = ?2 AND games.public_id IN (questions.public_id, questions.twin))`, table, holding)
	return err
}

// newestPeople is the highest IDs of players and of phones. Whoever is added later has a higher one.
type newestPeople struct{ player, phone int64 }

func findNewestPeople(ctx context.Context, tx *transaction) (newestPeople, error) {
	return first(list(ctx, tx, func(n *newestPeople) []any { return []any{&n.player, &n.phone} },
		`SELECT (SELECT coalesce(max(id), 0) FROM players), (SELECT coalesce(max(id), 0) FROM phones)`))
}

// holdNewPeople moves the players and phones that a transaction has added to a new holding table.
func holdNewPeople(ctx context.Context, tx *transaction, before newestPeople) (holding int64, err error) {
	holding, err = addHoldingTable(ctx, tx)
	if err != nil {
		return 0, err
	}
	_, err = tx.ExecContext(ctx, `
		UPDATE players SET household_id = ?1 WHERE id > ?2;
		UPDATE phones SET household_id = ?1 WHERE id > ?3 AND device IS NULL`, holding, before.player, before.phone)
	return holding, err
}

// release moves all that is at a holding table to a real one. The games are counted as changed now, each with a number
// of its own, since a phone's copy may have gone past the numbers that they got on their way in.
func release(ctx context.Context, tx *transaction, holding, table int64) error {
	type span struct{ first, last int64 }
	held, err := first(list(ctx, tx, func(s *span) []any { return []any{&s.first, &s.last} },
		`SELECT coalesce(min(change), 0), coalesce(max(change), 0) FROM games WHERE household_id = ?`, holding))
	if err != nil {
		return err
	}
	reached, err := lastChange(ctx, tx)
	if err != nil {
		return err
	}
	later := reached.changes + 1 - held.first
	_, err = tx.ExecContext(ctx, `
		UPDATE players SET household_id = ?2 WHERE household_id = ?1;
		UPDATE phones SET household_id = ?2 WHERE household_id = ?1;
		UPDATE games SET household_id = ?2, change = change + ?3 WHERE household_id = ?1;
		UPDATE runs SET changes = ?4 WHERE id = (SELECT max(id) FROM runs);
		DELETE FROM households WHERE id = ?1`, holding, table, later, held.last+later)
	return err
}

// sweep erases a holding table with all that it has, also if whoever asked has hung up.
func (s *Store) sweep(ctx context.Context, holding int64) error {
	const action = "erase games"
	ctx = context.WithoutCancel(ctx)
	serials, err := list(ctx, s.readers, only[int64], `SELECT id FROM games WHERE household_id = ? ORDER BY id`, holding)
	if err != nil {
		return err
	}
	return s.inSteps(ctx, holding, action, len(serials)+1, func(tx *transaction, i int) (err error) {
		if i < len(serials) {
			_, err = tx.ExecContext(ctx, `DELETE FROM games WHERE id = ?`, serials[i])
		} else {
			_, err = tx.ExecContext(ctx, `DELETE FROM households WHERE id = ?`, holding)
		}
		return err
	})
}

// sweepLeftovers ignores a failure, since a server must start on a full disk too. The next start tries again.
func (s *Store) sweepLeftovers(ctx context.Context) {
	leftovers, _ := list(ctx, s.readers, only[int64], `SELECT id FROM households WHERE NOT `+isRealTable)
	for _, holding := range leftovers {
		_ = s.sweep(ctx, holding)
	}
}

// gamesToStore is a write that adds many games to a table, all or none.
type gamesToStore struct {
	action string
	// table is 0 if begin makes it. The caller has its turn.
	table int64
	// begin returns the table and the games. If there is a failure, only the players and phones that it adds with no
	// device are taken back, so it must leave every other change to finish.
	begin func(*transaction) (table int64, games []game.Game, err error)
	// store stores one of the games, at its TableID.
	store  func(*transaction, game.Game) error
	finish func(*transaction) error
}

// mostRevisionsAtOnce is how much is stored in a single transaction, with no holding table.
const mostRevisionsAtOnce = 200

func (s *Store) storeGames(ctx context.Context, w gamesToStore) error {
	var table, holding int64
	var games []game.Game
	err := s.writeInTurn(ctx, w.table, w.action, func(tx *transaction) error {
		before, err := findNewestPeople(ctx, tx)
		if err != nil {
			return err
		}
		table, games, err = w.begin(tx)
		if err != nil {
			return err
		}
		if countRevisions(games) > mostRevisionsAtOnce {
			holding, err = holdNewPeople(ctx, tx, before)
			return err
		}
		for _, g := range games {
			g.TableID = table
			if err := w.store(tx, g); err != nil {
				return err
			}
		}
		return w.finish(tx)
	})
	if err != nil || holding == 0 {
		return err
	}
	err = s.inSteps(ctx, holding, w.action, len(games), func(tx *transaction, i int) error {
		g := games[i]
		g.TableID = holding
		return w.store(tx, g)
	})
	if err == nil {
		err = s.writeInTurn(ctx, table, w.action, func(tx *transaction) error {
			if err := release(ctx, tx, holding, table); err != nil {
				return err
			}
			return w.finish(tx)
		})
	}
	if err != nil {
		return errors.Join(err, s.sweep(ctx, holding))
	}
	return nil
}

func countRevisions(games []game.Game) (count int) {
	for _, g := range games {
		count += len(g.Log)
	}
	return count
}

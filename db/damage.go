package db

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	sqlite3 "modernc.org/sqlite/lib"

	"amerikaner/internal/game"
)

// checkBatch is the most games that are read at a time to look for damage.
const checkBatch = 200

// setAside holds the games that have been found damaged since the database was opened. loadGames leaves them out.
// Nothing of it is stored, so a game that has been repaired is back at the next start.
type setAside struct {
	mutex sync.Mutex
	// names has each game's players by its serial, if they can be read.
	names map[int64][]string
	log   *slog.Logger
}

func newSetAside() *setAside {
	return &setAside{names: map[int64][]string{}, log: slog.New(slog.DiscardHandler)}
}

// serials lists the games that are set aside, as JSON for a query.
func (a *setAside) serials() string {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	serials, _ := json.Marshal(append([]int64{}, slices.Sorted(maps.Keys(a.names))...)) // numbers cannot fail
	return string(serials)
}

// add sets a game aside if an error from reading it is a sign of damage. It returns any other error.
func (a *setAside) add(ctx context.Context, q querier, table int64, id string, cause error) error {
	if !isDamage(cause) {
		return cause
	}
	serial, err := first(list(ctx, q, only[int64], `SELECT id FROM games WHERE household_id = ? AND public_id = ?`, table, id))
	if errors.Is(err, game.ErrNotFound) { // erased while it was read
		return nil
	}
	if err != nil {
		return err
	}
	names, _ := list(ctx, q, only[string], `
		SELECT name FROM revisions, json_each(content, '$.seats') AS seat
		JOIN players ON players.id = (SELECT coalesce(merged_into, id) FROM players WHERE id = seat.value AND household_id = ?)
		WHERE game_id = ? AND sequence = 0 ORDER BY seat.key`, table, serial) // the damage may be in this very list
	a.mutex.Lock()
	defer a.mutex.Unlock()
	if _, known := a.names[serial]; !known {
		a.log.Error("a damaged game has been set aside", "table", table, "game", id, "error", cause)
	}
	a.names[serial] = names
	return nil
}

func isDamage(err error) bool {
	return errors.Is(err, game.ErrDamaged) || resultCode(err) == sqlite3.SQLITE_CORRUPT
}

// asDamage wraps an error from decoding stored data as game.ErrDamaged.
func asDamage(part string, err error) error {
	return fmt.Errorf("%s is %w: %v", part, game.ErrDamaged, err) //nolint:errorlint // the cause must not pass for a refusal of what someone typed
}

// LogDamageTo names each damaged game in a log, when it is found. Call it before the store is in use.
func (s *Store) LogDamageTo(log *slog.Logger) { s.readers.aside.log = log }

// DamagedGames lists those of a table's games that have been set aside, oldest first.
func (s *Store) DamagedGames(ctx context.Context, table int64) ([]game.Damaged, error) {
	return damagedGames(ctx, s.readers, table)
}

func damagedGames(ctx context.Context, q querier, table int64) ([]game.Damaged, error) {
	aside := q.setAside()
	aside.mutex.Lock()
	names := maps.Clone(aside.names)
	aside.mutex.Unlock()
	var games []game.Damaged
	for _, serial := range slices.Sorted(maps.Keys(names)) {
		var startedAt int64
		found, err := list(ctx, q, func(d *game.Damaged) []any { return []any{&d.ID, &d.Evening, &startedAt} },
			`SELECT public_id, played_on, started_at FROM games WHERE household_id = ? AND id = ?`, table, serial)
		if err != nil {
			return nil, err
		}
		for _, damaged := range found {
			damaged.StartedAt = time.UnixMilli(startedAt).UTC()
			damaged.Names = names[serial]
			games = append(games, damaged)
		}
	}
	return games, nil
}

// whyMissing is the error for a game that loadGames did not return: ErrDamaged or ErrNotFound.
func whyMissing(ctx context.Context, q querier, table int64, id string) error {
	damaged, err := damagedGames(ctx, q, table)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(damaged, func(d game.Damaged) bool { return d.ID == id }) {
		return fmt.Errorf("game %s is %w", id, game.ErrDamaged)
	}
	return game.ErrNotFound
}

// EraseDamaged erases a game that has been set aside. For any other it changes nothing.
func (s *Store) EraseDamaged(ctx context.Context, table int64, id string) error {
	return s.erase(ctx, table, "erase a damaged game", func(tx *transaction) error {
		_, err := tx.ExecContext(ctx, `DELETE FROM games WHERE household_id = ? AND public_id = ? AND id IN (SELECT value FROM json_each(?))`,
			table, id, tx.setAside().serials())
		return err
	})
}

// FindDamage reads every game, and sets aside those that are damaged.
func (s *Store) FindDamage(ctx context.Context) error { return readEveryGame(ctx, s.readers) }

func readEveryGame(ctx context.Context, q querier) error {
	tables, err := list(ctx, q, only[int64], `SELECT id FROM households WHERE `+isRealTable)
	if err != nil {
		return err
	}
	for _, table := range tables {
		if err := readTablesGames(ctx, q, table); err != nil {
			return err
		}
	}
	return nil
}

func readTablesGames(ctx context.Context, q querier, table int64) error {
	serials, err := list(ctx, q, only[int64], `SELECT id FROM games WHERE household_id = ?`, table)
	if err != nil {
		return err
	}
	for batch := range slices.Chunk(serials, checkBatch) {
		wanted, err := asJSON(batch)
		if err != nil {
			return err
		}
		games, err := loadGames(ctx, q, table, `id IN (SELECT value FROM json_each(?))`, wanted)
		if err != nil {
			return err
		}
		for _, g := range games {
			_, _, err := loadReceived(ctx, q, g)
			if err != nil && !isDamage(err) && !errors.Is(err, game.ErrNotFound) {
				return err
			}
		}
	}
	return nil
}

// checkCopy is ErrDamaged unless SQLite finds a backup sound, and every game in it can be read.
// The games in an older format are not read.
func checkCopy(ctx context.Context, path string) (err error) {
	known := len(migrationNames(migrationFiles))
	version, err := storedVersion(ctx, path, known)
	if err != nil {
		return err
	}
	copied, err := openPool(path, readerOptions, 1)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, copied.Close()) }()
	verdict, err := first(list(ctx, copied, only[string], `PRAGMA integrity_check(1)`))
	switch {
	case err != nil:
		return err
	case verdict != "ok":
		return asDamage("the database", errors.New(verdict))
	case version < known:
		return nil
	}
	if err := readEveryGame(ctx, copied); err != nil {
		return err
	}
	damaged, err := list(ctx, copied, only[string],
		`SELECT public_id || ' of ' || played_on FROM games WHERE id IN (SELECT value FROM json_each(?))`, copied.aside.serials())
	if err != nil || len(damaged) == 0 {
		return err
	}
	return fmt.Errorf("game %s is %w (%d in all)", damaged[0], game.ErrDamaged, len(damaged))
}

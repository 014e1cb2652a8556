package db

import (
	"cmp"
	"context"
	"encoding/json"
	"math"

	"amerikaner/internal/game"
	"amerikaner/internal/history"
)

const (
	newestFirst = ` ORDER BY played_on DESC, started_at DESC, id DESC`
	oldestFirst = ` ORDER BY played_on, started_at, id`
)

var orderClauses = map[history.Order]string{
	history.OldestFirst:      oldestFirst,
	history.NewestFirst:      newestFirst,
	history.LastChangedFirst: ` ORDER BY changed_at DESC, id DESC`,
}

// The column ended is NULL for a game that was stored before the database kept track. See leaveOutEnded.
var statusClauses = map[history.Status]string{
	history.NotBinned:  `binned = 0`,
	history.InProgress: `binned = 0 AND ended IS NOT 1`,
	history.Ended:      `binned = 0 AND ended = 1`,
	history.Binned:     `binned = 1`,
	history.Disputed:   isDisputed,
}

// conditions is a filter as the rest of a WHERE clause, without its table, order and limit.
func conditions(f history.Filter) (where string, args []any) {
	where = statusClauses[f.Status]
	if f.Period != nil {
		where += ` AND played_on >= ? AND played_on < ?`
		args = append(args, f.Period.From, f.Period.Until)
	}
	if f.IDs != nil {
		ids, _ := json.Marshal(f.IDs) // strings cannot fail
		where += ` AND id IN (SELECT games.id FROM json_each(?) AS wanted JOIN games ON public_id = wanted.value)`
		args = append(args, string(ids))
	}
	if f.Tournament != "" {
		where += ` AND id IN (SELECT id FROM games WHERE household_id = ? AND ` + inTournament + `)`
		args = append(args, f.Table, f.Tournament)
	}
	if f.DayOfYear != "" {
		where += ` AND substr(played_on, 6) = ?`
		args = append(args, f.DayOfYear)
	}
	if f.Before != "" {
		date, startedAt, serial := history.ParseCursor(f.Before)
		where += ` AND (played_on, started_at, id) < (?, ?, ?)`
		args = append(args, date, startedAt, serial)
	}
	return where, args
}

func limitOf(f history.Filter) int { return cmp.Or(f.Limit, math.MaxInt) }

// Find reads the games that a filter picks, and no others.
func (s *Store) Find(ctx context.Context, f history.Filter) ([]game.Game, error) {
	if f.Status == history.Disputed {
		// There is seldom one, and the query below would go through all the table's games to find that out.
		waiting, err := list(ctx, s.readers, only[int64],
			`SELECT game_id FROM ledgers CROSS JOIN games ON id = game_id WHERE waiting AND household_id = ? LIMIT 1`, f.Table)
		if err != nil || len(waiting) == 0 {
			return nil, err
		}
	}
	games, err := find(ctx, s.readers, f)
	if f.Status == history.InProgress {
		return s.leaveOutEnded(ctx, games), err
	}
	return games, err
}

func find(ctx context.Context, q querier, f history.Filter) ([]game.Game, error) {
	where, args := conditions(f)
	return loadGames(ctx, q, f.Table, where+orderClauses[f.Order]+` LIMIT ?`, append(args, limitOf(f))...)
}

// Count is how many games Find would give. It reads none of them.
func (s *Store) Count(ctx context.Context, f history.Filter) (int, error) {
	where, args := conditions(f)
	return first(list(ctx, s.readers, only[int],
		`SELECT count(*) FROM (SELECT 1 FROM games WHERE `+where+` AND household_id = ? LIMIT ?)`, append(args, f.Table, limitOf(f))...))
}

// Evenings lists the dates on which a filter's games were played, newest first. The limit counts dates.
func (s *Store) Evenings(ctx context.Context, f history.Filter) ([]string, error) {
	where, args := conditions(f)
	return list(ctx, s.readers, only[string],
		`SELECT DISTINCT played_on FROM games WHERE `+where+` AND household_id = ? ORDER BY played_on DESC LIMIT ?`, append(args, f.Table, limitOf(f))...)
}

// leaveOutEnded drops the games that turn out to be over, and sets their column ended so that they need not be read
// again. Until then, a filter for history.Ended does not find them.
func (s *Store) leaveOutEnded(ctx context.Context, games []game.Game) []game.Game {
	var playing []game.Game
	var ended []int64
	for _, g := range games {
		if g.IsOver() {
			ended = append(ended, g.Serial)
		} else {
			playing = append(playing, g)
		}
	}
	if len(ended) > 0 {
		_ = s.markEnded(ctx, ended) // a page must open on a full disk too, and the next one tries again
	}
	return playing
}

// markEnded leaves alone a game that has been written to since it was read, since its column is then no longer NULL.
func (s *Store) markEnded(ctx context.Context, serials []int64) error {
	wanted, err := asJSON(serials)
	if err != nil {
		return err
	}
	return s.update(ctx, "mark games as over", `UPDATE games SET ended = 1 WHERE ended IS NULL AND id IN (SELECT value FROM json_each(?))`, wanted)
}

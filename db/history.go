package db

import (
	"context"

	"amerikaner/internal/game"
	"amerikaner/scoring/stats"
)

const (
	newestFirst      = ` ORDER BY played_on DESC, started_at DESC, id DESC`
	oldestFirst      = ` ORDER BY played_on, started_at, id`
	lastChangedFirst = ` ORDER BY changed_at DESC, id DESC`
	// searchBatch is the most games that a search reads at a time.
	searchBatch = 500
)

// RecentGames returns the games of a table that were last changed, newest first.
func (s *Store) RecentGames(ctx context.Context, table int64, count int) ([]game.Game, error) {
	return loadGames(ctx, s.readers, table, `binned = 0`+lastChangedFirst+` LIMIT ?`, count)
}

// LastStarted returns the newest games of a table by their evening, newest first.
func (s *Store) LastStarted(ctx context.Context, table int64, count int) ([]game.Game, error) {
	return loadGames(ctx, s.readers, table, `binned = 0`+newestFirst+` LIMIT ?`, count)
}

// AllGames returns a table's games, oldest first, without those in the bin.
func (s *Store) AllGames(ctx context.Context, table int64) ([]game.Game, error) {
	return s.GamesIn(ctx, table, stats.AllTime())
}

// GamesIn is AllGames for one period. It reads no other game.
func (s *Store) GamesIn(ctx context.Context, table int64, period stats.Period) ([]game.Game, error) {
	return gamesIn(ctx, s.readers, table, period)
}

func gamesIn(ctx context.Context, q querier, table int64, period stats.Period) ([]game.Game, error) {
	return loadGames(ctx, q, table, `binned = 0 AND played_on >= ? AND played_on < ?`+oldestFirst, period.From, period.Until)
}

// HasMoreGames reports whether a period has more than some number of games. It looks no further than that.
func (s *Store) HasMoreGames(ctx context.Context, table int64, period stats.Period, than int) (bool, error) {
	return first(list(ctx, s.readers, only[bool], `
		SELECT count(*) > ?4 FROM (
			SELECT 1 FROM games WHERE household_id = ?1 AND binned = 0 AND played_on >= ?2 AND played_on < ?3 LIMIT ?4 + 1)`,
		table, period.From, period.Until, than))
}

// Years lists the years in which a table has played, newest first.
func (s *Store) Years(ctx context.Context, table int64) ([]string, error) {
	// Each step looks up the newest game before the last year found. DISTINCT would read every game.
	return list(ctx, s.readers, only[string], `
		WITH RECURSIVE years(year) AS (
			SELECT '9999' UNION ALL
			SELECT (SELECT substr(max(played_on), 1, 4) FROM games WHERE household_id = ? AND binned = 0 AND played_on < year)
			FROM years WHERE year IS NOT NULL)
		SELECT year FROM years WHERE year < '9999'`, table)
}

// Evenings lists the dates of a table's latest evenings, newest first.
func (s *Store) Evenings(ctx context.Context, table int64, count int) ([]string, error) {
	return list(ctx, s.readers, only[string],
		`SELECT DISTINCT played_on FROM games WHERE household_id = ? AND binned = 0 ORDER BY played_on DESC LIMIT ?`, table, count)
}

// History returns up to count matching games, newest first, and whether there are more.
// Winners are never stored, so it reads and scores ever larger batches until it has enough.
func (s *Store) History(ctx context.Context, table int64, search game.Search, count int) (found []game.Game, more bool, err error) {
	bounds := search.Evenings()
	cursor := bounds.Until // a date alone is a cursor too, and every game that can match sorts before this one
	if search.After != "" {
		cursor = min(cursor, search.After)
	}
	for size := count + 1; ; size = min(2*size, searchBatch) {
		date, startedAt, serial := game.ParseCursor(cursor)
		batch, err := loadGames(ctx, s.readers, table,
			`binned = 0 AND played_on >= ? AND (played_on, started_at, id) < (?, ?, ?)`+newestFirst+` LIMIT ?`,
			bounds.From, date, startedAt, serial, size)
		if err != nil {
			return nil, false, err
		}
		for _, g := range batch {
			if search.Matches(g) {
				found = append(found, g)
			}
		}
		if len(found) > count {
			return found[:count], true, nil
		}
		if len(batch) < size {
			return found, false, nil
		}
		cursor = batch[len(batch)-1].Cursor()
	}
}

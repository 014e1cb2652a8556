package db

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const (
	newestFirst = ` ORDER BY played_on DESC, started_at DESC, id DESC`
	// searchBatch is the most games that a search reads at a time.
	searchBatch = 500
)

// LastStarted returns the newest games of a table by their date, newest first.
func (s *Store) LastStarted(ctx context.Context, table int64, count int) ([]Game, error) {
	return loadGames(ctx, s.readers, table, `binned = 0`+newestFirst+` LIMIT ?`, count)
}

// AllGames returns a table's games, oldest first, without those in the bin.
func (s *Store) AllGames(ctx context.Context, table int64) ([]Game, error) {
	return allGames(ctx, s.readers, table)
}

func allGames(ctx context.Context, q querier, table int64) ([]Game, error) {
	return loadGames(ctx, q, table, `binned = 0 ORDER BY played_on, started_at, id`)
}

// Years lists the years in which a table has played, newest first.
func (s *Store) Years(ctx context.Context, table int64) ([]string, error) {
	// It hops from year to year in the index, where DISTINCT would read every game.
	return list(ctx, s.readers, only[string], `
		WITH RECURSIVE years(year) AS (
			SELECT '9999' UNION ALL
			SELECT (SELECT substr(max(played_on), 1, 4) FROM games WHERE household_id = ? AND binned = 0 AND played_on < year)
			FROM years WHERE year IS NOT NULL)
		SELECT year FROM years WHERE year < '9999'`, table)
}

// Search says which games to list. What it leaves empty matches all.
type Search struct {
	// Words must all be in the names or the notes.
	Words          string
	Player, Winner int64
	Year           string
	// State is "playing", "finished" or "abandoned".
	State string
	// After is the Cursor of the last game on the page before.
	After string
}

// Cursor marks a game's place in the history. It starts with the date.
func (g Game) Cursor() string {
	return fmt.Sprintf("%s_%d_%d", g.Date, g.StartedAt().UnixMilli(), g.serial)
}

// History returns up to count matching games, newest first, and whether there are more.
// Winners are never stored, so it scores games until it has enough.
func (s *Store) History(ctx context.Context, table int64, search Search, count int) (found []Game, more bool, err error) {
	after := min(cmp.Or(search.After, "~"), search.Year+"~") // "~" sorts after every date
	for size := count + 1; ; size = min(2*size, searchBatch) {
		date, rest, _ := strings.Cut(after, "_")
		started, serial, _ := strings.Cut(rest, "_")
		batch, err := loadGames(ctx, s.readers, table,
			`binned = 0 AND played_on >= ? AND (played_on, started_at, id) < (?, ?, ?)`+newestFirst+` LIMIT ?`,
			search.Year, date, numberIn(started), numberIn(serial), size)
		if err != nil {
			return nil, false, err
		}
		for _, g := range batch {
			if after = g.Cursor(); search.matches(g) {
				found = append(found, g)
			}
		}
		if len(found) > count || len(batch) < size {
			return found[:min(len(found), count)], len(found) > count, nil
		}
	}
}

func numberIn(text string) int64 {
	n, _ := strconv.ParseInt(text, 10, 64)
	return n
}

func (s Search) matches(g Game) bool {
	if s.Player != 0 && g.SeatOf(s.Player) < 0 || !s.matchesWords(g) {
		return false
	}
	if s.Winner == 0 && s.State == "" {
		return true
	}
	sheet := g.Sheet()
	inState := map[string]bool{"": true, "playing": !sheet.Over(), "finished": sheet.Finished(), "abandoned": sheet.Over() && !sheet.Finished()}
	return inState[s.State] && (s.Winner == 0 || sheet.Won(g.SeatOf(s.Winner)))
}

func (s Search) matchesWords(g Game) bool {
	if s.Words == "" {
		return true
	}
	texts := append(g.Names(), g.Note)
	for _, row := range g.Rows {
		texts = append(texts, row.Round.Note)
	}
	all := Fold(strings.Join(texts, " "))
	return !slices.ContainsFunc(strings.Fields(Fold(s.Words)), func(word string) bool { return !strings.Contains(all, word) })
}

package db

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"amerikaner/internal/fair"
	"amerikaner/internal/history"
	"amerikaner/scoring/stats"
)

// mostRowsSummarized bounds the memory for summaries: it is about 10,000 games, at a few kB each. A table counts as at
// most half of it. So a larger one neither pushes out all the others, nor is read anew for every page.
const mostRowsSummarized = 140_000

// tableSummaries is a table's games as the statistics and the searches read them. It can be thrown away at any time.
type tableSummaries struct {
	mu sync.Mutex
	// games are those that are not in the bin, oldest first. The slice is replaced and never changed, since requests share it.
	games []*stats.Game
	byID  map[string]*stats.Game
	// changes is the database's count of changes when the games were last brought up to date.
	changes int64
	// basis is what can change a summary without changing its game. See summaryBasis.
	basis   string
	tallies history.TallyCache
	// rows counts the games and their hands.
	rows atomic.Int64
}

func newSummaryCache() *fair.Cache[int64, *tableSummaries] {
	return fair.NewCache[int64, *tableSummaries](mostRowsSummarized, mostRowsSummarized/2)
}

// Tally counts a period's games. Only the games that have changed since the last call are read.
func (s *Store) Tally(ctx context.Context, table int64, period history.Period) (stats.Tally, error) {
	kept := s.summaries.GetOrSet(table, table, &tableSummaries{}, 1)
	games, err := kept.current(ctx, s.readers, table)
	if err != nil {
		return stats.Tally{}, err
	}
	s.summaries.Set(table, table, kept, 1+kept.rows.Load())
	return kept.tallies.Tally(period, games), nil
}

// current brings the summaries up to date, and returns them. It reads the count of changes first, so a write that
// comes in between is read again next time.
func (t *tableSummaries) current(ctx context.Context, q querier, table int64) ([]*stats.Game, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	reached, err := lastChange(ctx, q)
	if err != nil {
		return nil, err
	}
	basis, err := summaryBasis(ctx, q, table)
	if err != nil {
		return nil, err
	}
	if basis != t.basis {
		t.games, t.byID = nil, map[string]*stats.Game{}
		t.changes, t.basis = -1, basis
		t.rows.Store(0)
	}
	if reached.changes != t.changes {
		if err := t.readChanges(ctx, q, table); err != nil {
			return nil, err
		}
		t.changes = reached.changes
	}
	return t.games, nil
}

// summaryBasis changes when two players are merged, and when a damaged game is set aside.
func summaryBasis(ctx context.Context, q querier, table int64) (string, error) {
	merged, err := first(list(ctx, q, only[int], `SELECT count(merged_into) FROM players WHERE household_id = ?`, table))
	return fmt.Sprint(merged, q.setAside().serials()), err
}

// readChanges applies what has happened to the table's games since they were last brought up to date.
func (t *tableSummaries) readChanges(ctx context.Context, q querier, table int64) error {
	erased, err := list(ctx, q, only[string], `SELECT public_id FROM erased_games WHERE household_id = ? AND change > ?`, table, t.changes)
	if err != nil {
		return err
	}
	changed, err := loadGames(ctx, q, table, `change > ?`, t.changes)
	if err != nil {
		return err
	}
	t.games = slices.Clone(t.games)
	for _, id := range erased {
		t.remove(id)
	}
	for _, g := range changed {
		t.remove(g.ID)
		if !g.Binned {
			t.insert(history.Summarize(g))
		}
	}
	return nil
}

func (t *tableSummaries) remove(id string) {
	if g, found := t.byID[id]; found {
		i := slices.Index(t.games, g)
		t.games = slices.Delete(t.games, i, i+1)
		delete(t.byID, id)
		t.rows.Add(-rowsIn(g))
	}
}

func (t *tableSummaries) insert(g *stats.Game) {
	i, _ := slices.BinarySearchFunc(t.games, g, history.Chronological)
	t.games = slices.Insert(t.games, i, g)
	t.byID[g.ID] = g
	t.rows.Add(rowsIn(g))
}

func rowsIn(g *stats.Game) int64 { return int64(1 + len(g.Hands)) }

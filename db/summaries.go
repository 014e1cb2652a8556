package db

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/jellydator/ttlcache/v3"

	"amerikaner/internal/history"
	"amerikaner/scoring/stats"
)

// mostGamesSummarized bounds the memory for summaries, at a few kB each. The table that was read longest ago gives way.
const mostGamesSummarized = 10_000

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
	// cost is the number of games, for the cache that holds this.
	cost atomic.Uint64
}

func newSummaryCache() *ttlcache.Cache[int64, *tableSummaries] {
	// No table costs more than the whole cache, or it would be read anew for every page.
	cost := func(item ttlcache.CostItem[int64, *tableSummaries]) uint64 {
		return min(item.Value.cost.Load()+1, mostGamesSummarized)
	}
	return ttlcache.New(ttlcache.WithMaxCost(mostGamesSummarized, cost))
}

// Tally counts a period's games. Only the games that have changed since the last call are read.
func (s *Store) Tally(ctx context.Context, table int64, period history.Period) (stats.Tally, error) {
	item, _ := s.summaries.GetOrSet(table, &tableSummaries{})
	kept := item.Value()
	games, err := kept.current(ctx, s.readers, table)
	if err != nil {
		return stats.Tally{}, err
	}
	if cost := uint64(len(games)); kept.cost.Swap(cost) != cost {
		s.summaries.Set(table, kept, ttlcache.NoTTL) // which works the cost out again
	}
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
	}
}

func (t *tableSummaries) insert(g *stats.Game) {
	i, _ := slices.BinarySearchFunc(t.games, g, history.Chronological)
	t.games = slices.Insert(t.games, i, g)
	t.byID[g.ID] = g
}

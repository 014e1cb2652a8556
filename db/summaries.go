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

// mostGamesSummarized bounds the memory for summaries, at about 4 kB each. The table that was read longest ago gives way.
const mostGamesSummarized = 10_000

// tableSummaries is a table's games as the statistics and the searches read them. It can be thrown away at any time.
type tableSummaries struct {
	mu sync.Mutex
	// games are those that are not in the bin, oldest first. The slice is replaced and never changed, since requests share it.
	games []*stats.Game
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
		t.games, t.changes, t.basis = nil, -1, basis
	}
	if reached.changes != t.changes {
		games, err := withChanges(ctx, q, table, t.games, t.changes)
		if err != nil {
			return nil, err
		}
		t.games, t.changes = games, reached.changes
	}
	return t.games, nil
}

// summaryBasis changes when two players are merged, and when a damaged game is set aside.
func summaryBasis(ctx context.Context, q querier, table int64) (string, error) {
	merged, err := first(list(ctx, q, only[int], `SELECT count(merged_into) FROM players WHERE household_id = ?`, table))
	return fmt.Sprint(merged, q.setAside().serials()), err
}

// withChanges applies to some summaries what has happened to a table's games after a count of changes.
func withChanges(ctx context.Context, q querier, table int64, games []*stats.Game, after int64) ([]*stats.Game, error) {
	erased, err := list(ctx, q, only[string], `SELECT public_id FROM erased_games WHERE household_id = ? AND change > ?`, table, after)
	if err != nil {
		return nil, err
	}
	changed, err := loadGames(ctx, q, table, `change > ?`, after)
	if err != nil || len(erased)+len(changed) == 0 {
		return games, err
	}
	outdated := map[string]bool{}
	for _, id := range erased {
		outdated[id] = true
	}
	for _, g := range changed {
		outdated[g.ID] = true
	}
	games = slices.DeleteFunc(slices.Clone(games), func(g *stats.Game) bool { return outdated[g.ID] })
	for _, g := range changed {
		if !g.Binned {
			games = append(games, history.Summarize(g))
		}
	}
	slices.SortFunc(games, history.Chronological)
	return games, nil
}

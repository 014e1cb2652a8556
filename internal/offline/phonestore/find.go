package phonestore

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/offline/replica"
)

type listing = replica.Listing

func hasStatus(l listing, status history.Status) bool {
	switch status {
	case history.InProgress:
		return !l.Binned && !l.Ended
	case history.Ended:
		return !l.Binned && l.Ended
	case history.Binned:
		return l.Binned
	case history.Disputed:
		return l.Disputed
	}
	return !l.Binned
}

func isOlder(l listing, cursor string) bool {
	var marked listing
	marked.Evening, marked.Started, marked.Serial = history.ParseCursor(cursor)
	return oldestFirst(l, marked) < 0
}

var orders = map[history.Order]func(a, b listing) int{
	history.OldestFirst:      oldestFirst,
	history.NewestFirst:      newestFirst,
	history.LastChangedFirst: lastChangedFirst,
}

func oldestFirst(a, b listing) int {
	return cmp.Or(cmp.Compare(a.Evening, b.Evening), cmp.Compare(a.Started, b.Started), cmp.Compare(a.Serial, b.Serial))
}

func newestFirst(a, b listing) int { return oldestFirst(b, a) }

func lastChangedFirst(a, b listing) int {
	return cmp.Or(cmp.Compare(b.Changed, a.Changed), cmp.Compare(b.Serial, a.Serial))
}

// listed lists all the games that a filter picks, with no order and no limit.
func (s *Store) listed(f history.Filter) (picked []listing, err error) {
	t := s.table(f.Table)
	if t == nil {
		return nil, nil
	}
	isWanted := func(l listing) bool {
		isTheTables := l.Table == t.ID && l.TableMade == t.Made
		isInTime := f.Evenings().Covers(l.Evening) && strings.HasSuffix(l.Evening, f.DayOfYear) && (f.Before == "" || isOlder(l, f.Before))
		isNamed := (f.IDs == nil || slices.Contains(f.IDs, l.ID)) && (f.Tournament == "" || l.Tournament == f.Tournament)
		return isTheTables && hasStatus(l, f.Status) && isInTime && isNamed
	}
	if s.listings == nil {
		s.listings, err = decode[listing](s.storage.List(ListingPrefix))
		if err != nil {
			return nil, err
		}
	}
	isUnsent := map[string]bool{}
	for _, w := range s.unsent {
		isUnsent[w.Game.ID] = true
		g := w.Game.Replay(replica.AsNamed())
		if l := replica.ListingOf(g, w.Game.TableMade, g.ChangedAt().UnixMilli()); isWanted(l) {
			picked = append(picked, l)
		}
	}
	for _, l := range s.listings {
		if isWanted(l) && !isUnsent[l.ID] {
			picked = append(picked, l)
		}
	}
	return picked, nil
}

func limited[T any](items []T, f history.Filter) []T {
	if f.Limit == 0 {
		return items
	}
	return items[:min(len(items), f.Limit)]
}

func idsOf(listings []listing) []string {
	ids := make([]string, len(listings))
	for i, l := range listings {
		ids[i] = l.ID
	}
	return ids
}

// Find reads the games that a filter picks, and no others.
func (s *Store) Find(_ context.Context, f history.Filter) ([]game.Game, error) {
	picked, err := s.listed(f)
	if err != nil {
		return nil, err
	}
	slices.SortFunc(picked, orders[f.Order])
	ids := idsOf(limited(picked, f))
	if err := s.read(ids...); err != nil {
		return nil, err
	}
	var games []game.Game
	for _, id := range ids {
		state, err := s.state(id)
		if err != nil {
			return nil, err
		}
		games = append(games, state.Game)
	}
	return games, nil
}

// Count is how many games Find would give.
func (s *Store) Count(_ context.Context, f history.Filter) (int, error) {
	picked, err := s.listed(f)
	return len(limited(picked, f)), err
}

// Evenings lists the dates on which a filter's games were played, newest first.
func (s *Store) Evenings(_ context.Context, f history.Filter) ([]string, error) {
	picked, err := s.listed(f)
	var evenings []string
	for _, l := range picked {
		evenings = append(evenings, l.Evening)
	}
	slices.Sort(evenings)
	slices.Reverse(evenings)
	return limited(slices.Compact(evenings), f), err
}

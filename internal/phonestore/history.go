package phonestore

import (
	"cmp"
	"context"
	"math"
	"slices"

	"amerikaner/internal/game"
	"amerikaner/internal/replica"
	"amerikaner/scoring/stats"
)

type listing = replica.Listing

func outsideTheBin(l listing) bool { return !l.Binned }

func within(period stats.Period) func(listing) bool {
	return func(l listing) bool { return !l.Binned && period.Covers(l.Evening) }
}

func oldestFirst(a, b listing) int {
	return cmp.Or(cmp.Compare(a.Evening, b.Evening), cmp.Compare(a.Started, b.Started), cmp.Compare(a.Serial, b.Serial))
}

func newestFirst(a, b listing) int { return oldestFirst(b, a) }

func lastChangedFirst(a, b listing) int {
	return cmp.Or(cmp.Compare(b.Changed, a.Changed), cmp.Compare(b.Serial, a.Serial))
}

// listed picks among a table's games, in no order.
func (s *Store) listed(table int64, wanted func(listing) bool) (picked []listing, err error) {
	t := s.table(table)
	if t == nil {
		return nil, nil
	}
	isWanted := func(l listing) bool { return l.Table == t.ID && l.TableMade == t.Made && wanted(l) }
	if s.listings == nil {
		if s.listings, err = decode[listing](s.shelf.List(ListingPrefix)); err != nil {
			return nil, err
		}
	}
	isWaiting := map[string]bool{}
	for _, w := range s.waiting {
		isWaiting[w.Game.ID] = true
		g := w.Game.Replay(replica.AsNamed())
		if l := replica.ListingOf(g, w.Game.TableMade, g.ChangedAt().UnixMilli()); isWanted(l) {
			picked = append(picked, l)
		}
	}
	for _, l := range s.listings {
		if isWanted(l) && !isWaiting[l.ID] {
			picked = append(picked, l)
		}
	}
	return picked, nil
}

// all is the count that stands for no limit.
const all = math.MaxInt

// find reads the first so many of the games that are wanted.
func (s *Store) find(table int64, wanted func(listing) bool, order func(a, b listing) int, count int) ([]game.Game, error) {
	picked, err := s.listed(table, wanted)
	if err != nil {
		return nil, err
	}
	slices.SortFunc(picked, order)
	return s.load(picked[:min(len(picked), count)])
}

func (s *Store) load(listings []listing) ([]game.Game, error) {
	var ids []string
	for _, l := range listings {
		ids = append(ids, l.ID)
	}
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

// RecentGames returns the games that were last changed, newest first.
func (s *Store) RecentGames(_ context.Context, table int64, count int) ([]game.Game, error) {
	return s.find(table, outsideTheBin, lastChangedFirst, count)
}

// LastStarted returns the newest games by their evening, newest first.
func (s *Store) LastStarted(_ context.Context, table int64, count int) ([]game.Game, error) {
	return s.find(table, outsideTheBin, newestFirst, count)
}

// LastEnded returns the games that are over and were last changed, newest first.
func (s *Store) LastEnded(_ context.Context, table int64, count int) ([]game.Game, error) {
	return s.find(table, func(l listing) bool { return !l.Binned && l.Ended }, lastChangedFirst, count)
}

// GamesInProgress returns the games that are not over, the last changed first.
func (s *Store) GamesInProgress(_ context.Context, table int64) ([]game.Game, error) {
	return s.find(table, func(l listing) bool { return !l.Binned && !l.Ended }, lastChangedFirst, all)
}

// DisputedGames lists the games in which someone must choose.
func (s *Store) DisputedGames(_ context.Context, table int64) ([]game.Game, error) {
	lastAddedFirst := func(a, b listing) int { return cmp.Compare(b.Serial, a.Serial) }
	return s.find(table, func(l listing) bool { return l.Disputed }, lastAddedFirst, all)
}

// Bin lists the games in the bin, newest first.
func (s *Store) Bin(_ context.Context, table int64) ([]game.Game, error) {
	return s.find(table, func(l listing) bool { return l.Binned }, newestFirst, all)
}

// AllGames returns a table's games, oldest first.
func (s *Store) AllGames(ctx context.Context, table int64) ([]game.Game, error) {
	return s.GamesIn(ctx, table, stats.AllTime())
}

// GamesIn is AllGames for one period.
func (s *Store) GamesIn(_ context.Context, table int64, period stats.Period) ([]game.Game, error) {
	return s.find(table, within(period), oldestFirst, all)
}

// HasMoreGames reports whether a period has more than some number of games.
func (s *Store) HasMoreGames(_ context.Context, table int64, period stats.Period, than int) (bool, error) {
	picked, err := s.listed(table, within(period))
	return len(picked) > than, err
}

// Years lists the years in which a table has played, newest first.
func (s *Store) Years(ctx context.Context, table int64) ([]string, error) {
	years, err := s.Evenings(ctx, table, all)
	for i, evening := range years {
		years[i] = evening[:len("YYYY")]
	}
	return slices.Compact(years), err
}

// Evenings lists the dates of the latest evenings, newest first.
func (s *Store) Evenings(_ context.Context, table int64, count int) ([]string, error) {
	picked, err := s.listed(table, outsideTheBin)
	var evenings []string
	for _, l := range picked {
		evenings = append(evenings, l.Evening)
	}
	slices.Sort(evenings)
	slices.Reverse(evenings)
	evenings = slices.Compact(evenings)
	return evenings[:min(len(evenings), count)], err
}

// History returns up to count matching games, newest first, and whether there are more.
func (s *Store) History(_ context.Context, table int64, search game.Search, count int) (found []game.Game, more bool, err error) {
	picked, err := s.listed(table, within(search.Evenings()))
	if err != nil {
		return nil, false, err
	}
	if search.After != "" {
		var last listing
		last.Evening, last.Started, last.Serial = game.ParseCursor(search.After)
		picked = slices.DeleteFunc(picked, func(l listing) bool { return oldestFirst(l, last) >= 0 })
	}
	slices.SortFunc(picked, newestFirst)
	for batch := range slices.Chunk(picked, count+1) {
		games, err := s.load(batch)
		if err != nil {
			return nil, false, err
		}
		found = append(found, slices.DeleteFunc(games, func(g game.Game) bool { return !search.Matches(g) })...)
		if len(found) > count {
			return found[:count], true, nil
		}
	}
	return found, false, nil
}

// Export returns all that a table has, except its bin.
func (s *Store) Export(ctx context.Context, id int64) (game.Collection, error) {
	t := s.table(id)
	if t == nil {
		return game.Collection{}, nil
	}
	var retired []string
	for _, p := range t.Players {
		if (p.Retired || p.Deleted) && p.MergedInto == 0 {
			retired = append(retired, p.Name)
		}
	}
	games, err := s.AllGames(ctx, id)
	return game.Collection{Games: games, TableName: t.Name, Retired: retired, Colours: game.ColoursByName(games), Seasons: t.Seasons}, err
}

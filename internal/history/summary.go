package history

import (
	"cmp"
	"slices"
	"sync"

	"amerikaner/internal/game"
	"amerikaner/scoring/stats"
)

// Summarize scores a game, and reduces it to what the statistics and the searches need.
func Summarize(g game.Game) *stats.Game {
	label := stats.Label{
		ID: g.ID, FileID: g.FileID, Date: g.Evening(), Started: g.StartedAt().UnixMilli(), Serial: g.Serial, NoteKey: searchKey(g.Note),
		Tournament: g.Tournament.ID, Heat: g.Tournament.Heat,
	}
	for _, row := range g.Rows {
		if row.Round.Note != "" {
			label.RowNotesKey += " " + searchKey(row.Round.Note)
		}
	}
	summary := stats.Summarize(label, g.PlayerIDs(), g.Sheet())
	for i, hand := range summary.Hands {
		summary.Hands[i].NoteKey = searchKey(hand.Note)
	}
	return summary
}

// Count tallies those of some games that count in the period, with nothing kept from earlier. They must be oldest first.
func (p Period) Count(games []game.Game) stats.Tally {
	summaries := make([]*stats.Game, len(games))
	for i, g := range games {
		summaries[i] = Summarize(g)
	}
	return stats.Tally{}.With(p.pick(summaries))
}

// pick returns the games that count in the period. They must be oldest first.
func (p Period) pick(games []*stats.Game) []*stats.Game {
	byDate := func(g *stats.Game, date string) int { return cmp.Compare(g.Date, date) }
	first, _ := slices.BinarySearchFunc(games, p.From, byDate)
	end, _ := slices.BinarySearchFunc(games, p.Until, byDate)
	games = games[first:end]
	if len(p.Season.LeftOut) == 0 {
		return games
	}
	return slices.DeleteFunc(slices.Clone(games), func(g *stats.Game) bool { return !p.holds(g) })
}

// holds reports whether a game counts in the period.
func (p Period) holds(g *stats.Game) bool {
	return p.Covers(g.Date) && !slices.Contains(p.Season.LeftOut, g.FileID)
}

// Chronological orders games as OldestFirst does.
func Chronological(a, b *stats.Game) int {
	return cmp.Or(cmp.Compare(a.Date, b.Date), cmp.Compare(a.Started, b.Started), cmp.Compare(a.Serial, b.Serial))
}

const (
	// recentGames is how many of a period's newest games are counted again after a change. A change to an older game is
	// rare, and has the whole period counted again.
	recentGames = 10
	// mostPeriodsKept bounds a TallyCache. When it is full, it starts again from empty.
	mostPeriodsKept = 64
)

// TallyCache keeps a table's tallies, so that a page takes about as long after twenty years as after one.
//
// It need not be told of changes. A summary is replaced when its game changes, so a kept tally is right for as long as
// the period starts with the very summaries that it has counted.
type TallyCache struct {
	mu      sync.Mutex
	periods map[string]keptTallies
}

// keptTallies are a period's tally, and the one from before its recentGames.
type keptTallies struct{ whole, older stats.Tally }

// Tally counts those of some games that count in the period. They must be oldest first.
func (c *TallyCache) Tally(p Period, games []*stats.Game) stats.Tally {
	games = p.pick(games)
	c.mu.Lock()
	defer c.mu.Unlock()
	kept := c.periods[p.Name]
	if slices.Equal(kept.whole.Games, games) {
		return kept.whole
	}
	counted := len(kept.older.Games)
	if counted > len(games) || !slices.Equal(kept.older.Games, games[:counted]) {
		kept.older, counted = stats.Tally{}, 0
	}
	if older := len(games) - recentGames; older > counted {
		kept.older, counted = kept.older.With(games[counted:older]), older
	}
	kept.whole = kept.older.With(games[counted:])
	if c.periods == nil || len(c.periods) >= mostPeriodsKept {
		c.periods = map[string]keptTallies{}
	}
	c.periods[p.Name] = kept
	return kept.whole
}

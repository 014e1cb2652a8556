// Package history is about a table's games taken together: finding and searching them, periods and seasons, and
// whether an imported game is one that the table has already. It does no I/O. Both stores answer
// a [Filter] with whole games. The statistics and the searches read summaries instead: see [Summarize] and [TallyCache].
package history

import "amerikaner/scoring/stats"

// Filter says which of a table's games to find. With only Table, it is all that are not in the bin, oldest first.
type Filter struct {
	Table  int64
	Status Status
	// Period bounds the games' evenings. Nil is all time.
	Period *stats.Period
	// IDs, unless nil, are the only games to find.
	IDs []string
	// Tournament, unless empty, finds only the games of the tournament with that ID.
	Tournament string
	// DayOfYear, unless empty, finds only the evenings of one day in any year, such as "12-24".
	DayOfYear string
	Order     Order
	// Before is a cursor from CursorOf. Unless it is empty, only games older than that one are found.
	Before string
	// Limit is the most games to find, or 0 for all.
	Limit int
}

// Status picks games by what has become of them.
type Status int

// The statuses. Only the last two find games in the bin.
const (
	NotBinned Status = iota
	InProgress
	Ended
	Binned
	// Disputed games have entries that wait for someone to choose.
	Disputed
)

// Order sorts games. Oldest and newest go by the evening, and then by when the game was begun.
type Order int

// The orders.
const (
	OldestFirst Order = iota
	NewestFirst
	LastChangedFirst
)

// Evenings is the period that the filter covers.
func (f Filter) Evenings() stats.Period {
	if f.Period == nil {
		return stats.AllTime()
	}
	return *f.Period
}

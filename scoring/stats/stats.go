// Package stats works out figures from scored games. docs/statistics.md defines each of them.
// Every function takes the games oldest first.
package stats

import (
	"iter"
	"slices"
	"time"

	"amerikaner/scoring"
)

// Game is a scored game, with the ID of the player in each seat.
type Game struct {
	// Date is that of the game's evening.
	ID, Date string
	// Started is for the caller. No figure depends on it.
	Started time.Time
	Players []int64
	Sheet   scoring.Sheet
}

// finishers lists the seats for which the game's result counts: those seated at the end.
func (g Game) finishers() []int { return slices.Sorted(slices.Values(g.Sheet.Seating().Seated)) }

// Rate is a count together with what it is out of.
type Rate struct{ Hits, Of int }

func (r *Rate) add(hit bool) {
	r.Of++
	if hit {
		r.Hits++
	}
}

// Percent is rounded to the nearest whole number, and is 0 out of nothing.
func (r Rate) Percent() int {
	if r.Of == 0 {
		return 0
	}
	return (200*r.Hits + r.Of) / (2 * r.Of)
}

// Telling reports whether a rate of bids rests on enough of them to say something.
func (r Rate) Telling() bool { return r.Of >= TellingBids }

func (r Rate) plus(o Rate) Rate { return Rate{Hits: r.Hits + o.Hits, Of: r.Of + o.Of} }

// compare orders rates exactly, the lower first.
func (r Rate) compare(o Rate) int { return r.Hits*o.Of - o.Hits*r.Of }

// HasResult reports whether the game counts in the standings. One that was stopped before any row does not.
func (g Game) HasResult() bool { return g.Sheet.Finished() && len(g.Sheet.Lines) > 0 }

// finished yields the games that have a result.
func finished(games []Game) iter.Seq[Game] {
	return func(yield func(Game) bool) {
		for _, g := range games {
			if g.HasResult() && !yield(g) {
				return
			}
		}
	}
}

// contracts yields the counted rounds that had a bidder. They were really played, however their game ended.
func contracts(games []Game) iter.Seq2[Game, scoring.Line] {
	return func(yield func(Game, scoring.Line) bool) {
		for _, g := range games {
			for _, line := range g.Sheet.Counted() {
				if line.Round.Kind.HasBidder() && !yield(g, line) {
					return
				}
			}
		}
	}
}

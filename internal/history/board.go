package history

import (
	"cmp"
	"slices"
	"time"

	"amerikaner/internal/game"
)

// idleAfter is how long a game can go without a new row, while another gets them, and still count as being played.
const idleAfter = 20 * time.Minute

// OnTheBoard picks what a table's board shows: the game that was last played, unless a newer one is being played too.
// So the screen does not flip between two games that go on at once.
func OnTheBoard(games []game.Game, zone *time.Location) (game.Scored, bool) {
	var all []game.Scored
	for _, g := range games {
		all = append(all, g.Score())
	}
	if len(all) == 0 {
		return game.Scored{}, false
	}
	shown := slices.MaxFunc(all, func(a, b game.Scored) int {
		return cmp.Or(lastPlayed(a, zone).Compare(lastPlayed(b, zone)), cmp.Compare(a.Serial, b.Serial))
	})
	latest := lastPlayed(shown, zone)
	for _, g := range all {
		beingPlayed := len(g.Rows) > 0 && !g.Sheet.Over() && latest.Sub(lastPlayed(g, zone)) <= idleAfter
		if beingPlayed && isNewerThan(g.Game, shown.Game, zone) {
			shown = g
		}
	}
	return shown, true
}

// isNewerThan counts a game that was entered afterwards as older than any game that was entered as it was played.
func isNewerThan(g game.Game, other game.Game, zone *time.Location) bool {
	if g.EnteredAfterwards(zone) != other.EnteredAfterwards(zone) {
		return other.EnteredAfterwards(zone)
	}
	return g.Serial > other.Serial
}

// lastPlayed is when a game last got a new row. A correction, a note or a stop does not count. For a game that was
// entered afterwards it is the game's date, except while someone is adding rows to it.
func lastPlayed(s game.Scored, zone *time.Location) time.Time {
	beingAddedTo := !s.Sheet.Over() && s.PlayedUntil().After(s.StartedAt())
	if s.EnteredAfterwards(zone) && !beingAddedTo {
		return s.Day()
	}
	return s.PlayedUntil()
}

package gamefile

import (
	"cmp"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
)

// Dated gives a setup with no date the date of the evening that now is in.
func Dated(setup game.Setup, now time.Time) game.Setup {
	setup.Date = cmp.Or(setup.Date, history.TonightAt(now).Name)
	return setup
}

// IsID reports whether a game in a file can have this ID.
func IsID(id string) bool { return id != "" && len(id) <= longestID && id == tables.Tidy(id) }

// Compose makes a game of a setup and rounds. Its ID is worked out from its content before a missing date is filled in,
// so that the same file is recognised on another day too.
func Compose(setup game.Setup, rounds []scoring.Round, now time.Time) game.Game {
	g := game.Compose(Dated(setup, now), rounds, now)
	undated := g
	undated.Date = setup.Date
	g.FileID = history.ContentID(undated)
	return g
}

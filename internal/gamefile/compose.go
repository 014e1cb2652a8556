package gamefile

import (
	"cmp"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/scoring"
)

// Dated gives a game with no date that of the evening.
func Dated(setup game.Setup, now time.Time) game.Setup {
	setup.Date = cmp.Or(setup.Date, history.TonightAt(now).Name)
	return setup
}

// Compose takes the ID before a missing date is filled in, so that the file is recognised on another day too.
func Compose(setup game.Setup, rounds []scoring.Round, now time.Time) game.Game {
	g := game.Compose(Dated(setup, now), rounds, now)
	undated := g
	undated.Date = setup.Date
	g.FileID = history.ContentID(undated)
	return g
}

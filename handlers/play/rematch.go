package play

import (
	"errors"

	"amerikaner/handlers/web"
	"amerikaner/internal/game"
	"amerikaner/internal/paths"
)

func rematch(r web.GameRequest) error { return startRematch(r, r.Game) }

// playAgain is the rematch that the home page offers. That page may have been open since last week, and other phones
// may have played the rematch since, and its rematch too. So it goes on from the last of those.
func playAgain(r web.GameRequest) error {
	last := r.Game
	for range recentGames {
		next, err := r.Store.RematchOf(r.Ctx(), last)
		if errors.Is(err, game.ErrNotFound) {
			break
		}
		if err != nil {
			return err
		}
		last = next
	}
	if last.IsBeingPlayed(r.Viewer.Now) {
		return r.SeeOther(paths.Game.For(last.ID))
	}
	return startRematch(r, last)
}

func startRematch(r web.GameRequest, after game.Game) error {
	id, err := r.Store.StartRematch(r.Ctx(), r.Phone, after, r.Viewer.Today(), r.Viewer.Now.Location())
	if err != nil {
		return err
	}
	return r.SeeOther(paths.Game.For(id))
}

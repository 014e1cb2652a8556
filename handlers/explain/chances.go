package explain

import (
	"amerikaner/handlers/web"
	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/scoring/chances"
)

// chancesNow is each player's chance to win a game that is on. It is empty for one that is over.
func chancesNow(r web.GameRequest) (chances.Estimate, error) {
	if r.Game.IsOver() {
		return chances.Estimate{}, nil
	}
	earlier, err := gamesBefore(r)
	if err != nil {
		return chances.Estimate{}, err
	}
	return chances.Now(forChances(r.Game), earlier), nil
}

// chancesThroughout is each player's chance to win after every row.
func chancesThroughout(r web.GameRequest) (chances.Course, error) {
	earlier, err := gamesBefore(r)
	if err != nil {
		return nil, err
	}
	return chances.CourseOf(forChances(r.Game), earlier), nil
}

// gamesBefore leaves out later games, so that playing on never changes an old game's chances.
func gamesBefore(r web.GameRequest) ([]chances.Game, error) {
	games, err := r.Store.Find(r.Ctx(), history.Filter{
		Table: r.Game.TableID, Before: history.CursorOf(r.Game), Order: history.NewestFirst, Limit: chances.GamesLearnt,
	})
	earlier := make([]chances.Game, len(games))
	for i, g := range games {
		earlier[i] = forChances(g)
	}
	return earlier, err
}

func forChances(g game.Game) chances.Game {
	return chances.Game{Game: g.ForScoring(), Names: g.Names()}
}

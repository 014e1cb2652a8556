package play

import (
	"slices"
	"time"

	"amerikaner/internal/game"
	"amerikaner/views/ui"
)

const (
	// podiumPlaces is how many places the podium has, and podiumRoom how many people fit on it when some are level.
	podiumPlaces = 3
	podiumRoom   = 4
	// celebrated is how long after the end the screen opens with confetti. Later, the game is only being looked up.
	celebrated = 2 * time.Minute
)

// podium splits the players into those on the podium and the rest. Players who share a place are all on it or all off
// it.
func podium(g *ui.GameView) (steps, rest []ui.Finish) {
	all := g.Ranked()
	for _, f := range all {
		levelOrAhead := slices.DeleteFunc(slices.Clone(all), func(other ui.Finish) bool { return other.Place > f.Place })
		if f.Place == 1 || f.Place <= podiumPlaces && len(levelOrAhead) <= podiumRoom {
			steps = append(steps, f)
		} else {
			rest = append(rest, f)
		}
	}
	return steps, rest
}

func justWon(g *ui.GameView, v ui.Viewer) bool {
	return g.Sheet.Finished() && v.Now.Sub(g.ChangedAt()) < celebrated
}

// undoEnd says how the end of a game can be undone. It is game.CannotUndo if the viewer may not do that.
func undoEnd(g *ui.GameView, v ui.Viewer) (game.UndoEnd, game.Revision) {
	way, change := g.UndoEnd(v.Now)
	if way == game.CannotUndo || !v.MayChange(g.Game, change.Key) {
		return game.CannotUndo, game.Revision{}
	}
	return way, change
}

// changeInBrief names new rules, a correction or a removal, for the button that undoes it.
func changeInBrief(g *ui.GameView, v ui.Viewer, change game.Revision) string {
	if change.Kind() == game.SetupChange {
		return v.TheNewRules()
	}
	if line := g.Line(change.Key); line != nil {
		return v.TheCorrectionOf(*line)
	}
	return v.TheRemoval()
}

func rematchHint(g *ui.GameView, v ui.Viewer) string {
	if len(g.Seating.Gone) > 0 {
		return v.RematchOfThoseLeft(g.Names[g.Sheet.Dealer])
	}
	return v.RematchHint(g.Names[g.Sheet.Dealer])
}

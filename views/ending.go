package views

import (
	"cmp"
	"slices"
	"time"

	"amerikaner/internal/game"
)

const (
	// podiumPlaces is how many places the podium has, and podiumRoom how many people fit on it when some are level.
	podiumPlaces = 3
	podiumRoom   = 4
	// celebrated is how long after the end the screen opens with a flourish. An old game is only being looked up.
	celebrated = 2 * time.Minute
)

// finish is where a seat came. Those who are level share a place.
type finish struct{ seat, place int }

// ranked lists those at the table from first to last. A winner is ahead of one who did not win, even on an equal total.
func (g *scored) ranked() []finish {
	order := func(a, b int) int {
		if g.Sheet.Won(a) != g.Sheet.Won(b) {
			if g.Sheet.Won(a) {
				return -1
			}
			return 1
		}
		return cmp.Compare(g.Sheet.Totals[b], g.Sheet.Totals[a])
	}
	var all []finish
	for i, seat := range slices.SortedStableFunc(slices.Values(g.seating.Seated), order) {
		place := i + 1
		if i > 0 && order(all[i-1].seat, seat) == 0 {
			place = all[i-1].place
		}
		all = append(all, finish{seat, place})
	}
	return all
}

// podium never parts those who share a place. The rest are those that it has no step for.
func (g *scored) podium() (steps, rest []finish) {
	all := g.ranked()
	for _, f := range all {
		levelOrAhead := slices.DeleteFunc(slices.Clone(all), func(other finish) bool { return other.place > f.place })
		if f.place == 1 || f.place <= podiumPlaces && len(levelOrAhead) <= podiumRoom {
			steps = append(steps, f)
		} else {
			rest = append(rest, f)
		}
	}
	return steps, rest
}

func (g *scored) justWon(v Viewer) bool {
	return g.Sheet.Finished() && v.Now.Sub(g.ChangedAt()) < celebrated
}

// wayBack is none if the viewer may not take it.
func (g *scored) wayBack(v Viewer) (game.WayBack, game.Revision) {
	way, change := g.WayBack(v.Now)
	if way == game.NoWayBack || !v.mayChange(g.Game, change.Key) {
		return game.NoWayBack, game.Revision{}
	}
	return way, change
}

// changeInBrief names new rules, a correction or a removal, for the button that undoes it.
func (g *scored) changeInBrief(v Viewer, change game.Revision) string {
	if change.Kind() == game.SetupChange {
		return v.TheNewRules()
	}
	if line := g.Line(change.Key); line != nil {
		return v.TheCorrectionOf(*line)
	}
	return v.TheRemoval()
}

func (g *scored) rematchHint(v Viewer) string {
	if len(g.seating.Gone) > 0 {
		return v.RematchOfThoseLeft(g.names[g.Sheet.Dealer])
	}
	return v.RematchHint(g.names[g.Sheet.Dealer])
}

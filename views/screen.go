package views

import (
	"slices"
	"strings"
	"time"

	"amerikaner/internal/game"
	"amerikaner/scoring"
)

// longestDurationShown keeps a game that was left and taken up again from claiming the hours between.
const longestDurationShown = 12 * time.Hour

// scored is a scored game with what else its pages need more than once.
type scored struct {
	game.Scored
	names []string
	// labels are the names for a narrow column.
	labels   []string
	suspects map[int]scoring.Suspicion
}

func score(g game.Game) *scored { return forPages(g.Score()) }

func forPages(g game.Scored) *scored {
	names := g.Names()
	return &scored{Scored: g, names: names, labels: distinct(names), suspects: g.Sheet.Suspicions()}
}

func (g *scored) title(v Viewer) string {
	switch {
	case g.Sheet.Over() && g.Date != v.Today():
		return v.Date(g.Day()) + " · " + v.Rounds(g.Sheet.Played)
	case g.Sheet.Over():
		title := v.State(g.Sheet.End) + " · " + v.Rounds(g.Sheet.Played)
		if took := g.PlayedUntil().Sub(g.StartedAt()); took >= time.Minute && took < longestDurationShown {
			title += " · " + v.Duration(took)
		}
		return title
	case g.OpenBid != nil:
		title := v.Progress(g.Sheet) + " · " + v.OpenBid(shorten(g.labels[g.OpenBid.Bidder]), *g.OpenBid)
		if g.OpenBid.Trump != "" {
			title += " " + suitSymbol(g.OpenBid.Trump) + string(g.OpenBid.Called)
		}
		return title
	case g.Sheet.PlayingOn():
		return v.Progress(g.Sheet) + " · " + v.PlayingOn()
	}
	return v.Progress(g.Sheet) + " · " + v.Tricks(g.Rules.Tricks)
}

// panelShape changes whenever the panel must be drawn anew. Until then a script leaves it in place,
// so that no tap is lost to an update.
func (g *scored) panelShape(v Viewer) string {
	if g.Sheet.Over() || !v.mayScore(g.Game) {
		return ""
	}
	return v.Lang() + itoa(g.SetupNumber) + strings.Join(g.names, ",")
}

// wayBack is none if the viewer may not take it.
func (g *scored) wayBack(v Viewer) game.WayBack {
	way := g.WayBack(v.Now)
	key := game.SetupKey
	if way == game.ByUndo {
		key = g.Rows[g.UndoPosition()-1].Key
	}
	if !v.mayChange(g.Game, key) {
		return game.NoWayBack
	}
	return way
}

// dealIsNew reports whether the setup was the last thing to be entered, in a game that goes on.
func (g *scored) dealIsNew() bool {
	return !g.Sheet.Over() && g.Log[len(g.Log)-1].Kind() == game.SetupChange
}

func (g *scored) entry(v Viewer, id string, f Form, dealer int) *entry {
	return &entry{Form: f, id: id, method: "post", verb: v.Save(), action: GameURL(g.ID, "rounds"), rules: g.Rules, names: g.names, dealer: dealer}
}

func rowMark(line scoring.Line) string {
	switch line.Round.Kind {
	case scoring.Redeal:
		return "↻"
	case scoring.Adjustment:
		return "±"
	}
	return itoa(line.Number)
}

// pointsClass sets the bidder (filled) and the partner (outlined) apart, and losses in red.
func pointsClass(s scoring.Score) string {
	if s.Points < 0 || s.Reason == scoring.FailedForFree {
		return string(s.Role) + " minus"
	}
	return string(s.Role)
}

// isWide reports whether some total needs more than three characters.
func isWide(totals []int) bool {
	return slices.ContainsFunc(totals, func(total int) bool { return total <= -100 || total >= 1000 })
}

// needsWideCells reports whether four columns would be too narrow for a total and its points side by side.
func (g *scored) needsWideCells() bool {
	return len(g.names) > 3 && slices.ContainsFunc(g.Sheet.Lines, func(line scoring.Line) bool { return isWide(line.Totals) })
}

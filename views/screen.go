package views

import (
	"slices"
	"strings"
	"time"

	"amerikaner/db"
	"amerikaner/scoring"
)

const longestEvening = 12 * time.Hour

// scored is a game with its sheet, worked out once for a page.
type scored struct {
	db.Game
	sheet scoring.Sheet
	names []string
	// labels are the names for a narrow column.
	labels   []string
	suspects map[int]scoring.Suspicion
}

func score(g db.Game) *scored {
	sheet, names := g.Sheet(), g.Names()
	return &scored{Game: g, sheet: sheet, names: names, labels: distinct(names), suspects: sheet.Suspicions()}
}

func (g *scored) title(v Viewer) string {
	switch {
	case g.sheet.Over() && g.Date != v.Today():
		return v.Date(g.Day()) + " · " + v.Rounds(g.sheet.Played)
	case g.sheet.Over():
		title := v.State(g.sheet.End) + " · " + v.Rounds(g.sheet.Played)
		if took := g.duration(); took >= time.Minute && took < longestEvening {
			title += " · " + v.Duration(took)
		}
		return title
	case g.OpenBid != nil:
		title := v.Progress(g.sheet) + " · " + v.OpenBid(shorten(g.labels[g.OpenBid.Bidder]), *g.OpenBid)
		if g.OpenBid.Trump != "" {
			title += " " + suitSymbol(g.OpenBid.Trump) + string(g.OpenBid.Called)
		}
		return title
	case g.sheet.PlayingOn():
		return v.Progress(g.sheet) + " · " + v.PlayingOn()
	}
	return v.Progress(g.sheet) + " · " + v.Tricks(g.Rules.Tricks)
}

// isPast reports whether the game's evening is over, so that it is being browsed rather than played.
func (g *scored) isPast(v Viewer) bool { return v.Now.Sub(g.Log[len(g.Log)-1].At) > longestEvening }

// duration runs until the last counted row was first saved, so that a later correction adds nothing.
func (g *scored) duration() time.Duration {
	counted := len(g.sheet.Counted())
	if counted == 0 {
		return 0
	}
	return g.Versions(g.Rows[counted-1].Key)[0].At.Sub(g.StartedAt())
}

// leads marks the winners, or during play the leaders, unless everyone is level.
func (g *scored) leads(seat int) bool {
	if g.sheet.Over() {
		return g.sheet.Won(seat)
	}
	leaders := scoring.Leaders(g.sheet.Totals)
	return len(leaders) < len(g.names) && slices.Contains(leaders, seat)
}

// undone is the row that was last removed, as it stood, for as long as nothing else has happened.
// Several undos in a row come back one by one.
func (g *scored) undone() (db.Revision, *scoring.Line) {
	for i, rev := range slices.Backward(g.Log) {
		if !rev.Removal() && rev.Restores == 0 {
			break
		}
		if rev.Removal() && g.Position(rev.Key) == 0 {
			return rev, lineOf(db.Replay(g.Log[:i]), rev.Key)
		}
	}
	return db.Revision{}, nil
}

// undoPosition is the row that Undo removes: one that has just been put in, or else the last.
func (g *scored) undoPosition() int {
	if newest := g.Log[len(g.Log)-1]; newest.Number == 1 && newest.Round != nil {
		return g.Position(newest.Key)
	}
	return len(g.Rows)
}

// panelShape changes whenever the panel must be drawn anew. Until then a script leaves it in place,
// so that no tap is lost to an update.
func (g *scored) panelShape(v Viewer) string {
	if g.sheet.Over() {
		return ""
	}
	return v.Lang() + itoa(g.SetupNumber) + strings.Join(g.names, ",")
}

func (g *scored) entry(v Viewer, id string, f Form, dealer int) *entry {
	return &entry{Form: f, id: id, method: "post", verb: v.Save(), action: GameURL(g.ID, "rounds"), rules: g.Rules, names: g.names, dealer: dealer}
}

// corrected reports whether a row differs from what was first saved, or was put in afterwards.
func (g *scored) corrected(row db.Revision) bool {
	first := row
	if row.Number > 1 {
		first = g.Versions(row.Key)[0]
	}
	return !first.Round.Equal(*row.Round) || first.Before != "" && row.Round.Kind != scoring.Adjustment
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
	return len(g.names) > 3 && slices.ContainsFunc(g.sheet.Lines, func(line scoring.Line) bool { return isWide(line.Totals) })
}

// unsettled is why the last row did not end the game, when players might think that it did.
func (g *scored) unsettled() scoring.Topic {
	remarks := g.sheet.Remarks()
	if g.sheet.Over() || len(remarks) == 0 || remarks[len(remarks)-1].Position != len(g.Rows) {
		return ""
	}
	return remarks[len(remarks)-1].Topic
}

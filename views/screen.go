package views

import (
	"fmt"
	"slices"
	"time"

	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/scoring"
)

// longestDurationShown keeps a game that was left and taken up again from claiming the hours between.
const longestDurationShown = 12 * time.Hour

// scored is a scored game with what else its pages need more than once.
type scored struct {
	game.Scored
	cast
	suspects map[int]scoring.Suspicion
	// seating is the table as it is now, or was at the end, and dealtIn is who plays the next round.
	seating scoring.Seating
	dealtIn []int
	columns columns
}

func score(g game.Game) *scored { return forPages(g.Score()) }

func forPages(g game.Scored) *scored {
	s := &scored{Scored: g, suspects: g.Sheet.Suspicions(), seating: g.Sheet.Seating(), dealtIn: g.Sheet.DealtIn()}
	s.cast = castOf(g.Players, len(s.seating.Seated))
	s.columns = newColumns(s.seating.Seated, g.Sheet.Lines)
	return s
}

// unfolded returns the game with a column also for those who have left, and with nobody marked as sitting out.
func (g scored) unfolded() *scored {
	seats := g.Participants()
	g.cast, g.columns = g.inColumns(len(seats)), newColumns(seats, g.Sheet.Lines)
	g.dealtIn = g.seating.Seated
	return &g
}

// layoutClass tells the styles about the columns, and the names over them.
func (g *scored) layoutClass() string { return g.columns.class() + " " + g.widthClass(g.columns.seats) }

func (g *scored) sitsOut(seat int) bool {
	return !g.Sheet.Over() && g.seating.Has(seat) && !slices.Contains(g.dealtIn, seat)
}

// foldedAway lists those who have left, and have no column.
func (g *scored) foldedAway() []int {
	return slices.DeleteFunc(slices.Clone(g.seating.Gone), func(seat int) bool { return slices.Contains(g.columns.seats, seat) })
}

// dealInBrief is the cards and the house rules, and how many play if not all do.
func dealInBrief(v Viewer, seating scoring.Seating) string {
	brief := v.CardsEach(seating.Rules.Deal) + " · " + v.RulesInBriefFor(seating.Rules, seating.NumberDealtIn())
	if seating.HasSitters() {
		return v.HowManyPlay(seating) + " · " + brief
	}
	return brief
}

func (g *scored) title(v Viewer) string {
	switch {
	case g.Sheet.Over() && g.Date != v.Today() && !v.isTonights(g.Game):
		return v.Date(g.Day()) + " · " + v.Length(g.Sheet)
	case g.Sheet.Over():
		title := v.State(g.Sheet.End) + " · " + v.Length(g.Sheet)
		if took := g.PlayedUntil().Sub(g.StartedAt()); took >= time.Minute && took < longestDurationShown {
			title += " · " + v.Duration(took)
		}
		return title
	case g.OpenBid != nil:
		title := v.Progress(g.Sheet) + " · " + v.OpenBid(g.roomyLabels()[g.OpenBid.Bidder], *g.OpenBid)
		if g.OpenBid.Trump != "" {
			title += " " + suitSymbol(g.OpenBid.Trump) + string(g.OpenBid.Called)
		}
		return title
	case g.Sheet.PlayingOn():
		return v.Progress(g.Sheet) + " · " + v.PlayingOn()
	}
	return v.Progress(g.Sheet) + " · " + v.Tricks(g.seating.Rules.Tricks)
}

// panelShape changes whenever the panel must be drawn anew. Until then a script leaves it in place,
// so that no tap is lost to an update.
func (g *scored) panelShape(v Viewer) string {
	if g.Sheet.Over() || !v.mayScore(g.Game) {
		return ""
	}
	return fmt.Sprint(v.Lang(), g.SetupNumber, g.names, g.colours, g.LineupInForce(), g.seating.Seated, g.seating.NumberDealtIn(), g.seating.Rules.Deal)
}

// dealIsNew reports whether the setup was the last thing to be entered, in a game that goes on.
func (g *scored) dealIsNew() bool {
	return !g.Sheet.Over() && g.Log[len(g.Log)-1].Kind() == game.SetupChange
}

// entry is the panel for a round at the form's target. Page is the address that shows it again.
func (g *scored) entry(v Viewer, id string, f Form, dealer int, page string) *entry {
	e := newEntry(f, g.SeatingAt(forms.TargetOf(f.Values)), g.cast, dealer)
	e.id, e.method, e.verb = id, "post", v.Save()
	e.action, e.page = GameURL(g.ID, "rounds"), page
	return e
}

func rowMark(line scoring.Line) string {
	switch line.Round.Kind {
	case scoring.Redeal:
		return "↻"
	case scoring.Adjustment:
		return "±"
	case scoring.Lineup:
		return "⇄"
	}
	return itoa(line.Number)
}

// pointsClass sets the bidder (filled) and the partner (outlined) apart, and losses in red.
func pointsClass(s scoring.Score) string {
	if s.Points < 0 || s.Reason == scoring.FailedForFree {
		return "pill minus " + string(s.Role)
	}
	return "pill " + string(s.Role)
}

// isWide reports whether some total needs more than three characters.
func isWide(totals []int) bool {
	return slices.ContainsFunc(totals, func(total int) bool { return total <= -100 || total >= 1000 })
}

// needsWideCells reports whether some total on the sheet is wide.
func (g *scored) needsWideCells() bool {
	return slices.ContainsFunc(g.Sheet.Lines, func(line scoring.Line) bool { return isWide(line.Totals) })
}

// lastBidLine is the newest row with a bidder, if there is one.
func (g *scored) lastBidLine() (scoring.Line, bool) {
	for _, line := range slices.Backward(g.Sheet.Counted()) {
		if line.Round.Kind.HasBidder() {
			return line, true
		}
	}
	return scoring.Line{}, false
}

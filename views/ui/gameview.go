package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"amerikaner/internal/game"
	"amerikaner/scoring"
)

// longestDurationShown is the longest playing time that is shown. A game that took longer was left and taken up again.
const longestDurationShown = 12 * time.Hour

// GameView is a scored game, with the names, colours and columns that its pages show.
type GameView struct {
	game.Scored
	PlayerStyles
	Suspects map[int]scoring.Suspicion
	// Seating is the table as it is now, or was at the end. DealtIn is who plays the next round.
	Seating scoring.Seating
	DealtIn []int
	columns columns
}

// ViewOf scores a game and prepares it for a page.
func ViewOf(g game.Game) *GameView { return ViewOfScored(g.Score()) }

// ViewOfScored is ViewOf for a game that has been scored already.
func ViewOfScored(g game.Scored) *GameView {
	s := &GameView{Scored: g, Suspects: g.Sheet.Suspicions(), Seating: g.Sheet.Seating(), DealtIn: g.Sheet.DealtIn()}
	s.PlayerStyles = StylesOf(g.Players, len(s.Seating.Seated))
	s.columns = newColumns(s.Seating.Seated, g.Sheet.Lines)
	return s
}

// unfolded returns the game with a column also for those who have left, and with nobody marked as sitting out.
func (g GameView) unfolded() *GameView {
	seats := g.Participants()
	g.PlayerStyles, g.columns = g.InColumns(len(seats)), newColumns(seats, g.Sheet.Lines)
	g.DealtIn = g.Seating.Seated
	return &g
}

// LayoutClass tells the styles about the columns, and the names over them.
func (g *GameView) LayoutClass() string {
	return g.columns.class() + " " + g.WidthClass(g.columns.seats)
}

func (g *GameView) sitsOut(seat int) bool {
	return !g.Sheet.Over() && g.Seating.Has(seat) && !slices.Contains(g.DealtIn, seat)
}

// foldedAway lists those who have left, and have no column.
func (g *GameView) foldedAway() []int {
	return slices.DeleteFunc(slices.Clone(g.Seating.Gone), func(seat int) bool { return slices.Contains(g.columns.seats, seat) })
}

// DealInBrief is the cards and the house rules, and how many play if not all do.
func DealInBrief(v Viewer, seating scoring.Seating) string {
	brief := v.CardsEach(seating.Rules.Deal) + " · " + v.RulesInBriefFor(seating.Rules, seating.NumberDealtIn())
	if seating.HasSitters() {
		return v.HowManyPlay(seating) + " · " + brief
	}
	return brief
}

// Title is the heading of the game screen: the round, or how the game ended.
func (g *GameView) Title(v Viewer) string {
	switch {
	case g.Tournament.ID != "" && g.Sheet.Over():
		return v.GameNumber(g.Tournament.Number) + " · " + v.Heat(g.Tournament.Heat)
	case g.Tournament.ID != "" && !g.Sheet.PlayingOn():
		return v.GameNumber(g.Tournament.Number) + " · " + v.Progress(g.Sheet)
	case g.Sheet.Over() && g.Date != v.Today() && !v.IsTonights(g.Game):
		return v.Date(g.Day()) + " · " + v.Length(g.Sheet)
	case g.Sheet.Over():
		title := v.State(g.Sheet.End) + " · " + v.Length(g.Sheet)
		if took := g.PlayedUntil().Sub(g.StartedAt()); took >= time.Minute && took < longestDurationShown {
			title += " · " + v.Duration(took)
		}
		return title
	case g.Sheet.PlayingOn():
		return v.Progress(g.Sheet) + " · " + v.PlayingOn()
	}
	return v.Progress(g.Sheet) + " · " + v.Tricks(g.Seating.Rules.Tricks)
}

// PanelShape is a text that changes whenever the round form must be replaced: when the language, rules, names or
// seating change. A live update leaves the form alone while this stays the same, so that no tap is lost.
func (g *GameView) PanelShape(v Viewer) string {
	if g.Sheet.Over() || !v.MayScore(g.Game) {
		return ""
	}
	return fmt.Sprint(v.Lang(), g.SetupNumber, g.Names, g.Colours, g.LineupInForce(), g.Seating.Seated, g.Seating.NumberDealtIn(), g.Seating.Rules.Deal)
}

// DealIsNew reports whether a game goes on, and has had no row since its setup was last saved.
func (g *GameView) DealIsNew() bool {
	return !g.Sheet.Over() && g.Log[len(g.Log)-1].Kind() == game.SetupChange
}

func rowMark(line scoring.Line) string {
	switch line.Round.Kind {
	case scoring.Redeal:
		return "↻"
	case scoring.Adjustment:
		if line.Round.IsNote() {
			return "*"
		}
		return "±"
	case scoring.Lineup:
		return "⇄"
	}
	return strconv.Itoa(line.Number)
}

// isWide reports whether some total needs more than three characters.
func isWide(totals []int) bool {
	return slices.ContainsFunc(totals, func(total int) bool { return total <= -100 || total >= 1000 })
}

// needsWideCells reports whether some total on the sheet is wide.
func (g *GameView) needsWideCells() bool {
	return slices.ContainsFunc(g.Sheet.Lines, func(line scoring.Line) bool { return isWide(line.Totals) })
}

// LastBidLine is the newest row with a bidder, if there is one.
func (g *GameView) LastBidLine() (scoring.Line, bool) {
	for _, line := range slices.Backward(g.Sheet.Counted()) {
		if line.Round.Kind.HasBidder() {
			return line, true
		}
	}
	return scoring.Line{}, false
}

// Finish is where a seat came. Those who are level share a place.
type Finish struct{ Seat, Place int }

// Ranked lists those at the table from first to last. A winner is ahead of one who did not win, even on an equal total.
func (g *GameView) Ranked() []Finish {
	order := func(a, b int) int {
		if g.Sheet.Won(a) != g.Sheet.Won(b) {
			if g.Sheet.Won(a) {
				return -1
			}
			return 1
		}
		return cmp.Compare(g.Sheet.Totals[b], g.Sheet.Totals[a])
	}
	var all []Finish
	for i, seat := range slices.SortedStableFunc(slices.Values(g.Seating.Seated), order) {
		place := i + 1
		if i > 0 && order(all[i-1].Seat, seat) == 0 {
			place = all[i-1].Place
		}
		all = append(all, Finish{seat, place})
	}
	return all
}

package roundform

import (
	"slices"
	"strconv"

	"amerikaner/internal/forms"
	"amerikaner/internal/paths"
	"amerikaner/scoring"
	"amerikaner/views/ui"
)

// Panel is the panel that enters a round. It is all radio buttons, and steps.css works out from the
// checked ones which to show, so a tap needs neither script nor network.
type Panel struct {
	ui.Form
	// ID is "round", unless the game screen's own panel has that ID already.
	ID, Method, Action string
	Verb               string
	// Page shows the panel again, for other seats. It is needed only with no script.
	Page    string
	seating scoring.Seating
	rules   scoring.Rules
	ui.PlayerStyles
	// dealtIn has the seat of each column.
	dealtIn []int
	dealer  int
}

func NewPanel(f ui.Form, seating scoring.Seating, players ui.PlayerStyles, dealer int) *Panel {
	if !seating.Has(dealer) { // a stale form may be for a place that has moved
		dealer = seating.Seated[0]
	}
	return &Panel{
		Form: f, seating: seating, rules: seating.Rules, dealer: dealer,
		PlayerStyles: players.InColumns(len(seating.Seated)), dealtIn: forms.DealtIn(f.Values, seating, seating.Suggest(dealer)),
	}
}

// layoutClass tells the styles about the columns, their names and the tools.
func (e *Panel) layoutClass() string {
	return ui.ColumnsClass(len(e.dealtIn)) + " " + e.WidthClass(e.seating.Seated) + " " + e.toolsClass()
}

// bidID lets "all passed" point at a seat's forced bid.
func (e *Panel) bidID(seat int) string { return e.ID + "-forced-" + strconv.Itoa(seat) }

// toolsClass tells the styles how many tools stand beside the first question, Undo included.
func (e *Panel) toolsClass() string {
	tools := 2
	if e.rules.AllPass != scoring.PassRedeals {
		tools++
	}
	if e.seating.HasSitters() {
		tools++
	}
	return "tools-" + strconv.Itoa(tools)
}

func (e *Panel) sitters() []int { return e.seating.Others(e.dealtIn) }

// sittersLabel is the name of the one who sits out, or how many do.
func (e *Panel) sittersLabel() string {
	if sitters := e.sitters(); len(sitters) == 1 {
		return e.Labels[sitters[0]]
	}
	return strconv.Itoa(len(e.sitters()))
}

// swapURL shows the panel with a sitter in one of the columns.
func (e *Panel) swapURL(column, sitter int) string {
	dealtIn := slices.Clone(e.dealtIn)
	dealtIn[column] = sitter
	return paths.WithQuery(e.Page, forms.DealtField, forms.SeatsValue(dealtIn))
}

// PanelIn is the panel for a round at the form's target. Page is the address that shows it again.
func PanelIn(g *ui.GameView, v ui.Viewer, id string, f ui.Form, dealer int, page string) *Panel {
	e := NewPanel(f, g.SeatingAt(forms.TargetOf(f.Values)), g.PlayerStyles, dealer)
	e.ID, e.Method, e.Verb = id, "post", v.Save()
	e.Action, e.Page = paths.GameRounds.For(g.ID), page
	return e
}

// ID leaves "round" to the game screen's own panel when a form opens over it.
func ID(v ui.Viewer) string {
	if v.Fragment {
		return "other-round"
	}
	return "round"
}

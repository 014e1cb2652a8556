package roundform

import (
	"slices"
	"strconv"
	"strings"

	"amerikaner/internal/forms"
	"amerikaner/internal/paths"
	"amerikaner/scoring"
	"amerikaner/views/ui"
)

// Panel is what Form needs to draw the form for one round.
type Panel struct {
	ui.Form
	// ID is "round", unless the game screen's own panel has that ID already.
	ID, Method, Action string
	Verb               string
	// Page is the address of the page that has the form. With no script, swapping who sits out reloads it.
	Page string
	// Check is the address that checks written points. With none, the form does not take points.
	Check string
	// OnGameScreen adds what is only for the round that is being played: the count of tricks.
	OnGameScreen bool

	seating scoring.Seating
	rules   scoring.Rules
	ui.PlayerStyles
	// dealtIn has the seat of each column.
	dealtIn []int
	dealer  int
}

// NewPanel prepares the form for a round with some seating and dealer. The caller sets its ID, Method, Action and Verb.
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
	rows := "bid-rows-" + strconv.Itoa(bidRows(e.rules, len(e.dealtIn)))
	return strings.Join([]string{ui.ColumnsClass(len(e.dealtIn)), e.WidthClass(e.seating.Seated), e.toolsClass(), rows}, " ")
}

// bidID is the element ID of a seat's forced bid, which the label "all passed" selects.
func (e *Panel) bidID(seat int) string { return e.ID + "-forced-" + strconv.Itoa(seat) }

// toolsClass tells the styles the most tools that any step has, Undo included.
func (e *Panel) toolsClass() string {
	tools := 3
	if e.rules.AllPass != scoring.PassRedeals || e.rules.Alone {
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
	return paths.WithQuery(e.Page, forms.DealtField, forms.NumberList(dealtIn))
}

// PanelIn prepares the form that saves a round in a game, at the row that f names. Page is the address of the page that
// it is on.
func PanelIn(g *ui.GameView, v ui.Viewer, id string, f ui.Form, dealer int, page string) *Panel {
	e := NewPanel(f, g.SeatingAt(forms.TargetOf(f.Values)), g.PlayerStyles, dealer)
	e.ID, e.Method, e.Verb = id, "post", v.Save()
	e.Action, e.Page = paths.GameRounds.For(g.ID), page
	e.Check = paths.GameCheck.For(g.ID)
	return e
}

// ID returns the element ID for a round's form. It is "round", except in a dialog, where the game screen behind has
// that ID.
func ID(v ui.Viewer) string {
	if v.Fragment {
		return "other-round"
	}
	return "round"
}

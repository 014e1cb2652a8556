package views

import (
	"slices"

	"amerikaner/internal/forms"
	"amerikaner/scoring"
)

// entry is the panel that enters a round. It is all radio buttons, and steps.css works out from the
// checked ones which to show, so a tap needs neither script nor network.
type entry struct {
	Form
	// id is "round", unless the game screen's own panel has that ID already.
	id, method, action string
	verb               string
	// page shows the panel again, for other seats. It is needed only with no script.
	page    string
	seating scoring.Seating
	rules   scoring.Rules
	cast
	// dealtIn has the seat of each column.
	dealtIn []int
	dealer  int
}

func newEntry(f Form, seating scoring.Seating, players cast, dealer int) *entry {
	if !seating.Has(dealer) { // a stale form may be for a place that has moved
		dealer = seating.Seated[0]
	}
	return &entry{
		Form: f, seating: seating, rules: seating.Rules, dealer: dealer,
		cast: players.inColumns(len(seating.Seated)), dealtIn: forms.DealtIn(f.Values, seating, seating.Suggest(dealer)),
	}
}

// layoutClass tells the styles about the columns, their names and the tools.
func (e *entry) layoutClass() string {
	return columnsClass(len(e.dealtIn)) + " " + e.widthClass(e.seating.Seated) + " " + e.toolsClass()
}

// bidID lets "all passed" point at a seat's forced bid.
func (e *entry) bidID(seat int) string { return e.id + "-forced-" + itoa(seat) }

// toolsClass tells the styles how many tools stand beside the first question, Undo included.
func (e *entry) toolsClass() string {
	tools := 2
	if e.rules.AllPass != scoring.PassRedeals {
		tools++
	}
	if e.seating.HasSitters() {
		tools++
	}
	return "tools-" + itoa(tools)
}

func (e *entry) sitters() []int { return e.seating.Others(e.dealtIn) }

// sittersLabel is the name of the one who sits out, or how many do.
func (e *entry) sittersLabel() string {
	if sitters := e.sitters(); len(sitters) == 1 {
		return e.labels[sitters[0]]
	}
	return itoa(len(e.sitters()))
}

// swapURL shows the panel with a sitter in one of the columns.
func (e *entry) swapURL(column, sitter int) string {
	dealtIn := slices.Clone(e.dealtIn)
	dealtIn[column] = sitter
	return withQuery(e.page, forms.DealtField, forms.SeatsValue(dealtIn))
}

// Package views renders pages and fragments. It works out no points, and sees no request and no store.
package ui

import (
	"net/url"
	"time"

	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/paths"
	"amerikaner/views/text"
)

// Viewer is who a page is rendered for.
type Viewer struct {
	text.Text
	// Now is in the player's time zone.
	Now time.Time
	// Path is where the language switch returns to.
	Path string
	// Fragment asks for the content alone, for a script to swap in.
	Fragment bool
	// ChangeCounter marks the moment before the page was read. A live stream reports what has changed since.
	ChangeCounter string
	// Guest is set for a phone that is only a guest at the page's table. It is offered nothing that would be refused.
	Guest bool
	// Visitor tells devices apart, and gives no access.
	Visitor string
	// PhoneID is the phone's own at that table.
	PhoneID int64
	// Table is the page's table, if the phone sits at several. Links then name it.
	Table int64
	// CurrentTable is the phone's current one. It is set only on the page that lists its tables.
	CurrentTable int64
	// Flash says what the form that led to this page has done, if that is not plain to see.
	Flash string
	// Damaged gives the page's table, and its games that have been set aside. It is asked while the page is
	// rendered, since reading the page's games is what finds them. It is nil for a page at no table.
	Damaged func() (table int64, games []game.Damaged)
	// Taught is set once this browser has had the entry panel explained.
	Taught bool
	// InChats is set for a page whose link is passed on.
	InChats LinkPreview
}

// TableValue is what a form says of the table that it is for, where 0 is none yet.
func (v Viewer) TableValue(table int64) string {
	if table == 0 {
		return forms.NoTableYet(v.Visitor)
	}
	return forms.TableValue(table)
}

func (v Viewer) MayCorrect(g game.Game) bool { return g.TakesCorrections(v.Guest, v.Now) }

func (v Viewer) MayChange(g game.Game, key string) bool { return g.TakesRow(key, v.Guest, v.Now) }

func (v Viewer) MayScore(g game.Game) bool { return g.TakesRounds(v.Guest, v.Now) }

// Today is the player's date, as a game stores it.
func (v Viewer) Today() string { return v.Now.Format(time.DateOnly) }

func (v Viewer) When(at time.Time) string { return v.Moment(at.In(v.Now.Location()), v.Now) }

func (v Viewer) IsTonights(g game.Game) bool { return g.Evening() == history.TonightAt(v.Now).Name }

// ClockOf is when a game began, for a list that names its evening.
func (v Viewer) ClockOf(g game.Game) string {
	began := g.StartedAt().In(v.Now.Location())
	if g.EnteredAfterwards(v.Now.Location()) {
		return v.DayOfMonth(g.Day())
	}
	return v.Moment(began, began)
}

// Form is what a form's fields hold, and why it was refused, if it was.
type Form struct {
	url.Values
	Error string
}

func (f Form) Is(name, value string) bool { return f.Get(name) == value }

// Edited is what a field for a name shows: what the player has typed there, or else the current name.
func (f Form) Edited(field string, index int, current string) string {
	if edit := forms.EditOf(f.Values, field, index, current); edit.Changed() {
		return edit.Typed
	}
	return current
}

// plainClass names the class attribute where its value is one ready string. For a literal "class", templ builds
// a map to merge the names, which in the cells of a sheet took 3% of a page's time.
const plainClass = "class"

// Here makes an address mean the page's own table, where the phone has others.
func (v Viewer) Here(path string) string { return paths.AtTable(path, v.Table) }

func (v Viewer) NameOfPeriod(p history.Period) string { return v.PeriodName(p, v.Now) }

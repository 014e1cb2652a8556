package ui

import (
	"runtime"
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
	// NoSignal is set where the phone itself makes the page.
	NoSignal bool
	// Fragment asks for the content alone, for a script to swap in.
	Fragment bool
	// ChangeCounter is from just before the page's data was read. The page sends it to the live stream, which reports
	// any later change.
	ChangeCounter string
	// Guest is set for a phone that is only a guest at the page's table. It is offered nothing that would be refused.
	Guest bool
	// NeedsStartLink is set if the viewer may not make a table.
	NeedsStartLink bool
	// Visitor is a short hash of the device's ID. It tells devices apart, and gives no access.
	Visitor string
	// PhoneID is the viewer's phone at the page's table.
	PhoneID int64
	// PhoneName is that phone's name, which may be empty.
	PhoneName string
	// Table is the page's table, if the phone sits at several. Links then name it.
	Table int64
	// Whose is the name of that table.
	Whose string
	// CurrentTable is the phone's current one. It is set only on the page that lists its tables.
	CurrentTable int64
	// Flash is the flash message from the form that led to this page, if any.
	Flash string
	// Damaged returns the page's table, and its games that cannot be read. It is a function since damage is found only
	// when the page's games are loaded. It is nil for a page at no table.
	Damaged func() (table int64, games []game.Damaged)
	// Taught is set once this browser has had the entry panel explained.
	Taught bool
	// InChats is what a chat app shows for the page's link. It is set only for pages that players share.
	InChats LinkPreview
}

// IsBuiltForPhones is set in the WebAssembly app, where NoSignal always is too. Since it is a constant, the compiler
// leaves what stands behind it out of the download.
const IsBuiltForPhones = runtime.GOOS == "js"

// TableValue returns the value of a form's "table" field. Table 0 means that the device has none yet.
func (v Viewer) TableValue(table int64) string {
	if table == 0 {
		return forms.NoTableYet(v.Visitor)
	}
	return forms.TableValue(table)
}

// MayCorrect reports whether the viewer may change a game's earlier rows and its setup.
func (v Viewer) MayCorrect(g game.Game) bool { return g.TakesCorrections(v.Guest, v.Now) }

// MayChange reports whether the viewer may write the row with a key.
func (v Viewer) MayChange(g game.Game, key string) bool { return g.TakesRow(key, v.Guest, v.Now) }

// MayScore reports whether the viewer may enter a game's next round.
func (v Viewer) MayScore(g game.Game) bool { return g.TakesRounds(v.Guest, v.Now) }

// Today is the player's date, as a game stores it.
func (v Viewer) Today() string { return v.Now.Format(time.DateOnly) }

// When writes a moment in the viewer's time zone, with no date if it is today.
func (v Viewer) When(at time.Time) string { return v.Moment(at.In(v.Now.Location()), v.Now) }

// IsTonights reports whether a game belongs to the evening that is going on.
func (v Viewer) IsTonights(g game.Game) bool { return g.Evening() == history.TonightAt(v.Now).Name }

// ClockOf is the time at which a game began, for a list under its evening's heading. A game that was entered afterwards
// has no such time, and gets its day.
func (v Viewer) ClockOf(g game.Game) string {
	began := g.StartedAt().In(v.Now.Location())
	if g.EnteredAfterwards(v.Now.Location()) {
		return v.DayOfMonth(g.Day())
	}
	return v.Moment(began, began)
}

// Here adds the page's table to an address, if the phone sits at several.
func (v Viewer) Here(path string) string { return paths.AtTable(path, v.Table) }

// NameOfPeriod names a period as of today, such as "Tonight" or "2024".
func (v Viewer) NameOfPeriod(p history.Period) string { return v.PeriodName(p, v.Now) }

// Day writes a YYYY-MM-DD date in words.
func (v Viewer) Day(date string) string { return v.Date(game.Day(date)) }

// Byline says when a revision was made, and on which phone.
func (v Viewer) Byline(rev game.Revision) string {
	return v.When(rev.At) + " · " + v.Phone(rev.Phone)
}

// DateOrClock is the starting time of a game from tonight, and the evening of any other.
func (v Viewer) DateOrClock(g game.Game) string {
	if v.IsTonights(g) {
		return v.ClockOf(g)
	}
	return v.Day(g.Evening())
}

// DamagedName identifies a damaged game by its evening and players. If the names are lost too, it gives the time
// instead.
func (v Viewer) DamagedName(g game.Damaged) string {
	if len(g.Names) == 0 {
		return v.Day(g.Evening) + " · " + v.Clock(g.StartedAt.In(v.Now.Location()))
	}
	return v.Day(g.Evening) + " · " + v.List(g.Names)
}

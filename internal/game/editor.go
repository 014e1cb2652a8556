package game

import (
	"time"

	"amerikaner/internal/tables"
	"amerikaner/scoring"
)

// Editor adds revisions to its own copy of a game, in place. Game.Append and Game.With copy the game at every call,
// so use an Editor to add many: a row that goes last is then checked without scoring the rows above it again.
//
// A Game that is taken from an Editor shares its memory, and is valid only until the next revision is added.
type Editor struct {
	Game
	// tally has scored all the rows. It is nil until it is needed, and again after any change but a new last row.
	tally *scoring.Tally
}

// Edit returns an Editor for a copy of the game.
func (g Game) Edit() *Editor {
	g.Log = withRoomForOneMore(g.Log)
	g.Rows = withRoomForOneMore(g.Rows)
	g.slots = withRoomForOneMore(g.slots)
	return &Editor{Game: g}
}

func withRoomForOneMore[T any](items []T) []T {
	return append(make([]T, 0, len(items)+1), items...)
}

// Append returns the game with those of the revisions that change something, credited to a phone at a time. See accept.
// If one is refused, none is added.
func (g Game) Append(phone tables.Phone, at time.Time, revisions ...Revision) (Game, error) {
	editor := g.Edit()
	for _, rev := range revisions {
		if err := editor.Add(phone, at, rev); err != nil {
			return Game{}, err
		}
	}
	return editor.Game, nil
}

// With returns the game as it would be after one more revision, which it does not check. It leaves g as it is.
func (g Game) With(rev Revision) Game {
	editor := g.Edit()
	editor.AddUnchecked(rev)
	return editor.Game
}

// Add is Game.Append for one revision. After an error, the game is as it was.
func (e *Editor) Add(phone tables.Phone, at time.Time, rev Revision) error {
	rev = e.attachToEnd(rev)
	rev.Phone = phone
	rev.At = at
	isNew, err := e.accept(rev)
	if isNew {
		e.AddUnchecked(rev.withoutStrayPlace())
	}
	return err
}

// AddUnchecked adds a revision that is known to fit, such as the next one of a log that has been checked.
func (e *Editor) AddUnchecked(rev Revision) {
	e.Log = append(e.Log, rev)
	e.apply(rev)
	if !rev.addsLastRow() {
		e.Rows = e.appendRows(e.Rows[:0])
		e.tally = nil
		return
	}
	e.Rows = append(e.Rows, rev)
	if e.tally != nil {
		e.tally.Add(*rev.Round)
	}
}

func (e *Editor) scored() *scoring.Tally {
	if e.tally == nil {
		e.tally = e.newTally()
	}
	return e.tally
}

// seatingFor is SeatingAt, without the walk down the sheet for a row that goes last.
func (e *Editor) seatingFor(rev Revision) scoring.Seating {
	if rev.addsLastRow() && e.slotOf(rev.Key) < 0 {
		return e.scored().Seating()
	}
	return e.seatingOf(rev)
}

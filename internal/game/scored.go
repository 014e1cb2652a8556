package game

import (
	"time"

	"amerikaner/internal/tables"
	"amerikaner/scoring"
)

// Scored is a game together with its sheet, so that the sheet is worked out only once.
type Scored struct {
	Game
	Sheet scoring.Sheet
}

// Score works out the game's sheet.
func (g Game) Score() Scored { return Scored{Game: g, Sheet: g.Sheet()} }

// Line is a row's scored line, or nil if the row is not on the sheet.
func (s Scored) Line(key string) *scoring.Line {
	position := s.Position(key)
	if position == 0 {
		return nil
	}
	return &s.Sheet.Lines[position-1]
}

// PlayedUntil is when the last counted row was first saved. A later correction or adjustment does not move it.
func (s Scored) PlayedUntil() time.Time {
	counted := s.Sheet.MainRow(len(s.Sheet.Counted()))
	if counted == 0 {
		return s.StartedAt()
	}
	return s.Versions(s.Rows[counted-1].Key)[0].At
}

// SeatedPlayers lists those who are at the table now, or were at the end, clockwise.
func (s Scored) SeatedPlayers() []tables.Player { return s.PlayersAt(s.Sheet.Seating().Seated) }

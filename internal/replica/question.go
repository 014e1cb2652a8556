package replica

import (
	"amerikaner/internal/game"
	"amerikaner/internal/tables"
)

// Question is about a game that has waited on a phone, and does not count until a member has answered.
type Question struct {
	ID int64
	// Mark changes with what the phone sends.
	Mark  string
	Phone tables.Phone
	Sent  game.Game
	// Known is the table's own game that it is shown beside, if there is one.
	Known *game.Game
	// OneOrTwo asks whether Sent and Known are one game. Otherwise it asks whether what a guest has entered is to count.
	OneOrTwo bool
}

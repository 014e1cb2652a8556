package replica

import (
	"amerikaner/internal/game"
	"amerikaner/internal/tables"
)

// Question is what a member must answer before a game from a phone counts. Until then the phone can play on in the game.
type Question struct {
	ID int64
	// Hash changes whenever the phone sends a newer version of the game.
	Hash  string
	Phone tables.Phone
	Sent  game.Game
	// Known is the table's own game that it is shown beside, if there is one.
	Known *game.Game
	// OneOrTwo asks whether Sent and Known are one game. Otherwise it asks whether what a guest has entered is to count.
	OneOrTwo bool
}

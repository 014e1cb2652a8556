// Package tables has the people behind the games: tables, their players and their phones, with the rules for names and
// colours. It does no I/O.
//
// A table is the people who share a history ("households" in SQL). Every player, phone, game and season belongs to one
// table. A device can sit at several tables, and has a [Phone] at each.
//
// A game's log names its players by ID. A player's name and colour are stored once, outside any log, so a rename or a
// merge holds for every game and rewrites none.
package tables

// Table is the people who share a history, with their games and phones.
type Table struct {
	ID int64
	// Name is what the table calls itself, and may be empty. Regulars names its first few players.
	Name, Regulars string
	// Invite is the secret of the link that joins the table.
	Invite        string
	Phones, Games int
}

// Hosted is a table as the host's page lists it.
type Hosted struct {
	Table
	// LastGame is the evening of its newest game, or empty.
	LastGame string
	// Bytes is how much of its quota it has used.
	Bytes int64
}

// RegularsNamed is how many players a table's Regulars names.
const RegularsNamed = 4

// These can be passed to a store in place of a table's ID. If the device has no such table, a write makes one.
const (
	// CurrentTable is whichever table is the device's current one.
	CurrentTable = 0
	// OwnTable is the first table that the device has made itself, and not joined.
	OwnTable = -1
)

// NewTable stands in place of a table's ID when a game is started or moved, and makes a table for that game.
const NewTable = -2

// Links holds the secrets of a table's links: to join as a member, to join as a guest, and to see its board.
type Links struct{ Invite, Guest, Board string }

package game

// Table is the people who share a history, with their games and phones.
type Table struct {
	ID int64
	// Name is what the table calls itself, and may be empty. Regulars names its first few players.
	Name, Regulars string
	// Invite is the secret of the link that joins the table.
	Invite        string
	Phones, Games int
}

// RegularsNamed is how many players a table's Regulars names.
const RegularsNamed = 4

// What a store takes in place of a table's ID. A write makes either table if the device has none such.
const (
	// CurrentTable is whichever table is the device's current one.
	CurrentTable = 0
	// OwnTable is the first that the device has made itself, as against joined.
	OwnTable = -1
)

// Player is a person at a table.
type Player struct {
	ID   int64
	Name string
	// Retired players are no longer offered for new games.
	Retired bool
	// Colour is from 1 to Colours, or 0 for someone who is not stored yet, or has been deleted.
	Colour int
}

// Colours is how many colours players can have: one for each seat that a game can have.
const Colours = 12

// Phone is a device's place at one table.
type Phone struct {
	ID, TableID int64
	// Number tells phones apart until they are given a Name.
	Number int
	Name   string
	// JoinedAt is in Unix milliseconds.
	JoinedAt int64
	// Guest is set for a phone that came in by the guest link, until a member promotes it.
	Guest bool
}

// Invitation is what a link to join leads to.
type Invitation struct {
	// Table has the link's own secret as its Invite, so that a guest link gives away no other.
	Table Table
	Guest bool
}

// Unsent is a game on a phone, with something in it that the server lacks.
type Unsent struct {
	Game
	// Refused is why the server has not taken it, in the player's language. Lost is set if the server once had it all.
	Refused string
	Lost    bool
}

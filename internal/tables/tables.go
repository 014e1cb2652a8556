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

// RegularsNamed is how many players a table's Regulars names.
const RegularsNamed = 4

// What a store takes in place of a table's ID. A write makes either table if the device has none such.
const (
	// CurrentTable is whichever table is the device's current one.
	CurrentTable = 0
	// OwnTable is the first that the device has made itself, as against joined.
	OwnTable = -1
)

// Links holds the secrets of a table's links: to join as a member, to join as a guest, and to see its board.
type Links struct{ Invite, Guest, Board string }

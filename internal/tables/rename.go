package tables

import "time"

// Named is a kind of thing that has a name.
type Named string

// What can be renamed.
const (
	APlayer Named = "player"
	APhone  Named = "phone"
	ATable  Named = "table"
)

// Rename is a change of name. It belongs to the table and to no game's log, since it holds for every game at once.
type Rename struct {
	Kind Named
	// Subject is the ID of the player, the phone or the table.
	Subject int64
	// From is the name that the form showed, and To the new one.
	From, To string
	// ID, By and At are set once it is stored.
	ID int64
	By Phone
	At time.Time
}

// Check returns a refusal unless the new name is allowed. A phone's or a table's may be empty, but not a player's.
func (r Rename) Check() error {
	if r.Kind == APlayer && r.To == "" {
		return NameMissing
	}
	if err := CheckLabel(r.To); err != nil {
		return err
	}
	return CheckVisible(r.To)
}

// OpenTo reports whether a phone may make the rename, or undo it. A guest names only their own phone.
func (r Rename) OpenTo(phone Phone) bool {
	return !phone.Guest || r.Kind == APhone && r.Subject == phone.ID
}

// Undo is the rename that takes this one back.
func (r Rename) Undo() Rename {
	return Rename{Kind: r.Kind, Subject: r.Subject, From: r.To, To: r.From}
}

package tables

// Phone is a device's membership of one table.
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
	// Table has the secret of this link as its Invite, so that a guest link does not reveal the members' link.
	Table Table
	Guest bool
	// ByKey is set if the link is the table's recovery key.
	ByKey bool
}

// CheckLeaving returns a refusal if a member's phone is leaving, and only guests would be left at the table.
func CheckLeaving(phones []Phone, leaving int64) error {
	var guestStays, memberLeaves bool
	for _, phone := range phones {
		switch {
		case phone.ID == leaving:
			memberLeaves = !phone.Guest
		case phone.Guest:
			guestStays = true
		default:
			return nil // a member stays
		}
	}
	if memberLeaves && guestStays {
		return OnlyGuestsLeft
	}
	return nil
}

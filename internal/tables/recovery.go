package tables

import (
	"slices"
	"strings"
	"time"
)

// KeyState says whether a table has a recovery key, which makes a new phone a member.
type KeyState int

// A key is cancelled when someone who has seen it may have been shut out.
const (
	NoKey KeyState = iota
	HasKey
	KeyCancelled
)

// Recovery is what a table's members are shown about its ways back in.
type Recovery struct {
	Key KeyState
	// Version changes whenever the key does, and reveals nothing about it.
	Version string
	// Holders are the phones that have made the key, or come in by it.
	Holders []Phone
	// OpenedByHost is when the host's page last handed out the table's invite. It is zero if that never happened.
	OpenedByHost time.Time
}

// IsHeldBy reports whether a phone has seen the key.
func (r Recovery) IsHeldBy(phone Phone) bool {
	return slices.ContainsFunc(r.Holders, func(holder Phone) bool { return holder.ID == phone.ID })
}

// Review is why a member is asked to look over the table's phones. Its numbers are stored.
type Review int

// The reasons for a Review.
const (
	NoReview Review = iota
	// AfterRestore: a phone that was removed may be back.
	AfterRestore
	// AfterHostsInvite: the host has given someone a way in.
	AfterHostsInvite
	// AfterRecovery: this phone came in by the recovery key, so another is probably lost.
	AfterRecovery
)

// Reminders is what the home page has to tell a member about who can get in.
type Reminders struct {
	Review Review
	// OfferKey is set if the table should be offered a recovery key. Key says whether it had one before.
	OfferKey bool
	Key      KeyState
}

// A secret has no 0, 1 or 8, so those are taken for the letters that they look like.
var typingSlips = strings.NewReplacer("0", "O", "1", "I", "8", "B")

// KeyIn reads a recovery key that was typed from its card, in any case and with anything between its groups.
func KeyIn(typed string) string {
	isBetween := func(r rune) bool { return r < '0' || r > 'Z' || r > '9' && r < 'A' }
	return typingSlips.Replace(strings.Join(strings.FieldsFunc(strings.ToUpper(typed), isBetween), ""))
}

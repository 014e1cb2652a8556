package merge

import (
	"cmp"
	"slices"
	"time"

	"amerikaner/internal/game"
	"amerikaner/scoring"
)

// Entry is one thing that was entered on a phone. Its JSON is stored.
type Entry struct {
	// ID is random, and tells a resend. It has the form of a row's key, since a new row is known by it.
	ID      string    `json:"id"`
	PhoneID int64     `json:"phone"`
	At      time.Time `json:"at"`

	// Row is the row that the entry replaces or removes. It is empty for a new row.
	Row string `json:"row,omitempty"`
	// Before is the row that a new one goes in front of. Empty is the end of the phone's sheet.
	Before string `json:"before,omitempty"`
	// Round is the row's content, or nil for a removal.
	Round *scoring.Round `json:"round,omitempty"`

	// Setup is set in place of the three above, for a change of setup. Names are then its players, by the phone's seats.
	Setup *game.Setup `json:"setup,omitempty"`
	Names []string    `json:"names,omitempty"`
}

// rowKey is what the phone calls the entry's row.
func (e Entry) rowKey() string { return cmp.Or(e.Row, e.ID) }

// Push is all that a phone holds for a game. Its JSON is stored.
type Push struct {
	// Seen is how long the game's log was when the phone last saw it, before it made the first entry.
	Seen int `json:"seen"`
	// Adopted lists rows that the phone knows of although they are newer than that, since it has chosen them.
	Adopted []string `json:"adopted,omitempty"`
	// Next is a row on the sheet that agrees with the phone's draft, and so comes after all its entries.
	Next string `json:"next,omitempty"`
	// Entries are in the order that they were made.
	Entries []Entry `json:"entries"`
	// Arrived is how long the log was when the push came to wait for a choice, and 0 until then.
	Arrived int `json:"arrived,omitempty"`
}

// ID names a push that has entries. It stays the same when more are added.
func (p Push) ID() string { return p.Entries[0].ID }

// Standing lists the rows that the entries add or replace, without those that a later entry has changed again.
func (p Push) Standing() []scoring.Round {
	var rounds []scoring.Round
	for i, entry := range p.Entries {
		replacesIt := func(later Entry) bool { return later.rowKey() == entry.rowKey() }
		if entry.Round != nil && !slices.ContainsFunc(p.Entries[i+1:], replacesIt) {
			rounds = append(rounds, *entry.Round)
		}
	}
	return rounds
}

// sameAs compares two waiting pushes. Entries are only ever added to one, so it is enough to count them.
func (p Push) sameAs(other Push) bool {
	return p.ID() == other.ID() && len(p.Entries) == len(other.Entries)
}

func (p Push) has(entry Entry) bool {
	return slices.ContainsFunc(p.Entries, func(own Entry) bool { return own.ID == entry.ID })
}

// believedTimes moves each entry's time to between what the phone had seen and now, and keeps them in order.
func (p Push) believedTimes(g game.Game, now time.Time) Push {
	earliest := g.Log[p.Seen-1].At
	p.Entries = slices.Clone(p.Entries)
	for i, entry := range p.Entries {
		if entry.At.After(earliest) {
			earliest = entry.At
		}
		if earliest.After(now) {
			earliest = now
		}
		p.Entries[i].At = earliest
	}
	return p
}

package merge

import (
	"cmp"
	"slices"
	"time"

	"amerikaner/internal/game"
	"amerikaner/scoring"
)

// Entry is one thing that was entered on a phone: a new row, a correction, a removal or a change of setup. Its JSON is stored.
type Entry struct {
	// ID is random, so that an entry which is sent twice is recognised. It looks like a row's key, since later entries
	// use it to name the row that this one adds.
	ID      string    `json:"id"`
	PhoneID int64     `json:"phone"`
	At      time.Time `json:"at"`

	// Row is the row that the entry replaces or removes. It is empty for a new row.
	Row string `json:"row,omitempty"`
	// Before is the row that a new one goes in front of. Empty is the end of the phone's sheet.
	Before string `json:"before,omitempty"`
	// Moves is set for a line-up that gets a new place, which is Before.
	Moves bool `json:"moves,omitempty"`
	// Round is the row's content, or nil for a removal.
	Round *scoring.Round `json:"round,omitempty"`

	// Setup is set in place of the three above, for a change of setup. Names are then its players, by the phone's seats.
	Setup *game.Setup `json:"setup,omitempty"`
	Names []string    `json:"names,omitempty"`
}

// rowKey is what the phone calls the entry's row.
func (e Entry) rowKey() string { return cmp.Or(e.Row, e.ID) }

// Push is all the entries that a phone has for a game and the server has not acknowledged. Its JSON is stored.
type Push struct {
	// Seen is how long the game's log was when the phone last saw it, before it made the first entry.
	Seen int `json:"seen"`
	// Adopted has the keys of newer rows that the phone knows of all the same, because it chose them in a comparison.
	Adopted []string `json:"adopted,omitempty"`
	// Next is the key of a row that is the same hand as the phone's draft. See rowOfDraft.
	Next string `json:"next,omitempty"`
	// Entries are in the order that they were made.
	Entries []Entry `json:"entries"`
	// Arrived is how long the log was when the push came to wait for a choice, and 0 until then.
	Arrived int `json:"arrived,omitempty"`
}

// ID names a push that has entries. It stays the same when more are added.
func (p Push) ID() string { return p.Entries[0].ID }

// startsWithNextRound reports whether the phone has seen the whole game, and its first entry adds a row at the end.
func (p Push) startsWithNextRound(g game.Game) bool {
	return p.Seen == len(g.Log) && len(p.Entries) > 0 && p.Entries[0].Row == "" && p.Entries[0].Before == ""
}

// Standing lists the rounds that the push ends up with. If an entry corrects an earlier one, only the correction is listed.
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

// sameAs compares two disputed pushes. Entries are only ever added to one, so it is enough to count them.
func (p Push) sameAs(other Push) bool {
	return p.ID() == other.ID() && len(p.Entries) == len(other.Entries)
}

func (p Push) has(entry Entry) bool {
	return slices.ContainsFunc(p.Entries, func(own Entry) bool { return own.ID == entry.ID })
}

// believedTimes guards against a phone's wrong clock. It moves each entry's time to between the last revision that the
// phone had seen and now, and keeps the times in order.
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

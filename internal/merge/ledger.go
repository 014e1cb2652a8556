package merge

import (
	"maps"
	"slices"
	"time"

	"amerikaner/internal/game"
	"amerikaner/scoring"
)

// Received records what has become of the entries that were pushed to a game, so that sending one again changes
// nothing. Its JSON is stored.
type Ledger struct {
	// Receipts maps the ID of each merged entry to the key of the row that it became, or to "" if it became none.
	Receipts map[string]string `json:"receipts,omitempty"`
	// Waiting has the pushes that someone must choose about, oldest first.
	Waiting []Push `json:"waiting,omitempty"`
	// Decisions are by the ID of their push.
	Decisions map[string]Decision `json:"decisions,omitempty"`
	LeftOut   []LeftOut           `json:"left_out,omitempty"`
	// Forks is by phone ID. It has the phone's last Copy that had to be turned into a push.
	Forks map[int64]Fork `json:"forks,omitempty"`
}

// Fork records where a phone's own log and the server's parted. A page that the phone made with no signal can still be
// open after the merge, and its pushes count revisions by the phone's log. See seenBy.
type Fork struct {
	// Seen is how many revisions the phone had from the server, and Shared how many the two logs had in common.
	Seen   int `json:"seen"`
	Shared int `json:"shared"`
	// Entries has the entry IDs of the phone's revisions after those.
	Entries []string `json:"entries"`
}

// Decision is what became of a push that has waited.
type Decision struct {
	// Choice is empty if a change to the sheet left nothing to choose.
	Choice string `json:"choice"`
	// Rows has the keys of the rows that the push's entries became.
	Rows []string `json:"rows,omitempty"`
}

// LeftOut is a row that was entered on a phone and never came onto the sheet. The change log shows it, but an exported
// file does not. It cannot be a revision, since the rules may not allow it and the game may be over.
type LeftOut struct {
	Round scoring.Round `json:"round"`
	// Names is set if the row names someone who never joined the game on the server.
	Names   []string  `json:"names,omitempty"`
	PhoneID int64     `json:"phone"`
	At      time.Time `json:"at"`
	// ChosenBy is the phone that chose against it, or 0 if it was taken back or changed before it was merged.
	ChosenBy int64 `json:"chosen_by,omitempty"`
	// LogLength is its place in the change log.
	LogLength int `json:"log_length"`
}

// NamesIn lists the names by the row's seats.
func (l LeftOut) NamesIn(g game.Game) []string {
	if l.Names != nil {
		return l.Names
	}
	return g.Names()
}

func (l Ledger) clone() Ledger {
	cloned := Ledger{
		Receipts: map[string]string{}, Decisions: map[string]Decision{}, Forks: map[int64]Fork{},
		Waiting: slices.Clone(l.Waiting), LeftOut: slices.Clone(l.LeftOut),
	}
	maps.Copy(cloned.Receipts, l.Receipts)
	maps.Copy(cloned.Decisions, l.Decisions)
	maps.Copy(cloned.Forks, l.Forks)
	return cloned
}

// SameAs reports whether a write has changed nothing here.
func (l Ledger) SameAs(before Ledger) bool {
	sameFork := func(a, b Fork) bool {
		return a.Seen == b.Seen && a.Shared == b.Shared && slices.Equal(a.Entries, b.Entries)
	}
	// Receipts are only ever added, and every decision and every row that is left out comes with one.
	return len(l.Receipts) == len(before.Receipts) &&
		slices.EqualFunc(l.Waiting, before.Waiting, Push.sameAs) &&
		maps.EqualFunc(l.Forks, before.Forks, sameFork)
}

func (l Ledger) isMerged(entry Entry) bool {
	_, merged := l.Receipts[entry.ID]
	return merged
}

// waitingWith is the index of the waiting push that shares an entry with a push, or -1.
func (l Ledger) waitingWith(push Push) int {
	unmerged := slices.DeleteFunc(slices.Clone(push.Entries), l.isMerged)
	return slices.IndexFunc(l.Waiting, func(waiting Push) bool { return slices.ContainsFunc(unmerged, waiting.has) })
}

func (l Ledger) waitingAs(id string) int {
	return slices.IndexFunc(l.Waiting, func(waiting Push) bool { return waiting.ID() == id })
}

// Waits reports whether some of a push's entries wait for a choice.
func (l Ledger) Waits(push Push) bool { return l.waitingWith(push) >= 0 }

// record notes the choice that settled a waiting push. Call it after the push has been merged.
func (l Ledger) record(push Push, choice string) {
	decision := Decision{Choice: choice}
	for _, entry := range push.Entries {
		decision.Rows = append(decision.Rows, l.Receipts[entry.ID])
	}
	l.Decisions[push.ID()] = decision
}

// waited reports whether a row came from an entry that had to wait for a choice.
func (l Ledger) waited(row string) bool {
	for _, decision := range l.Decisions {
		if slices.Contains(decision.Rows, row) {
			return true
		}
	}
	return false
}

// size counts the entries that are remembered, merged or waiting.
func (l Ledger) size() int {
	size := len(l.Receipts)
	for _, push := range l.Waiting {
		size += len(push.Entries)
	}
	return size
}

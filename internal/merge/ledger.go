package merge

import (
	"maps"
	"slices"
	"time"

	"amerikaner/internal/game"
	"amerikaner/scoring"
)

// Ledger is what has become of the entries that were pushed to a game. Its JSON is stored.
type Ledger struct {
	// Receipts leads from the ID of each entry that has been merged to the row that stands for it, or to "" for none.
	Receipts map[string]string `json:"receipts,omitempty"`
	// Waiting has the pushes that someone must choose about, oldest first.
	Waiting []Push `json:"waiting,omitempty"`
	// Decisions are by the ID of their push.
	Decisions map[string]Decision `json:"decisions,omitempty"`
	LeftOut   []LeftOut           `json:"left_out,omitempty"`
	// Forks has, by phone, its last Copy that did not simply continue the log.
	Forks map[int64]Fork `json:"forks,omitempty"`
}

// Fork is what a phone's own log stands for on the server, for the sake of a page that still shows that log.
type Fork struct {
	// Seen is how much the phone had from the server, and Shared how much the two logs turned out to have in common.
	Seen   int `json:"seen"`
	Shared int `json:"shared"`
	// Entries are the IDs of what came after that.
	Entries []string `json:"entries"`
}

// Decision is what became of a push that has waited.
type Decision struct {
	// Choice is empty if a change to the sheet left nothing to choose.
	Choice string `json:"choice"`
	// Rows are those that stand for the push's entries.
	Rows []string `json:"rows,omitempty"`
}

// LeftOut is a row that was entered on a phone, and never came onto the sheet. The change log shows it.
// It is no revision, since the rules may not allow it and the game may be over.
type LeftOut struct {
	Round scoring.Round `json:"round"`
	// Names is set if the row's seats are not all the game's own.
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

// SameAs reports whether a write has left a ledger as it was before.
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

// record follows the merge of a push that has waited.
func (l Ledger) record(push Push, choice string) {
	decision := Decision{Choice: choice}
	for _, entry := range push.Entries {
		decision.Rows = append(decision.Rows, l.Receipts[entry.ID])
	}
	l.Decisions[push.ID()] = decision
}

// waited reports whether a row stands for an entry that had to wait before it was merged.
func (l Ledger) waited(row string) bool {
	for _, decision := range l.Decisions {
		if slices.Contains(decision.Rows, row) {
			return true
		}
	}
	return false
}

// size counts the entries that the ledger remembers.
func (l Ledger) size() int {
	size := len(l.Receipts)
	for _, push := range l.Waiting {
		size += len(push.Entries)
	}
	return size
}

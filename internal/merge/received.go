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
type Received struct {
	// Receipts maps the ID of each merged entry to the key of the row that it became, or to "" if it became none.
	Receipts map[string]string `json:"receipts,omitempty"`
	// Disputed has the pushes that someone must choose about, oldest first.
	Disputed []Push `json:"waiting,omitempty"`
	// Decisions are by the ID of their push.
	Decisions map[string]Decision `json:"decisions,omitempty"`
	LeftOut   []LeftOut           `json:"left_out,omitempty"`
	// Forks is by phone ID. It has the phone's last Copy that had to be turned into a push.
	Forks map[int64]Fork `json:"forks,omitempty"`
}

// Decision is what became of a push that has waited.
type Decision struct {
	// Choice is empty if a change to the sheet left nothing to choose.
	Choice string `json:"choice"`
	// Rows has the keys of the rows that the push's entries became.
	Rows []string `json:"rows,omitempty"`
}

// LeftOut is a row that was entered on a phone and never came onto the sheet. The change log shows it.
// It cannot be a revision, since the rules may not allow it and the game may be over.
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

func (r Received) clone() Received {
	cloned := Received{
		Receipts: map[string]string{}, Decisions: map[string]Decision{}, Forks: map[int64]Fork{},
		Disputed: slices.Clone(r.Disputed), LeftOut: slices.Clone(r.LeftOut),
	}
	maps.Copy(cloned.Receipts, r.Receipts)
	maps.Copy(cloned.Decisions, r.Decisions)
	maps.Copy(cloned.Forks, r.Forks)
	return cloned
}

// SameAs reports whether a write has changed nothing here.
func (r Received) SameAs(before Received) bool {
	sameFork := func(a, b Fork) bool {
		return a.Seen == b.Seen && a.Shared == b.Shared && slices.Equal(a.Entries, b.Entries)
	}
	// Receipts are only ever added, and every decision and every row that is left out comes with one.
	return len(r.Receipts) == len(before.Receipts) &&
		slices.EqualFunc(r.Disputed, before.Disputed, Push.sameAs) &&
		maps.EqualFunc(r.Forks, before.Forks, sameFork)
}

func (r Received) isMerged(entry Entry) bool {
	_, merged := r.Receipts[entry.ID]
	return merged
}

// disputedWith is the index of the disputed push that shares an entry with a push, or -1.
func (r Received) disputedWith(push Push) int {
	unmerged := slices.DeleteFunc(slices.Clone(push.Entries), r.isMerged)
	return slices.IndexFunc(r.Disputed, func(disputed Push) bool { return slices.ContainsFunc(unmerged, disputed.has) })
}

func (r Received) unsentIndex(id string) int {
	return slices.IndexFunc(r.Disputed, func(disputed Push) bool { return disputed.ID() == id })
}

// Waits reports whether some of a push's entries wait for a choice.
func (r Received) Waits(push Push) bool { return r.disputedWith(push) >= 0 }

// record notes the choice that settled a disputed push. Call it after the push has been merged.
func (r Received) record(push Push, choice string) {
	decision := Decision{Choice: choice}
	for _, entry := range push.Entries {
		decision.Rows = append(decision.Rows, r.Receipts[entry.ID])
	}
	r.Decisions[push.ID()] = decision
}

// waited reports whether a row came from an entry that had to wait for a choice.
func (r Received) waited(row string) bool {
	for _, decision := range r.Decisions {
		if slices.Contains(decision.Rows, row) {
			return true
		}
	}
	return false
}

// size counts the entries that are remembered, merged or waiting.
func (r Received) size() int {
	size := len(r.Receipts)
	for _, push := range r.Disputed {
		size += len(push.Entries)
	}
	return size
}

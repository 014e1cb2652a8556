package replica

import (
	"slices"
	"time"

	"amerikaner/internal/history"
	"amerikaner/internal/refusal"
	"amerikaner/internal/tables"
	"amerikaner/internal/tournament"
)

// Table is everything about a table except its games and its links.
type Table struct {
	ID   int64  `json:"id"`
	Name string `json:"name"`
	// Made is when the table was made, in Unix milliseconds. It tells tables apart, since a restored database can reuse an ID.
	Made int64 `json:"made"`
	// Me is the ID of the phone that holds the copy.
	Me int64 `json:"me"`
	// Phones includes those that have left, and Seated has the IDs of the others.
	Phones  []tables.Phone   `json:"phones"`
	Seated  []int64          `json:"seated"`
	Players []TablePlayer    `json:"players"`
	Seasons []history.Season `json:"seasons"`
	Renames []tables.Rename  `json:"renames"`
	// PlayerTokens has a random number for each player ID, since a restored database can reuse those IDs too. Players
	// from before the tokens were introduced have none.
	PlayerTokens map[int64]int64 `json:"stamps,omitempty"`
	// Spellings are the other names that the players are known by.
	Spellings   history.Spellings       `json:"spellings,omitempty"`
	Tournaments []tournament.Tournament `json:"tournaments,omitempty"`
}

// TablePlayer may have been merged or deleted, since old revisions still name them.
type TablePlayer struct {
	tables.Player
	MergedInto int64 `json:",omitempty"`
	Deleted    bool  `json:",omitempty"`
}

// Listed reports whether this is one of the table's players now.
func (p TablePlayer) Listed() bool { return p.MergedInto == 0 && !p.Deleted }

// WhoIs gives the index of the player whom a game names, or -1. It follows the ID through renames and merges. It goes
// by the name for a player whom the phone has added, and for one whose ID a restored database has given to someone else.
func (t Table) WhoIs(id int64, name string) int {
	withID := func(id int64) int { return slices.IndexFunc(t.Players, func(p TablePlayer) bool { return p.ID == id }) }
	hadTheName := func(r tables.Rename) bool { return r.Kind == tables.APlayer && r.Subject == id && r.From == name }
	if index := withID(id); index >= 0 {
		switch p := t.Players[index]; {
		case p.MergedInto != 0:
			return withID(p.MergedInto)
		case p.Name == name, slices.ContainsFunc(t.Renames, hadTheName):
			return index
		case p.Deleted: // they get a number after their name if another takes it
			return index
		}
	}
	folded := tables.Fold(name)
	return slices.IndexFunc(t.Players, func(p TablePlayer) bool { return p.MergedInto == 0 && tables.Fold(p.Name) == folded })
}

// Update is what a phone is to do to its copy. static/worker/changes.js does it.
type Update struct {
	// Tables are those that the phone sits at, the current one first.
	Tables []Table   `json:"tables"`
	Games  []Changed `json:"games"`
	// Erased has the IDs of games that someone has erased, and Removed those of tables that the phone has been
	// removed from. Nothing else takes anything out of a copy.
	Erased  []string `json:"erased"`
	Removed []int64  `json:"removed"`
	// Restored has the tables whose cursor is from a database that has since been replaced. Their games come again
	// from the start, and those that do not come are lost to the server.
	Restored []int64 `json:"restored"`
	// MustRejoin has the tables that were restored from before the phone joined. The phone keeps its copy, and asks for a new link.
	MustRejoin []int64 `json:"unseated,omitempty"`
	// LostChanges is by table. For each Snapshot that was sent, it says what the server has lost, in the player's language.
	LostChanges map[int64][]string `json:"lacks,omitempty"`
	// Cursors says for each table where to go on from, and More that the phone is to ask again at once.
	Cursors map[int64]string `json:"cursors"`
	More    bool             `json:"more"`

	// Arrived has the IDs of the unsent games that the server has taken, and Refused says why it took no others.
	Arrived []string          `json:"arrived"`
	Refused map[string]string `json:"refused"`
	// Moved has the new ID of each that has arrived under another.
	Moved map[string]string `json:"moved,omitempty"`
	// Language is the one that the phone has chosen, if any. A service worker cannot read that cookie.
	Language string `json:"language"`
}

// Changed is a game that is new or has changed.
type Changed struct {
	Listing Listing `json:"listing"`
	Game    Game    `json:"game"`
}

// Origin is the phone that unsent games come from.
type Origin struct {
	Device string
	// Now is in the phone's zone, and Behind is how far its clock is behind.
	Now    time.Time
	Behind time.Duration
	// Snapshots are by the table's ID.
	Snapshots map[int64]Snapshot
}

// SyncResult says what became of an unsent game: which game on the server it now is, or is a part of.
type SyncResult struct {
	Table   int64
	ID      string
	Changed bool
	// Reseated says that the game has the players in other seats than the phone had them.
	Reseated bool
	// Pending is set in place of the other fields if the game stays on the phone because of a Question.
	Pending refusal.Code
}

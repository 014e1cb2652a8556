package replica

import (
	"slices"
	"time"

	"amerikaner/internal/history"
	"amerikaner/internal/refusal"
	"amerikaner/internal/tables"
)

// Table is all of a table but its games and its links.
type Table struct {
	ID   int64  `json:"id"`
	Name string `json:"name"`
	// Made is when it was made, in Unix milliseconds. A database that has been replaced can give its ID to another.
	Made int64 `json:"made"`
	// Me is the ID of the phone that holds the copy.
	Me int64 `json:"me"`
	// Phones includes those that have left, and Seated has the IDs of the others.
	Phones  []tables.Phone   `json:"phones"`
	Seated  []int64          `json:"seated"`
	Players []TablePlayer    `json:"players"`
	Seasons []history.Season `json:"seasons"`
	Renames []tables.Rename  `json:"renames"`
	// Stamps tells apart players whom a database has given the same ID before and after a restore. The oldest have none.
	Stamps map[int64]int64 `json:"stamps,omitempty"`
}

// TablePlayer may have been merged or deleted, since old revisions still name them.
type TablePlayer struct {
	tables.Player
	MergedInto int64 `json:",omitempty"`
	Deleted    bool  `json:",omitempty"`
}

// Listed reports whether this is one of the table's players now.
func (p TablePlayer) Listed() bool { return p.MergedInto == 0 && !p.Deleted }

// WhoIs gives the index of the player whom a game has named, or -1. It follows them through renames and merges.
// Anyone else goes by name: one whom the phone has added, and one whose ID a restored database has given to another.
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
	// Unseated has the tables that a restore has taken back to before the phone joined. Its copy stays as it is.
	Unseated []int64 `json:"unseated,omitempty"`
	// Lacks says for each Former that was sent what the server lacks of it, in the player's language.
	Lacks map[int64][]string `json:"lacks,omitempty"`
	// Cursors says for each table where to go on from, and More that the phone is to ask again at once.
	Cursors map[int64]string `json:"cursors"`
	More    bool             `json:"more"`

	// Arrived has the IDs of the waiting games that the server has taken, and Refused says why it took no others.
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

// Origin is the phone that waiting games come from.
type Origin struct {
	Device string
	// Now is in the phone's zone, and Behind is how far its clock is behind.
	Now    time.Time
	Behind time.Duration
	// Formers are by the table's ID.
	Formers map[int64]Former
}

// Arrival is the game that a waiting one has become, or become part of.
type Arrival struct {
	Table   int64
	ID      string
	Changed bool
	// Reseated says that the game has the players in other seats than the phone had them.
	Reseated bool
	// Held is set in place of the others for a game that stays on the phone because of a Question.
	Held refusal.Code
}

package replica

import "amerikaner/internal/game"

// Table is all of a table but its games and its links.
type Table struct {
	ID   int64  `json:"id"`
	Name string `json:"name"`
	// Me is the ID of the phone that holds the copy.
	Me int64 `json:"me"`
	// Phones includes those that have left, and Seated has the IDs of the others.
	Phones  []game.Phone  `json:"phones"`
	Seated  []int64       `json:"seated"`
	Players []TablePlayer `json:"players"`
	Seasons []game.Season `json:"seasons"`
	Renames []game.Rename `json:"renames"`
}

// TablePlayer may have been merged or deleted, since old revisions still name them.
type TablePlayer struct {
	game.Player
	MergedInto int64 `json:",omitempty"`
	Deleted    bool  `json:",omitempty"`
}

// Listed reports whether this is one of the table's players now.
func (p TablePlayer) Listed() bool { return p.MergedInto == 0 && !p.Deleted }

// Update is what a phone is to do to its copy. static/worker/copy.js does it.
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
	// Cursors says for each table where to go on from, and More that there are games left to fetch.
	Cursors map[int64]string `json:"cursors"`
	More    bool             `json:"more"`

	// Arrived has the IDs of the waiting games that the server has taken, and Refused says why it took no others.
	Arrived []string          `json:"arrived"`
	Refused map[string]string `json:"refused"`
	// Language is the one that the phone has chosen, if any. A service worker cannot read that cookie.
	Language string `json:"language"`
}

// Changed is a game that is new or has changed.
type Changed struct {
	Listing Listing `json:"listing"`
	Trail   string  `json:"trail"`
	Game    Game    `json:"game"`
}

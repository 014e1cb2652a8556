package history

import (
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
)

// Extras is what a store keeps about a game besides its log. It holds no ID of a player or a phone that a file would need.
type Extras struct {
	LeftOut []LeftOutRow
	// Rematch is the FileID of the game that "play again" leads to, or empty.
	Rematch string
}

// LeftOutRow is a row that was entered on a phone and is not on the sheet. See merge.LeftOut.
type LeftOutRow struct {
	Round scoring.Round
	// Names is set if the row's seats are not those of the game.
	Names []string
	At    time.Time
	// ChosenBy is the phone that chose against the row, or nil if none did.
	Phone    tables.Phone
	ChosenBy *tables.Phone
	// LogLength is its place in the change log.
	LogLength int
}

// FileIDs maps some games' IDs to their FileIDs.
func FileIDs(games []game.Game) map[string]string {
	fileIDs := make(map[string]string, len(games))
	for _, g := range games {
		fileIDs[g.ID] = g.FileID
	}
	return fileIDs
}

// NameChange is a tables.Rename as a file has it. It names its subject, since IDs do not follow to another table.
type NameChange struct {
	// Player is the name that the player has now. If it is empty, the change is of Phone's name.
	Player   string
	Phone    tables.Phone
	From, To string
	By       tables.Phone
	At       time.Time
}

// NameChanges takes a table's renames, and its players' names and its phones by ID. It leaves out the renames of a
// player who has been merged into another, and so has no name.
func NameChanges(renames []tables.Rename, names map[int64]string, phones map[int64]tables.Phone) []NameChange {
	var changes []NameChange
	for _, r := range renames {
		change := NameChange{From: r.From, To: r.To, By: r.By, At: r.At}
		switch {
		case r.Kind == tables.APhone:
			change.Phone = phones[r.Subject]
		case names[r.Subject] != "":
			change.Player = names[r.Subject]
		default:
			continue
		}
		changes = append(changes, change)
	}
	return changes
}

// NewNameChanges lists the incoming changes that are not among the known ones. A change is known by its time and its two
// names, since its subject may have been renamed again.
func NewNameChanges(incoming, known []NameChange) []NameChange {
	type identity struct {
		at       int64
		from, to string
		ofAPhone bool
	}
	identify := func(c NameChange) identity { return identity{c.At.UnixMilli(), c.From, c.To, c.Player == ""} }
	unmatched := map[identity]int{}
	for _, change := range known {
		unmatched[identify(change)]++
	}
	var fresh []NameChange
	for _, change := range incoming {
		if unmatched[identify(change)] > 0 {
			unmatched[identify(change)]--
		} else {
			fresh = append(fresh, change)
		}
	}
	return fresh
}

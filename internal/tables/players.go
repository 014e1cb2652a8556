package tables

import "slices"

// Player is a person at a table.
type Player struct {
	ID   int64
	Name string
	// Retired players are no longer offered for new games.
	Retired bool
	// Colour is from 1 to Colours, or 0 for someone who is not stored yet, or has been deleted.
	Colour int
}

// IDsOf lists some players' IDs.
func IDsOf(players []Player) []int64 {
	ids := make([]int64, len(players))
	for i, p := range players {
		ids[i] = p.ID
	}
	return ids
}

// NamesOf lists some players' names.
func NamesOf(players []Player) []string {
	names := make([]string, len(players))
	for i, p := range players {
		names[i] = p.Name
	}
	return names
}

// IndexNamed finds a player by name, whatever its case or spacing. It is -1 if there is none.
func IndexNamed(players []Player, name string) int {
	return slices.IndexFunc(players, func(p Player) bool { return SameName(p.Name, name) })
}

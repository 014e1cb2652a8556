package history

import (
	"slices"

	"amerikaner/internal/game"
	"amerikaner/internal/tables"
)

// nameSet holds folded names.
type nameSet map[string]bool

func setOf(names []string) nameSet {
	set := nameSet{}
	// Folding is slow, and a history has the same few names many times.
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		set[tables.Fold(name)] = true
	}
	return set
}

func (s nameSet) has(name string) bool { return s[tables.Fold(name)] }

// NamedIn lists everyone whom some games' logs name, with repeats.
func NamedIn(games []game.Game) []string { return tables.NamesOf(everyoneNamed(games)) }

// IdlePlayers lists the Players whom no game's log names.
func (c Collection) IdlePlayers() []string {
	if len(c.Players) == 0 {
		return nil
	}
	named := setOf(NamedIn(c.AllGames()))
	return slices.DeleteFunc(slices.Clone(c.Players), named.has)
}

// Missing picks the games that a table does not have, given the Presence of each.
func Missing(games []game.Game, presences []Presence) []game.Game {
	var missing []game.Game
	for i, g := range games {
		if !presences[i].Has() {
			missing = append(missing, g)
		}
	}
	return missing
}

// WithOnly returns the collection with only some of its games and its bin, all in Games.
//
// A player comes along with a game that names them. If Ola has become Olav since the export, the table has his games,
// and must not get a second Ola.
func (c Collection) WithOnly(games []game.Game) Collection {
	coming := setOf(append(NamedIn(games), c.IdlePlayers()...))
	kept := c
	kept.Games, kept.Bin = games, nil
	kept.Players = slices.DeleteFunc(slices.Clone(c.Players), func(name string) bool { return !coming.has(name) })
	return kept
}

// Additions is what an import brings besides the games that count, and the seasons.
type Additions struct {
	// Players counts only those with no games.
	Bin, Players, Renames, Spellings, Tournaments int
}

// Any reports whether there is something.
func (a Additions) Any() bool { return a != Additions{} }

// AdditionsTo counts what a table lacks of a collection. The collection must have been cut down to the new games with
// WithOnly. Of the table it uses Players, Renames and Remembered.
func (c Collection) AdditionsTo(table Collection) Additions {
	known := setOf(table.Players)
	afterwards := setOf(slices.Concat(table.Players, c.Players, NamedIn(c.Games)))
	added := Additions{Players: len(slices.DeleteFunc(c.IdlePlayers(), known.has))}
	for _, g := range c.Games {
		if g.Binned {
			added.Bin++
		}
	}
	for _, change := range NewNameChanges(c.Renames, table.Renames) {
		if change.Player == "" || afterwards.has(change.Player) {
			added.Renames++
		}
	}
	for key, player := range c.Remembered {
		if _, isKnown := table.Remembered[key]; !isKnown && !afterwards[key] && afterwards.has(player.Name) {
			added.Spellings++
		}
	}
	return added
}

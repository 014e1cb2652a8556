package history

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"slices"
	"strings"

	"amerikaner/internal/game"
	"amerikaner/internal/tables"
)

// Collection is what is exported or imported: some games, and what else their table knows.
type Collection struct {
	// Games are those that count, and Bin those that are Binned.
	Games, Bin []game.Game
	// Extras is by the FileID of a game in either list.
	Extras map[string]Extras
	// Players lists the table's players in the order that they came. Anyone else whom a log names has been deleted. It is
	// nil if that is not known.
	Players []string
	// An import uses TableName only if the table has no name, and Retired and Colours only for players who are new to it.
	TableName string
	Retired   []string
	Colours   map[string]int
	Seasons   []Season
	// Tournaments are oldest first.
	Tournaments []Tournament
	// Renames are oldest first.
	Renames []NameChange
	// Remembered are the spellings that the table knows. Only their players' names are used.
	Remembered Spellings
	// Spellings are those that have been applied to the games. An import remembers them.
	Spellings Spellings
}

// AllGames lists the games and then the bin.
func (c Collection) AllGames() []game.Game { return slices.Concat(c.Games, c.Bin) }

// WithPlayers adds a table's players to its games, for an export. They must not include merged or deleted ones.
func (c Collection) WithPlayers(players []tables.Player) Collection {
	c.Colours = map[string]int{}
	known := map[int64]bool{}
	for _, p := range players {
		known[p.ID] = true
		if tables.IsColour(p.Colour) {
			c.Colours[p.Name] = p.Colour
		}
		if p.Retired {
			c.Retired = append(c.Retired, p.Name)
		}
	}
	c.Players = tables.NamesOf(slices.SortedFunc(slices.Values(players), inOrderOfArrival))
	// A log may still name a deleted player. A program that does not read Players should not offer them either.
	for _, p := range everyoneNamed(c.AllGames()) {
		if !known[p.ID] {
			known[p.ID] = true
			c.Retired = append(c.Retired, p.Name)
		}
	}
	return c
}

// inOrderOfArrival sorts by ID. Those whom only a phone knows come last, and have the IDs −1, −2 and so on.
func inOrderOfArrival(a, b tables.Player) int {
	if a.ID < 0 || b.ID < 0 {
		return cmp.Compare(b.ID, a.ID)
	}
	return cmp.Compare(a.ID, b.ID)
}

// everyoneNamed lists the players of every setup that some games have had, with repeats.
func everyoneNamed(games []game.Game) []tables.Player {
	var players []tables.Player
	for _, g := range games {
		for _, rev := range g.Versions(game.SetupKey) {
			players = append(players, rev.Setup.Players...)
		}
	}
	return players
}

const contentIDPrefix = "content-"

// ContentID is the same for games with the same names, rules, date, note and rows.
func ContentID(g game.Game) string {
	names := g.Names()
	for seat, name := range names {
		names[seat] = tables.Fold(name)
	}
	content, _ := json.Marshal([]any{names, g.Setup, g.ForScoring().Rounds}) // plain data cannot fail
	sum := sha256.Sum256(content)
	return contentIDPrefix + hex.EncodeToString(sum[:12])
}

// IsContentID reports whether a game came with no ID, and was given one from its content.
func IsContentID(fileID string) bool { return strings.HasPrefix(fileID, contentIDPrefix) }

// AnyKnownByContent reports whether some game can be recognised only by comparing it with a table's own.
func AnyKnownByContent(games []game.Game) bool {
	return slices.ContainsFunc(games, func(g game.Game) bool { return IsContentID(g.FileID) })
}

// Names lists those who take part in a game that counts, and then the other Players, each once.
func (c Collection) Names() []string {
	var names []string
	for _, g := range c.Games {
		names = append(names, g.ParticipantNames()...)
	}
	return distinct(append(names, c.Players...))
}

// distinct keeps the first spelling of each name.
func distinct(names []string) []string {
	var kept []string
	seen := map[string]bool{}
	for _, name := range names {
		if key := tables.Fold(name); !seen[key] {
			seen[key] = true
			kept = append(kept, name)
		}
	}
	return kept
}

// ColoursByName has the colours of all whom some games' logs name.
func ColoursByName(games []game.Game) map[string]int {
	colours := map[string]int{}
	for _, p := range everyoneNamed(games) {
		if tables.IsColour(p.Colour) {
			colours[p.Name] = p.Colour
		}
	}
	return colours
}

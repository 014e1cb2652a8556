package history

import (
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
	Games []game.Game
	// An import uses TableName only if the table has no name, and Retired and Colours only for players who are new to it.
	TableName string
	Retired   []string
	Colours   map[string]int
	Seasons   []Season
	// Spellings are those that have been applied to the games. An import remembers them.
	Spellings Spellings
}

// TablesCollection is everything that a table has, for an export. The players must not include merged or deleted ones.
func TablesCollection(name string, games []game.Game, players []tables.Player, seasons []Season) Collection {
	c := Collection{Games: games, TableName: name, Colours: ColoursByName(games), Seasons: seasons}
	known := map[int64]bool{}
	for _, p := range players {
		known[p.ID] = true
		if p.Retired {
			c.Retired = append(c.Retired, p.Name)
		}
	}
	// A log may still name a deleted player. Whoever imports it should not be offered them.
	for _, p := range everyoneNamed(games) {
		if !known[p.ID] {
			known[p.ID] = true
			c.Retired = append(c.Retired, p.Name)
		}
	}
	return c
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

// Names lists those who take part in any game, each once.
func (c Collection) Names() []string {
	var names []string
	seen := map[string]bool{}
	for _, g := range c.Games {
		for _, name := range g.ParticipantNames() {
			if !seen[tables.Fold(name)] {
				names = append(names, name)
			}
			seen[tables.Fold(name)] = true
		}
	}
	return names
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

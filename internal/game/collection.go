package game

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"amerikaner/scoring"
)

// Collection is games on their way into or out of a table, with what else the table knows.
type Collection struct {
	Games []Game
	// An import uses TableName only if the table has no name, and Retired and Colours only for players who are new to it.
	TableName string
	Retired   []string
	Colours   map[string]int
	Seasons   []Season
}

const contentIDPrefix = "content-"

// ContentID is the same for games with the same names, rules, date, note and rows.
func (g Game) ContentID() string {
	names := g.Names()
	for seat, name := range names {
		names[seat] = Fold(name)
	}
	content, _ := json.Marshal([]any{names, g.Setup, g.Play().Rounds}) // plain data cannot fail
	sum := sha256.Sum256(content)
	return contentIDPrefix + hex.EncodeToString(sum[:12])
}

// IsContentID reports whether a game came with no ID, and was given one from its content.
func IsContentID(fileID string) bool { return strings.HasPrefix(fileID, contentIDPrefix) }

// AnyKnownByContent reports whether some game can be recognised only by comparing it with a table's own.
func AnyKnownByContent(games []Game) bool {
	return slices.ContainsFunc(games, func(g Game) bool { return IsContentID(g.FileID) })
}

// Presence says whether a table has a game.
type Presence string

// Where a game can be.
const (
	Absent    Presence = ""
	InHistory Presence = "history"
	InBin     Presence = "bin"
	// Lookalike is a game with the same names and points. It may be another game, so it is no bar to importing.
	Lookalike Presence = "lookalike"
)

// Has reports whether an import skips the game.
func (p Presence) Has() bool { return p == InHistory || p == InBin }

// Recognise says for each incoming game whether a table has it already. It takes where the table keeps each
// FileID, and the games in its history, which are needed only if AnyKnownByContent is true of the incoming ones.
func Recognise(incoming []Game, byFileID map[string]Presence, history []Game) []Presence {
	known := map[string]Presence{}
	maps.Copy(known, byFileID)
	played := map[string]bool{}
	for _, g := range history {
		known[g.ContentID()] = InHistory
		if len(g.Rows) > 0 { // any two empty games look alike
			played[g.namesAndPoints()] = true
		}
	}
	presences := make([]Presence, len(incoming))
	for i, g := range incoming {
		presences[i] = known[g.FileID]
		if presences[i] == Absent && IsContentID(g.FileID) && played[g.namesAndPoints()] {
			presences[i] = Lookalike
		}
	}
	return presences
}

// namesAndPoints is the same for two games that would look alike on paper, whatever the bids and tricks were.
func (g Game) namesAndPoints() string {
	text := Fold(strings.Join(g.Names(), " "))
	for _, line := range g.Sheet().Counted() {
		if line.Round.Kind != scoring.Redeal {
			text += fmt.Sprint(line.Points())
		}
	}
	return text
}

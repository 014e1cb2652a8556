package export

import (
	"fmt"
	"strings"

	"amerikaner/internal/game"
)

// ThenLineup stands between a game's settings and a line-up, if that is the game's first row.
const ThenLineup = " then "

// tableSettings is settingsLine for a table's spreadsheet. It adds the game's players in order, and its ID, which a
// spreadsheet program may take for a number when it stands alone in a cell.
func tableSettings(g game.Game, columns sheetColumns) string {
	var names []string
	for _, name := range g.ParticipantNames() {
		names = append(names, asOneWord(name))
	}
	return settingsLine(g.Setup, columns) + " names=" + strings.Join(names, "/") + " id=" + asOneWord(g.FileID)
}

// asOneWord escapes what would split a setting or a cell, as in a URL: "Anne Marie" is "Anne%20Marie".
func asOneWord(text string) string {
	var word strings.Builder
	for _, r := range text {
		if strings.ContainsRune(` /%,;|"`, r) {
			fmt.Fprintf(&word, "%%%02X", r)
		} else {
			word.WriteRune(r)
		}
	}
	return word.String()
}

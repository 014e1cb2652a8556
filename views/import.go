package views

import (
	"maps"
	"slices"

	"amerikaner/db"
	"amerikaner/db/archive"
	"amerikaner/scoring"
)

// previewedGames is how many games of a large file are listed.
const previewedGames = 50

// ImportPreview is a file that has been read and not yet stored.
type ImportPreview struct {
	URL  string
	File archive.File
	// Choices are the ones made so far. With an Error there are no games, and Seats is the number of names found.
	Choices Form
	Seats   int
	Known   []db.Player
	Present []db.Presence
}

func (p ImportPreview) present() int {
	return len(slices.DeleteFunc(slices.Clone(p.Present), func(p db.Presence) bool { return !p.Has() }))
}

// names sorts the file's players into those whom the table knows, and the rest.
func (p ImportPreview) names() (known, fresh []string) {
	isKnown, seen := map[string]bool{}, map[string]bool{}
	for _, player := range p.Known {
		isKnown[db.Fold(player.Name)] = true
	}
	for _, g := range p.File.Games {
		for _, name := range g.Names() {
			switch key := db.Fold(name); {
			case seen[key]:
			case isKnown[key]:
				known, seen[key] = append(known, name), true
			default:
				fresh, seen[key] = append(fresh, name), true
			}
		}
	}
	return known, fresh
}

// choicesForm starts from how the sheet was read, and returns the number of players that it is for.
func (p ImportPreview) choicesForm() (Form, int) {
	players := min(max(p.Seats, scoring.MinPlayers), scoring.MaxPlayers)
	rules := scoring.Defaults(players)
	if len(p.File.Games) > 0 {
		rules, players = p.File.Games[0].Rules, len(p.File.Games[0].Players)
	}
	if p.Choices.Has("players") {
		return p.Choices, players
	}
	values := RulesValues(rules, players)
	maps.Copy(values, p.Choices.Values)
	return Form{Values: values}, players
}

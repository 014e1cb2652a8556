package views

import (
	"maps"

	"amerikaner/internal/archive"
	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/scoring"
)

// previewedGames is how many games of a large file are listed.
const previewedGames = 50

// ImportPreview is a file that has been read and not yet stored.
type ImportPreview struct {
	URL string
	// Table is where the games will go. It is the zero table for a phone that has none yet.
	Table game.Table
	File  archive.File
	// Choices are the ones made so far. With an Error there are no games, and Seats is the number of names found.
	Choices Form
	Seats   int
	Known   []game.Player
	Present []game.Presence
	// NewSeasons are those of the file's that the table lacks.
	NewSeasons []game.Season
}

// present counts the games that the table has already.
func (p ImportPreview) present() int {
	count := 0
	for _, presence := range p.Present {
		if presence.Has() {
			count++
		}
	}
	return count
}

func (p ImportPreview) confirmLabel(v Viewer) string {
	games := len(p.File.Games) - p.present()
	if games == 0 && len(p.NewSeasons) > 0 {
		return v.ImportSeasons(len(p.NewSeasons))
	}
	return v.ConfirmImport(games)
}

func (p ImportPreview) seasonNames() []string {
	var names []string
	for _, season := range p.NewSeasons {
		names = append(names, season.Name)
	}
	return names
}

// names sorts the file's players into those whom the table knows, and the rest.
func (p ImportPreview) names() (known, fresh []string) {
	isKnown, seen := map[string]bool{}, map[string]bool{}
	for _, player := range p.Known {
		isKnown[game.Fold(player.Name)] = true
	}
	for _, g := range p.File.Games {
		for _, name := range g.ParticipantNames() {
			key := game.Fold(name)
			if seen[key] {
				continue
			}
			seen[key] = true
			if isKnown[key] {
				known = append(known, name)
			} else {
				fresh = append(fresh, name)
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
		rules, players = p.File.Games[0].Rules, p.File.Games[0].Start().NumberDealtIn()
	}
	if p.Choices.Has("players") {
		return p.Choices, players
	}
	values := forms.EncodeRules(rules, players)
	maps.Copy(values, p.Choices.Values)
	return Form{Values: values}, players
}

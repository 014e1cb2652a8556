package explain

import (
	"strings"

	"amerikaner/scoring"
	"amerikaner/views/ui"
)

// Supposition is a game scored by other rules.
type Supposition struct {
	Rules scoring.Rules
	Sheet scoring.Sheet
}

func (s Supposition) describe(v ui.Viewer, actual scoring.Rules) string {
	var items []string
	for _, setting := range s.Rules.Differences(actual) {
		items = append(items, v.Rule(setting))
	}
	if items == nil {
		return v.SameRules()
	}
	return strings.Join(items, " · ")
}

// usualSuppositions leaves out the alternatives that the game's rounds do not fit, or cannot be scored by.
func usualSuppositions(g *ui.GameView) []Supposition {
	var possible []Supposition
	for _, rules := range g.Rules.Alternatives(g.Start().NumberDealtIn()) {
		if sheet, err := g.Play().Under(rules); err == nil && g.Sheet.CanRescore(rules) {
			possible = append(possible, Supposition{Rules: rules, Sheet: sheet})
		}
	}
	return possible
}

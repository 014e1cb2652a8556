package explain

import (
	"strings"

	"amerikaner/scoring"
	"amerikaner/views/ui"
)

// Rescored is a game scored by other rules.
type Rescored struct {
	Rules scoring.Rules
	Sheet scoring.Sheet
}

func (s Rescored) describe(v ui.Viewer, actual scoring.Rules) string {
	var items []string
	for _, setting := range s.Rules.Differences(actual) {
		items = append(items, v.Rule(setting))
	}
	if items == nil {
		return v.SameRules()
	}
	return strings.Join(items, " · ")
}

// usualAlternatives scores a game by each of the usual other rules, except those that its rounds do not fit.
func usualAlternatives(g *ui.GameView) []Rescored {
	var possible []Rescored
	for _, rules := range g.Rules.Alternatives(g.Start().NumberDealtIn()) {
		if sheet, err := g.ForScoring().Under(rules); err == nil && g.Sheet.CanRescore(rules) {
			possible = append(possible, Rescored{Rules: rules, Sheet: sheet})
		}
	}
	return possible
}

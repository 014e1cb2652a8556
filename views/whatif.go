package views

import (
	"slices"
	"strings"

	"amerikaner/scoring"
)

// Supposition is a game scored by other rules.
type Supposition struct {
	Rules scoring.Rules
	Sheet scoring.Sheet
}

func (s Supposition) describe(v Viewer, actual scoring.Rules) string {
	var items []string
	for _, setting := range s.Rules.Differences(actual) {
		items = append(items, v.Rule(setting))
	}
	if items == nil {
		return v.SameRules()
	}
	return strings.Join(items, " · ")
}

// usualSuppositions tries, one at a time, the rules that tables most often disagree on.
// One that the game's rounds do not fit is left out.
func (g scored) usualSuppositions() []Supposition {
	var candidates []scoring.Rules
	for _, s := range g.Rules.Settings() {
		if s.Name != "failed_bid" && (s.Name != "shares" || !scoring.HasPartners(len(g.names))) {
			continue
		}
		for _, choice := range s.Choices {
			values := g.Rules.Values()
			values[s.Name] = choice
			if rules, err := scoring.ParseRules(len(g.names), values); err == nil {
				candidates = append(candidates, rules)
			}
		}
	}
	for _, deal := range scoring.Deals(len(g.names)) {
		if rules := g.Rules; deal.Tricks != rules.Tricks {
			rules.Deal = deal
			candidates = append(candidates, rules)
		}
	}
	var possible []Supposition
	for _, rules := range slices.DeleteFunc(candidates, func(r scoring.Rules) bool { return r == g.Rules }) {
		if sheet, err := g.Play().Under(rules); err == nil {
			possible = append(possible, Supposition{Rules: rules, Sheet: sheet})
		}
	}
	return possible
}

package ui

import (
	"slices"

	"amerikaner/internal/forms"
	"amerikaner/scoring"
)

// dealChoices lists the usual deals for a number of players, and the form's own if that is another.
func dealChoices(f Form, players int) []scoring.Deal {
	deals := scoring.Deals(players)
	if chosen := forms.ChosenDeal(f.Values, players); !slices.Contains(deals, chosen) {
		return append(deals, chosen)
	}
	return deals
}

// formSettings lists the rules as the form has them, with defaults for those that it lacks.
func formSettings(f Form) []scoring.Setting {
	settings := scoring.Defaults(scoring.MinPlayers).Settings()
	for i, s := range settings {
		if f.Has(s.Name) || s.IsDeal() {
			settings[i].Value = f.Get(s.Name)
		}
	}
	return settings
}

// usualValue is what an empty field means. The deal's own fields have none, since they follow the choice of deal.
func usualValue(s scoring.Setting) string {
	if s.IsDeal() {
		return ""
	}
	return scoring.Defaults(scoring.MinPlayers).Values()[s.Name]
}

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

// lowestBidRule is the public name of Deal.MinBid.
const lowestBidRule = "min_bid"

// isAboutCards reports whether a rule says how the cards are dealt. The lowest bid belongs to the deal too, but houses
// differ on it, so its field stands with the target.
func isAboutCards(s scoring.Setting) bool { return s.IsDeal() && s.Name != lowestBidRule }

// usualValue is what an empty field means. For the deal's fields that depends on the choice of deal.
func usualValue(v Viewer, s scoring.Setting) string {
	switch {
	case s.Name == lowestBidRule:
		return v.FollowsTheDeal()
	case s.IsDeal():
		return ""
	}
	return scoring.Defaults(scoring.MinPlayers).Values()[s.Name]
}

package views

import (
	"fmt"
	"net/url"
	"slices"

	"amerikaner/scoring"
)

// DealField names the choice of deal for one number of players. Each number has its own, so that the
// deal follows the names even with no script.
func DealField(players int) string { return "deal-" + itoa(players) }

// dealFormat is the value of a DealField: tricks, kitty and lowest bid.
const dealFormat = "%d/%d/%d"

func dealValue(d scoring.Deal) string { return fmt.Sprintf(dealFormat, d.Tricks, d.Kitty, d.MinBid) }

// RulesValues fills a form with a game's rules. The deal's own three fields stay empty, since they
// would override the choice of deal.
func RulesValues(rules scoring.Rules, players int) url.Values {
	values := url.Values{DealField(players): {dealValue(rules.Deal)}}
	for _, s := range rules.Settings() {
		if !s.IsDeal() {
			values.Set(s.Name, s.Value)
		}
	}
	return values
}

// ChosenDeal is the deal that a form has picked for a number of players, or the default.
func ChosenDeal(values url.Values, players int) scoring.Deal {
	var d scoring.Deal
	if _, err := fmt.Sscanf(values.Get(DealField(players)), dealFormat, &d.Tricks, &d.Kitty, &d.MinBid); err != nil {
		return scoring.Deals(players)[0]
	}
	return d
}

// dealChoices adds the table's own deal to the usual ones.
func dealChoices(f Form, players int) []scoring.Deal {
	deals := scoring.Deals(players)
	if chosen := ChosenDeal(f.Values, players); !slices.Contains(deals, chosen) {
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

package handlers

import (
	"net/url"
	"strconv"
	"strings"

	"amerikaner/scoring"
	"amerikaner/views"
)

// parseRules reads rules by name. One that is not sent, or is empty, takes its default,
// and the deal's own numbers override the choice of deal.
func parseRules(form url.Values, players int) (scoring.Rules, error) {
	return scoring.ParseRules(players, givenRules(form, players))
}

func givenRules(form url.Values, players int) map[string]string {
	given := map[string]string{}
	for _, s := range (scoring.Rules{}).Settings() {
		value := strings.TrimSpace(form.Get(s.Name))
		if s.IsSwitch() && (value == "on" || value == "1") {
			value = "true"
		}
		if value != "" {
			given[s.Name] = value
		}
	}
	if scoring.Deals(players) != nil && form.Has(views.DealField(players)) && given["tricks"] == "" {
		deal := views.ChosenDeal(form, players)
		for name, n := range map[string]int{"tricks": deal.Tricks, "kitty": deal.Kitty, "min_bid": deal.MinBid} {
			if given[name] == "" {
				given[name] = strconv.Itoa(n)
			}
		}
	}
	return given
}

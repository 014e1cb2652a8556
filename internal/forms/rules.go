package forms

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"amerikaner/internal/game"
	"amerikaner/scoring"
)

// DealField names the choice of deal for one number of players. Each number has its own, so that the
// deal follows the names even with no script.
func DealField(players int) string { return "deal-" + strconv.Itoa(players) }

// dealFormat is the value of a DealField: tricks, kitty and lowest bid.
const dealFormat = "%d/%d/%d"

// DealValue is the value of a DealField that picks a deal.
func DealValue(d scoring.Deal) string { return fmt.Sprintf(dealFormat, d.Tricks, d.Kitty, d.MinBid) }

// ChosenDeal is the deal that a form has picked for a number of players, or the default.
func ChosenDeal(form url.Values, players int) scoring.Deal {
	var d scoring.Deal
	if _, err := fmt.Sscanf(form.Get(DealField(players)), dealFormat, &d.Tricks, &d.Kitty, &d.MinBid); err != nil {
		return scoring.Deals(players)[0]
	}
	return d
}

// EncodeRules fills a form with a game's rules. The deal's own three fields stay empty, since they
// would override the choice of deal.
func EncodeRules(rules scoring.Rules, players int) url.Values {
	form := url.Values{DealField(players): {DealValue(rules.Deal)}}
	for _, s := range rules.Settings() {
		if !s.IsDeal() {
			form.Set(s.Name, s.Value)
		}
	}
	return form
}

// DecodeRules gives a rule its default if it is not sent, or is empty.
func DecodeRules(form url.Values, players int) (scoring.Rules, error) {
	return scoring.ParseRules(players, GivenRules(form, players))
}

// GivenRules is the rules that a form sets, by name. The deal's own fields override the choice of deal.
func GivenRules(form url.Values, players int) map[string]string {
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
	canPlay := scoring.Deals(players) != nil
	if !canPlay || !form.Has(DealField(players)) || given["tricks"] != "" {
		return given
	}
	chosen := scoring.Rules{Deal: ChosenDeal(form, players)}
	for _, s := range chosen.Settings() {
		if s.IsDeal() && given[s.Name] == "" {
			given[s.Name] = s.Value
		}
	}
	return given
}

// FirstDealerField is who dealt first. Empty leaves that as it is.
const FirstDealerField = "first_dealer"

// EncodeDetails fills the form for a game's dealer, date and note. It picks no dealer.
func EncodeDetails(s game.Setup) url.Values { return url.Values{"date": {s.Date}, "note": {s.Note}} }

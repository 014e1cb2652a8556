package forms

import (
	"fmt"
	"maps"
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
	if deal, picked := pickedDeal(form, players); picked {
		return deal
	}
	return scoring.Deals(players)[0]
}

func pickedDeal(form url.Values, players int) (d scoring.Deal, picked bool) {
	_, err := fmt.Sscanf(form.Get(DealField(players)), dealFormat, &d.Tricks, &d.Kitty, &d.MinBid)
	return d, err == nil
}

// EncodeRules fills a form with the rules for some number seated. The deal's own three fields stay empty, since they
// would override the choice of deal.
func EncodeRules(rules scoring.Rules, seated int) url.Values {
	form := url.Values{DealField(scoring.NumberDealtIn(rules.Playing, seated)): {DealValue(rules.Deal)}}
	for _, s := range rules.Settings() {
		if !s.IsDeal() {
			form.Set(s.Name, s.Value)
		}
	}
	if rules.Playing == 0 {
		form.Del(scoring.PlayingRule)
	}
	return form
}

// DecodeRules gives a rule its default if it is not sent, or is empty.
func DecodeRules(form url.Values, seated int) (scoring.Rules, error) {
	return scoring.ParseRules(seated, givenRules(form, seated))
}

// DecodeStartingRules is DecodeRules for a game that has begun. How many play stays as it is, unless the form says.
func DecodeStartingRules(form url.Values, setup game.Setup) (scoring.Rules, error) {
	if !form.Has(scoring.PlayingRule) {
		form = maps.Clone(form)
		form.Set(scoring.PlayingRule, strconv.Itoa(setup.Rules.Playing))
	}
	return DecodeRules(form, len(setup.Start().Seated))
}

// PreviewField asks to see what new rules would do before they are saved. Only the form's button sends it, so a
// program's post is saved at once.
const PreviewField = "preview"

// EncodeStartingRules is EncodeRules for the rules that a game started with.
func EncodeStartingRules(setup game.Setup) url.Values {
	return EncodeRules(setup.Rules, len(setup.Start().Seated))
}

// givenRules is the rules that a form sets, by name. The deal's own fields override the choice of deal.
func givenRules(form url.Values, seated int) map[string]string {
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
	playing, _ := strconv.Atoi(given[scoring.PlayingRule]) // ParseRules refuses what is no number
	players := scoring.NumberDealtIn(playing, seated)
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

// FirstDealerField is who dealt first. No page has it, but a script may send it along with the date and the note.
const FirstDealerField = "first_dealer"

// EncodeDetails fills the form for a game's date and note.
func EncodeDetails(s game.Setup) url.Values { return url.Values{"date": {s.Date}, "note": {s.Note}} }

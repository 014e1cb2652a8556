package text

import (
	"strconv"
	"strings"

	"amerikaner/scoring"
)

// RuleName labels a house rule, given its public name.
func (t Text) RuleName(rule string) string {
	switch rule {
	case "tricks":
		return t.say("Kort hver", "Cards each")
	case "kitty":
		return t.say("Byttekort", "Kitty")
	case "min_bid":
		return t.say("Laveste bud", "Lowest bid")
	case "playing":
		return t.say("Spillere i hver runde", "Players in each round")
	case "target":
		return t.say("Poeng for å vinne", "Points to win")
	case "rounds":
		return t.say("Fast antall runder", "Fixed number of rounds")
	case "shares":
		return t.say("Budvinner og makker", "Bidder and partner")
	case "failed_bid":
		return t.say("Når budet ryker", "When a bid fails")
	case "amerikaner":
		return t.say("Poeng for amerikaner", "Points for an Amerikaner")
	case "pair_amerikaner":
		return t.say("Amerikaner med makker", "Amerikaner with a partner")
	case "alone":
		return t.say("Spille alene", "Playing alone")
	case "all_pass":
		return t.say("Når alle passer", "When everyone passes")
	case "tie":
		return t.say("Likt på topp", "A tie at the top")
	case "trump":
		return t.say("Trumf", "Trump")
	case "grand":
		return t.say("Grand", "No trump")
	case "amerikaner_trump":
		return t.say("Amerikaner med trumf", "Amerikaner with a trump")
	case "low_two":
		return t.say("Toer på bunn", "A led two wins")
	case "redeal_no_faces":
		return t.say("Nye kort uten bildekort", "Redeal with no picture cards")
	}
	return ""
}

// RuleHint explains a number or a switch in a line. A rule with choices is explained by those.
func (t Text) RuleHint(rule string) string {
	switch rule {
	case "playing":
		return t.say("Er dere flere enn dette, sitter dere over etter tur.", "With more than this at the table, you take turns to sit out.")
	case "target":
		return t.say("Først til denne summen. 0 er ingen grense.", "The game ends when someone gets this far. 0 is no target.")
	case "rounds":
		return t.say("Spillet er slutt etter så mange runder. 0 er ingen grense.", "The game ends after this many rounds. 0 is no limit.")
	case "amerikaner":
		return t.say("Alle stikk alene, i pluss eller minus. Skriv 0 hvis det ikke er lov.", "Every trick alone, won or lost. Type 0 if it is not allowed.")
	case "pair_amerikaner":
		return t.say("Alle stikk med makker teller som et bud på så mange poeng. Skriv 0 hvis det ikke er lov.", "Every trick with a partner pays like a bid of this many points. Type 0 if it is not allowed.")
	case "alone":
		return t.say("Et vanlig bud kan spilles uten makker.", "The bidder can go without a partner on an ordinary bid.")
	case "grand":
		return t.say("Budvinneren kan velge å spille uten trumf.", "A round can be played without trumps if the bidder likes.")
	case "amerikaner_trump":
		return t.say("En amerikaner spilles med trumf.", "There are trumps in an Amerikaner too.")
	case "low_two":
		return t.say("En toer som spilles ut, tar stikket uansett.", "Lead a two, and nothing can beat it.")
	case "redeal_no_faces":
		return t.say("Den som ikke har bildekort, kan kreve nye kort.", "No jack, queen or king? Then you can demand a redeal.")
	}
	return ""
}

// RuleValue puts one value of a rule into words.
func (t Text) RuleValue(rule, value string) string {
	switch rule + "=" + value {
	case "shares=equal":
		return t.say("Begge får budet", "Both get the bid")
	case "shares=double_bidder":
		return t.say("Budvinneren får dobbelt", "The bidder gets double")
	case "shares=half_partner":
		return t.say("Makkeren får halvparten", "The partner gets half")
	case "failed_bid=minus":
		return t.say("Budet trekkes fra", "The bid is subtracted")
	case "failed_bid=zero":
		return t.say("Det gir null poeng", "It scores nothing")
	case "all_pass=redeal":
		return t.say("Nye kort", "New cards")
	case "all_pass=dealer_bids":
		return t.say("Giveren må ta laveste bud", "The dealer must take the lowest bid")
	case "all_pass=minus_per_trick":
		return t.say("Passrunde: minus 1 per stikk", "Play it out: minus 1 a trick")
	case "all_pass=plus_per_trick":
		return t.say("Passrunde: pluss 1 per stikk", "Play it out: plus 1 a trick")
	case "tie=play_on":
		return t.say("Spill videre til én leder", "Play on until one leads")
	case "tie=shared":
		return t.say("Seieren deles", "The win is shared")
	case "tie=bidding_side":
		return t.say("Budvinneren vinner, ellers makkeren", "The bidder wins, or else the partner")
	case "trump=lead":
		return t.say("Fargen som spilles ut først", "The first suit led")
	case "trump=named":
		return t.say("Budvinneren velger fritt", "The bidder names any suit")
	case "playing=0":
		return t.say("Alle", "All")
	case "amerikaner=0", "pair_amerikaner=0":
		return t.say("Ikke lov", "Not allowed")
	case "target=0", "rounds=0", "min_bid=0":
		return t.say("Ingen grense", "No limit")
	}
	if value == "true" || value == "false" {
		return t.Switch(value == "true")
	}
	return value
}

func (t Text) Switch(on bool) string {
	if on {
		return t.say("Ja", "Yes")
	}
	return t.say("Nei", "No")
}

// Rule is a rule with its value, as one item of a list.
func (t Text) Rule(s scoring.Setting) string {
	if s.Name == "shares" { // its values say it all
		return t.RuleValue(s.Name, s.Value)
	}
	return t.RuleName(s.Name) + ": " + lower(t.RuleValue(s.Name, s.Value))
}

// RulesInBrief lists what differs from the usual rules, apart from the deal and how many play.
func (t Text) RulesInBrief(rules scoring.Rules) string {
	usual := scoring.Defaults(scoring.MinPlayers)
	usual.Deal = rules.Deal
	usual.Playing = rules.Playing
	var items []string
	for _, s := range rules.Differences(usual) {
		items = append(items, t.Rule(s))
	}
	if items == nil {
		return t.UsualRules() + t.say(", først til ", ", first to ") + strconv.Itoa(rules.Target)
	}
	return strings.Join(items, " · ")
}

// lower suits our own phrases only, which start with an ASCII letter or a digit.
func lower(phrase string) string { return strings.ToLower(phrase[:1]) + phrase[1:] }

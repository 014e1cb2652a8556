package text

import (
	"cmp"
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
		return t.say("Laveste melding", "Lowest bid")
	case "playing":
		return t.say("Hvor mange som får kort", "Players in each round")
	case "target":
		return t.say("Poeng for å vinne", "Points to win")
	case "rounds":
		return t.say("Fast antall runder", "Fixed number of rounds")
	case "shares":
		return t.say("Melder og makker", "Bidder and partner")
	case "failed_bid":
		return t.say("Når meldingen ryker", "When a bid fails")
	case "amerikaner":
		return t.say("Poeng for amerikaner", "Points for an Amerikaner")
	case "pair_amerikaner":
		return t.say("Amerikaner med makker", "Amerikaner with a partner")
	case "alone":
		return t.say("Spille alene", "Playing alone")
	case "all_pass":
		return t.say("Når alle passer", "When everyone passes")
	case "tie":
		return t.say("Likt til slutt", "A tie at the top")
	case "trump":
		return t.say("Trumf", "Trump")
	case "grand":
		return t.say("Grand", "No trump")
	case "amerikaner_trump":
		return t.say("Amerikaner med trumf", "Amerikaner with a trump")
	case "low_two":
		return t.say("Toer på bunn", "A led two wins")
	case "redeal_no_faces":
		return t.say("Ny giv hvis noen ikke har bildekort", "Redeal if someone has no picture cards")
	}
	return ""
}

// RuleHint explains a number or a switch in a line. A rule with choices is explained by those.
func (t Text) RuleHint(rule string) string {
	switch rule {
	case "playing":
		return t.say("Er dere flere, bytter dere på å sitte over.", "With more than this at the table, you take turns to sit out.")
	case "min_bid":
		return t.say("Følger antall kort, hvis du ikke skriver noe annet.", "It follows the deal, unless you type another.")
	case "target":
		return t.say("Spillet er slutt når noen har så mange poeng. 0 betyr ingen grense.", "The game ends when someone has this many points. 0 means no limit.")
	case "rounds":
		return t.say("Spillet er slutt etter så mange runder. 0 betyr ingen grense.", "The game ends after this many rounds. 0 means no limit.")
	case "amerikaner":
		return t.say("Så mye vinner eller taper du på å melde alle stikkene alene. 0 betyr at det ikke er lov.", "What you win or lose by bidding every trick alone. 0 means that it is not allowed.")
	case "pair_amerikaner":
		return t.say("Så mange poeng er det verdt å melde alle stikkene med makker. 0 betyr at det ikke er lov.", "What it is worth to bid every trick with a partner. 0 means that it is not allowed.")
	case "alone":
		return t.say("Melderen kan velge å spille uten makker.", "The bidder can go without a partner on an ordinary bid.")
	case "grand":
		return t.say("Melderen kan velge å spille uten trumf.", "A round can be played without trumps if the bidder likes.")
	case "amerikaner_trump":
		return t.say("En amerikaner spilles med trumf.", "There are trumps in an Amerikaner too.")
	case "low_two":
		return t.say("En toer som spilles ut, tar stikket uansett.", "Lead a two, and nothing can beat it.")
	case "redeal_no_faces":
		return t.say("Har du verken knekt, dame eller konge, kan du kreve ny giv.", "No jack, queen or king? Then you can demand a redeal.")
	}
	return ""
}

// RuleValue puts one value of a rule into words.
func (t Text) RuleValue(rule, value string) string {
	switch rule + "=" + value {
	case "shares=equal":
		return t.say("Begge får det de meldte", "Both score what was bid")
	case "shares=double_bidder":
		return t.say("Melderen får dobbelt", "The bidder gets double")
	case "shares=half_partner":
		return t.say("Makkeren får halvparten", "The partner gets half")
	case "failed_bid=minus":
		return t.say("Like mye i minus", "The bid is subtracted")
	case "failed_bid=zero":
		return t.say("Det gir null poeng", "It scores nothing")
	case "all_pass=redeal":
		return t.say("Ny giv", "Redeal")
	case "all_pass=dealer_bids":
		return t.say("Giveren må ta laveste melding", "The dealer must take the lowest bid")
	case "all_pass=minus_per_trick":
		return t.say("Passrunde: ett minuspoeng for hvert stikk", "Play it out: minus 1 a trick")
	case "all_pass=plus_per_trick":
		return t.say("Passrunde: ett poeng for hvert stikk", "Play it out: plus 1 a trick")
	case "tie=play_on":
		return t.say("Spill videre til én leder alene", "Play on until one player leads")
	case "tie=shared":
		return t.say("De deler seieren", "The win is shared")
	case "tie=bidding_side":
		return t.say("Melderen vinner, ellers makkeren", "The bidder wins, or else the partner")
	case "trump=lead":
		return t.say("Fargen som spilles ut først", "The first suit led")
	case "trump=named":
		return t.say("Melderen velger fritt", "The bidder names any suit")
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

// RulesInBrief is RulesInBriefFor where the number of players is not known yet.
func (t Text) RulesInBrief(rules scoring.Rules) string {
	return t.RulesInBriefFor(rules, cmp.Or(rules.Playing, scoring.BestNumber))
}

// RulesInBriefFor lists what differs from the usual rules, apart from the deal and how many play.
// When two are dealt in, it leaves out the rules about partners.
func (t Text) RulesInBriefFor(rules scoring.Rules, dealtIn int) string {
	usual := scoring.Defaults(scoring.MinPlayers)
	usual.Deal = rules.Deal
	usual.Playing = rules.Playing
	var items []string
	for _, s := range rules.Differences(usual) {
		switch {
		case scoring.HasPartners(dealtIn):
			items = append(items, t.Rule(s))
		case s.Name == "tie" && rules.Tie == scoring.BiddingSide:
			items = append(items, t.RuleName(s.Name)+t.say(": melderen vinner", ": the bidder wins"))
		case !needsPartners(s):
			items = append(items, t.Rule(s))
		}
	}
	if items == nil {
		return t.UsualRules() + t.say(", først til ", ", first to ") + strconv.Itoa(rules.Target)
	}
	return strings.Join(items, " · ")
}

// needsPartners reports whether a rule means nothing in a game for two. Doubling the bidder still does.
func needsPartners(s scoring.Setting) bool {
	return s.Name == "pair_amerikaner" || s.Name == "alone" || s.Name == "shares" && s.Value == string(scoring.HalfPartner)
}

// lower gives a phrase a small first letter. It suits only our own phrases, which start with an ASCII letter or a
// digit.
func lower(phrase string) string { return strings.ToLower(phrase[:1]) + phrase[1:] }
func upper(phrase string) string { return strings.ToUpper(phrase[:1]) + phrase[1:] }

package scoring

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"amerikaner/internal/limits"
	"amerikaner/internal/refusal"
)

// Setting is one house rule by its public name, with its value as text. Forms, files, URLs and the
// change log all go through settings, so they pick up a rule that is listed here.
type Setting struct {
	Name string
	// Choices holds the allowed values, the default first. It is nil for a number.
	Choices []string
	// Min and Max bound a number.
	Min, Max int
	Value    string
	set      func(string)
}

// IsSwitch reports whether the rule is simply on or off.
func (s Setting) IsSwitch() bool { return slices.Contains(s.Choices, "true") }

// IsDeal reports whether the rule is one of the deal's three numbers.
func (s Setting) IsDeal() bool { return s.Name == "tricks" || s.Name == "kitty" || s.Name == "min_bid" }

// PlayingRule is the public name of Rules.Playing.
const PlayingRule = "playing"

// Settings lists every rule with its value.
func (r Rules) Settings() []Setting { return settingsOf(&r) }

func settingsOf(r *Rules) []Setting {
	return []Setting{
		number("tricks", &r.Tricks, 1, limits.Tricks),
		number("kitty", &r.Kitty, 0, limits.Tricks),
		number("min_bid", &r.MinBid, 0, limits.Tricks),
		number(PlayingRule, &r.Playing, 0, MaxPlayers),
		number("target", &r.Target, 0, limits.Points),
		number("rounds", &r.Rounds, 0, limits.Rows),
		choice("shares", &r.Shares, EqualShares, DoubleBidder, HalfPartner),
		choice("failed_bid", &r.FailedBid, FailedCosts, FailedFree),
		number("amerikaner", &r.Amerikaner, 0, limits.Points),
		number("pair_amerikaner", &r.PairAmerikaner, 0, limits.Points),
		choice("all_pass", &r.AllPass, PassRedeals, DealerBids, PassMinus, PassPlus),
		choice("tie", &r.Tie, PlayOn, SharedWin, BiddingSide),
		choice("trump", &r.Trump, TrumpLed, TrumpNamed),
		toggle("alone", &r.Alone),
		toggle("grand", &r.Grand),
		toggle("amerikaner_trump", &r.AmerikanerTrump),
		toggle("low_two", &r.LowTwo),
		toggle("redeal_no_faces", &r.RedealNoFaces),
	}
}

func number(name string, field *int, lowest, highest int) Setting {
	return Setting{
		Name: name, Min: lowest, Max: highest, Value: strconv.Itoa(*field),
		set: func(value string) { *field, _ = strconv.Atoi(value) },
	}
}

func choice[T ~string](name string, field *T, choices ...T) Setting {
	s := Setting{Name: name, Value: string(*field), set: func(value string) { *field = T(value) }}
	for _, c := range choices {
		s.Choices = append(s.Choices, string(c))
	}
	return s
}

func toggle(name string, field *bool) Setting {
	return Setting{
		Name: name, Choices: []string{"false", "true"}, Value: strconv.FormatBool(*field),
		set: func(value string) { *field = value == "true" },
	}
}

func (s Setting) check(value string) error {
	if s.Choices != nil {
		if !slices.Contains(s.Choices, value) {
			return refusal.Error{Code: BadChoice, Rule: s.Name, Text: value, Choices: strings.Join(s.Choices, ", ")}
		}
		return nil
	}
	if n, err := strconv.Atoi(value); err != nil || n < s.Min || n > s.Max {
		return refusal.Error{Code: BadNumber, Rule: s.Name, Text: value, Min: s.Min, Max: s.Max}
	}
	return nil
}

// Values returns every rule by name, as ParseRules reads them.
func (r Rules) Values() map[string]string {
	values := map[string]string{}
	for _, s := range r.Settings() {
		values[s.Name] = s.Value
	}
	return values
}

// Differences lists the rules in r whose value is another in base.
func (r Rules) Differences(base Rules) []Setting {
	before := base.Values()
	return slices.DeleteFunc(r.Settings(), func(s Setting) bool { return s.Value == before[s.Name] })
}

// ParseRules reads rules given by name, for some number of seated players. One that is left out takes its default,
// and the deal's missing numbers follow from the ones given and from how many are dealt in. The error is a refusal.
func ParseRules(seated int, given map[string]string) (Rules, error) {
	if err := checkNumberSeated(seated); err != nil {
		return Rules{}, err
	}
	rules := Defaults(BestNumber)
	settings := settingsOf(&rules)
	for _, name := range slices.Sorted(maps.Keys(given)) {
		i := slices.IndexFunc(settings, func(s Setting) bool { return s.Name == name })
		if i < 0 {
			return Rules{}, refusal.Error{Code: UnknownRule, Text: name}
		}
		if err := settings[i].check(given[name]); err != nil {
			return Rules{}, err
		}
		settings[i].set(given[name])
	}
	if err := rules.checkPlaying(seated); err != nil {
		return Rules{}, err
	}
	rules.completeDeal(NumberDealtIn(rules.Playing, seated), given)
	if rules.MinBid > rules.Tricks {
		return Rules{}, refusal.Error{Code: LowestAboveDeal, Got: rules.MinBid, Max: rules.Tricks}
	}
	return rules, nil
}

func (d *Deal) completeDeal(players int, given map[string]string) {
	anyTricks := given["tricks"] == ""
	anyKitty := given["kitty"] == ""
	if anyTricks {
		d.Tricks = Deals(players)[0].Tricks
	}
	for _, usual := range Deals(players) {
		if (anyTricks || usual.Tricks == d.Tricks) && (anyKitty || usual.Kitty == d.Kitty) {
			d.Tricks = usual.Tricks
			d.Kitty = usual.Kitty
			break
		}
	}
	if given["min_bid"] == "" {
		d.MinBid = d.UsualLowestBid()
	}
}

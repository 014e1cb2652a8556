package forms

import (
	"cmp"
	"maps"
	"net/url"
	"strconv"
	"strings"

	"amerikaner/internal/importer"
	"amerikaner/scoring"
)

// The choices on an import's preview are fields named by one of these, and then the key of what they are about.
const (
	RolePrefix      = "role-"
	DirectionPrefix = "direction-"
	DatePrefix      = "date-"
	// StopPrefix holds a scoring.Stop or importer.StillPlaying.
	StopPrefix   = "stop-"
	TargetPrefix = "target-"
	// ReadingPrefix holds all that the form for a game's rules has sent. With no key, it is for every game.
	ReadingPrefix = "reading-"
	// NamePrefix takes a folded name, and holds a player's ID or NewPlayer.
	NamePrefix = "name-"
	// CorrectedPrefix takes a folded name, and holds that name as it should be written.
	CorrectedPrefix = "corrected-"
	// SecondPrefix takes a game's place in the file, from 1, and holds KeepBoth or LeaveOut.
	SecondPrefix = "second-"
)

// The values that have no counterpart elsewhere.
const (
	NewPlayer = "new"
	KeepBoth  = "yes"
	LeaveOut  = "no"
)

// These answer for every game that has no answer of its own. EverySecond holds KeepBoth or LeaveOut, and YearIsEnough anything.
const (
	EveryStop    = "stop"
	EverySecond  = "second"
	YearIsEnough = "year"
)

// AskRole and AskRules name the row, column or game that the player wants to choose for. They are not kept.
const (
	AskRole  = "ask"
	AskRules = "ask-rules"
)

// ImportChoices picks out of a form the choices to carry on to the next preview. A control comes before the hidden
// field that holds its earlier value, so the first value counts. The form for rules is packed into one field, so that
// it can be sent again for another game.
func ImportChoices(form url.Values) url.Values {
	choices := url.Values{}
	reading := url.Values{}
	for name := range form {
		switch {
		case name == AskRole, name == AskRules, name == "game", form.Get(name) == "":
		case form.Has("players") && isReadingField(name):
			reading.Set(name, form.Get(name))
		default:
			choices.Set(name, form.Get(name))
		}
	}
	if len(reading) == 0 {
		return choices
	}
	if form.Get("game") == "" {
		maps.DeleteFunc(choices, func(name string, _ []string) bool { return strings.HasPrefix(name, ReadingPrefix) })
	}
	choices.Set(ReadingPrefix+form.Get("game"), reading.Encode())
	return choices
}

// SecondChosen is KeepBoth, LeaveOut or empty for the game at an index in the file.
func SecondChosen(choices url.Values, index int) string {
	return cmp.Or(choices.Get(SecondPrefix+strconv.Itoa(index+1)), choices.Get(EverySecond))
}

func isReadingField(name string) bool {
	for _, s := range (scoring.Rules{}).Settings() {
		if s.Name == name {
			return true
		}
	}
	return name == "players" || name == "numbers" || strings.HasPrefix(name, "deal-")
}

// ReadingChosen is the form for rules as it was last sent for a game, or for every game if the key is empty.
func ReadingChosen(choices url.Values, key string) url.Values {
	reading, _ := url.ParseQuery(choices.Get(ReadingPrefix + key)) // what cannot be parsed was not sent by our page
	return reading
}

// DecodeImport takes what ImportChoices gives.
func DecodeImport(choices url.Values) importer.Options {
	forEveryGame := ReadingChosen(choices, "")
	all := decodeReading(forEveryGame)
	options := importer.Options{
		Numbers: cmp.Or(all.Numbers, importer.Numbers(choices.Get("numbers"))), Rules: all.Rules,
		Date: choices.Get("date"), YearIsEnough: choices.Has(YearIsEnough), Stop: scoring.Stop(choices.Get(EveryStop)),
		Games: map[string]importer.Choices{}, Roles: map[string]importer.Role{}, Directions: map[int]importer.Direction{},
	}
	options.DealFor, _ = Number(forEveryGame.Get("players")) // with no number there are no rules either
	for name := range choices {
		kind, key, _ := strings.Cut(name, "-")
		switch kind + "-" {
		case RolePrefix:
			options.Roles[key] = importer.Role(choices.Get(name))
		case DirectionPrefix:
			worksheet, _ := strconv.Atoi(key) // no worksheet has the number 0
			options.Directions[worksheet] = importer.Direction(choices.Get(name))
		case DatePrefix, StopPrefix, TargetPrefix, ReadingPrefix:
			options.Games[key] = decodeGameChoices(choices, key)
		}
	}
	return options
}

func decodeGameChoices(choices url.Values, key string) importer.Choices {
	own := decodeReading(ReadingChosen(choices, key))
	own.Date = choices.Get(DatePrefix + key)
	own.Stop = scoring.Stop(choices.Get(StopPrefix + key))
	own.Target = choices.Get(TargetPrefix + key)
	return own
}

// decodeReading needs the number of players, since each number has its own deal field.
func decodeReading(reading url.Values) importer.Choices {
	choices := importer.Choices{Numbers: importer.Numbers(reading.Get("numbers"))}
	players, err := Number(reading.Get("players"))
	if err != nil {
		return choices
	}
	choices.Rules = givenRules(reading, players)
	for _, s := range (scoring.Rules{}).Settings() {
		if s.IsSwitch() && choices.Rules[s.Name] == "" { // unticked, which must overrule what the file says
			choices.Rules[s.Name] = "false"
		}
	}
	return choices
}

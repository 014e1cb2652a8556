package forms

import (
	"cmp"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"amerikaner/internal/game"
	"amerikaner/internal/refusal"
	"amerikaner/internal/tables"
	"amerikaner/internal/tournament"
	"amerikaner/scoring"
)

// The fields of a tournament's forms.
const (
	// NamesField has more people, typed with a line break, a comma or a semicolon between them.
	NamesField = "names"
	// ByField is Mixed or ByStandings.
	ByField = "by"
	// GamesField is how many games a heat is to have. It is empty for the usual number.
	GamesField = "games"
	// KeptField is a name, and the KeptAtField with the same index is the number of the game where they must sit.
	KeptField   = "kept"
	KeptAtField = "kept-at"
	// SeenDrawField is the tournament.Heat.DrawID that the form showed.
	SeenDrawField = "follows"
	// DropField is "true" to crown the winner without a last heat that has not been played.
	DropField = "drop-heat"
	// ListedField is "ID NAME" for each person whom the form lists.
	ListedField = "listed"
	// CodeField is "true" to show the QR code for guests on the table's board.
	CodeField = "code-on-tv"
)

// The ways to draw a heat.
const (
	Mixed       = "mixed"
	ByStandings = "standings"
)

// PeopleIn lists the names that were ticked or sent as "player", and then those that were typed.
func PeopleIn(form url.Values) []string {
	isBetween := func(r rune) bool { return strings.ContainsRune("\r\n,;\t", r) }
	var names []string
	for _, name := range slices.Concat(form["player"], strings.FieldsFunc(form.Get(NamesField), isBetween)) {
		if name = tables.Tidy(name); name != "" {
			names = append(names, name)
		}
	}
	return names
}

// Listed is the value of a ListedField.
func Listed(p tables.Player) string { return strconv.FormatInt(p.ID, 10) + " " + p.Name }

// FollowRenames gives the people whom a form lists the names that they have now. Otherwise a draw would take the old name
// of someone who has just been renamed for a newcomer's.
func FollowRenames(form url.Values, players []tables.Player) {
	renamed := map[string]string{}
	for _, listed := range form[ListedField] {
		id, name, _ := strings.Cut(listed, " ")
		if i := slices.IndexFunc(players, func(p tables.Player) bool { return p.ID == ParseID(id) }); i >= 0 {
			renamed[name] = players[i].Name
		}
	}
	for _, field := range []string{"player", KeptField} {
		for i, name := range form[field] {
			form[field][i] = cmp.Or(renamed[name], name)
		}
	}
}

// DecodeDrawRequest reads a form that asks for a draw.
func DecodeDrawRequest(form url.Values) (order tournament.DrawRequest, err error) {
	order = tournament.DrawRequest{Names: PeopleIn(form), SeenDraw: form.Get(SeenDrawField), Kept: map[string]int{}}
	switch by := form.Get(ByField); by {
	case ByStandings:
		order.ByStandings = true
	case Mixed, "":
	default:
		return order, refusal.Error{Code: tournament.UnknownDraw, Text: by}
	}
	if games := form.Get(GamesField); games != "" {
		if order.Games, err = strconv.Atoi(games); err != nil {
			return order, refusal.Error{Code: game.NotANumber, Text: games}
		}
	}
	if len(form[KeptField]) != len(form[KeptAtField]) {
		return order, game.BadForm
	}
	for i, name := range form[KeptField] {
		at := form[KeptAtField][i]
		if name == "" {
			continue
		}
		if order.Kept[name], err = strconv.Atoi(at); err != nil {
			return order, refusal.Error{Code: game.NotANumber, Text: at}
		}
	}
	return order, nil
}

// DecodeTournamentRules is DecodeRules for a game of four. A form that says nothing about when a game ends, or about
// a tie, gets what is usual in a tournament.
func DecodeTournamentRules(form url.Values) (scoring.Rules, error) {
	usual := tournament.UsualRules(scoring.Defaults(scoring.BestNumber)).Values()
	form = maps.Clone(form)
	if form.Get("rounds") == "" && form.Get("target") == "" {
		form.Set("rounds", usual["rounds"])
	}
	if form.Get("target") == "" && form.Get("rounds") != "0" {
		form.Set("target", usual["target"])
	}
	if form.Get("tie") == "" {
		form.Set("tie", usual["tie"])
	}
	form.Del(scoring.PlayingRule) // it follows from the size of each game
	return DecodeRules(form, scoring.BestNumber)
}

package tournament

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"amerikaner/internal/forms"
	"amerikaner/internal/tables"
	"amerikaner/internal/tournament"
	"amerikaner/scoring/draw"
	"amerikaner/views/ui"
)

// blankKeptRows is how many more people can be kept at a game in one go.
const blankKeptRows = 2

func byName(people []tables.Player) []tables.Player {
	return slices.SortedFunc(slices.Values(people), func(a, b tables.Player) int { return tables.CompareNames(a.Name, b.Name) })
}

// everyone lists those who have sat in any of a tournament's games, by name.
func everyone(p tournament.Played) []tables.Player {
	var people []tables.Player
	for _, line := range p.Standings {
		people = append(people, line.Who)
	}
	return byName(people)
}

// DrawForm fills the form for a draw with what held for the latest heat.
func DrawForm(p tournament.Played) ui.Form {
	people := p.Latest().People()
	values := url.Values{"player": tables.NamesOf(people), forms.ByField: {forms.Mixed}}
	if p.ByStandings {
		values.Set(forms.ByField, forms.ByStandings)
	}
	if p.GamesAsked != 0 {
		values.Set(forms.GamesField, strconv.Itoa(p.GamesAsked))
	}
	for _, person := range byName(people) {
		if number, isKept := p.Kept[person.ID]; isKept {
			values.Add(forms.KeptField, person.Name)
			values.Add(forms.KeptAtField, strconv.Itoa(number))
		}
	}
	return ui.Form{Values: values}
}

// keptRow is someone who stays at one game. Its name is empty for a row that has not been filled in.
type keptRow struct{ name, at string }

func keptRows(f ui.Form) []keptRow {
	var rows []keptRow
	for i, name := range f.Values[forms.KeptField] {
		if at := f.Values[forms.KeptAtField]; name != "" && i < len(at) {
			rows = append(rows, keptRow{name, at[i]})
		}
	}
	return append(rows, make([]keptRow, blankKeptRows)...)
}

// gameChoices lists the numbers of games that fit some people, and the form's own if that is another.
func gameChoices(f ui.Form, people int) []int {
	choices := draw.GameChoices(people)
	if chosen, err := strconv.Atoi(f.Get(forms.GamesField)); err == nil && !slices.Contains(choices, chosen) {
		return append(choices, chosen)
	}
	return choices
}

// typedNames is what a form's field for more names holds. Any name that was sent with no box to tick goes there too.
func typedNames(f ui.Form, listed []tables.Player) string {
	unlisted := slices.DeleteFunc(slices.Clone(f.Values["player"]), func(name string) bool { return tables.IndexNamed(listed, name) >= 0 })
	return strings.TrimSpace(strings.Join(append(unlisted, f.Get(forms.NamesField)), "\n"))
}

func isTicked(f ui.Form, person tables.Player) bool {
	return slices.ContainsFunc(f.Values["player"], func(name string) bool { return tables.SameName(name, person.Name) })
}

// namesLines is the height of the field for names. It is tall where everyone must be typed.
func namesLines(listed []tables.Player) int {
	if len(listed) == 0 {
		return 8
	}
	return 3
}

package transfer

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"

	"github.com/a-h/templ"

	"amerikaner/internal/forms"
	"amerikaner/internal/gamefile"
	"amerikaner/internal/history"
	"amerikaner/internal/importer"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
	"amerikaner/views/ui"
)

// How much of a large file is listed.
const (
	previewedGames = 50
	// fewGames is the most games that are listed above the question of who is who. With more, the question comes first.
	fewGames = 3
	// notableGames is how many more are listed because something is to be said about them.
	notableGames    = 200
	listedLeftovers = 20
	matchedNames    = 40
)

// ImportPreview is a file that has been read and not yet stored.
type ImportPreview struct {
	importer.Plan
	URL string
	// Table is where the games will go. It is the zero table for a phone that has none yet.
	Table tables.Table
	// Pasted is the text, if it was no file.
	Pasted string
	// Choices are the ones made so far, with the reason if they are refused.
	Choices ui.Form
	// Failed is the key of a game that could not be read, and Seats is how many names it has. Unsettled says that the
	// reason is that its numbers could be either points or running totals.
	Failed    string
	Seats     int
	Unsettled bool
	// Names are as the file has them, and Known are the table's players.
	Names []string
	Known []tables.Player
	// NewSeasons are those of the file's that the table lacks.
	NewSeasons []history.Season
	Additions  history.Additions
}

// Chooser returns the page for the one choice that a query asks for: the role of a row or a column, or a game's rules.
// It is nil if the query names none that exists.
func (p ImportPreview) Chooser(v ui.Viewer, query url.Values) templ.Component {
	if place, found := findPlace(p.File.Grids, query.Get(forms.AskRole)); found {
		return roleChooser(v, p, place)
	}
	if key := query.Get(forms.AskRules); key != "" && (key == p.Failed || p.indexOf(key) >= 0) {
		return readingChooser(v, p, key)
	}
	return nil
}

func (p ImportPreview) indexOf(key string) int {
	return slices.IndexFunc(p.File.Sheets, func(notes importer.SheetNotes) bool { return notes.Key == key })
}

func (p ImportPreview) wasRead() bool {
	return p.Choices.Error == "" || p.File.Games != nil || p.Names != nil
}

// form is the ID of the form that every control on the page belongs to, wherever it stands.
func (p ImportPreview) form() string {
	if p.wasRead() {
		return "confirm"
	}
	return "reread"
}

// present counts the games that the table has already, and how many of those differ from the table's version.
func (p ImportPreview) present() (count, differing int) {
	for i, presence := range p.Present {
		if presence.Has() {
			count++
		}
		if _, differs := p.Differing[i]; differs && presence.Has() {
			differing++
		}
	}
	return count, differing
}

func (p ImportPreview) confirmLabel(v ui.Viewer) string {
	present, differing := p.present()
	games := len(p.File.Games) - present
	switch {
	case len(p.Similar) > 0: // the number of games depends on what is ticked
		return v.ConfirmAnswers()
	case games == 0 && p.Additions.Any():
		return v.ImportTheRest()
	case games == 0 && len(p.NewSeasons) > 0:
		return v.ImportSeasons(len(p.NewSeasons))
	case games == 0 && differing > 0:
		return v.KeepOwnVersion()
	}
	return v.ConfirmImport(games)
}

// listed gives the indexes of the games that have a question or a finding, and then of the first few others.
// If there are too many, those with an open question are kept.
func (p ImportPreview) listed() []int {
	var asked, notable, plain []int
	for i := range p.File.Games {
		switch {
		case len(asked) < notableGames && p.Unanswered(i) != nil:
			asked = append(asked, i)
		case len(notable) < notableGames && p.isNotable(i):
			notable = append(notable, i)
		case len(plain) < previewedGames:
			plain = append(plain, i)
		}
	}
	notable = slices.Concat(asked, notable)
	notable = notable[:min(len(notable), notableGames)]
	slices.Sort(notable)
	return append(notable, plain...)
}

func (p ImportPreview) isNotable(index int) bool {
	_, differs := p.Differing[index]
	_, isSimilar := p.Similar[index]
	hasQuestion := p.File.Sheets != nil && (p.File.Undated[index] || p.File.Sheets[index].FallsShort)
	return differs || isSimilar || p.File.HasFindings(index) || hasQuestion && !p.Present[index].Has()
}

// lacksDate is true of a game that would be filed under today, since neither the file nor the player says anything of its date.
func (p ImportPreview) lacksDate(index int) bool {
	notes := p.File.Notes(index)
	isChosen := p.Choices.Get("date") != "" || p.Choices.Get(forms.DatePrefix+notes.Key) != ""
	return p.File.Undated[index] && notes.PlayedOn.Written == "" && !isChosen
}

// undated counts the games to be imported that lack a date.
func (p ImportPreview) undated() int {
	count := 0
	for i, presence := range p.Present {
		if !presence.Has() && p.lacksDate(i) {
			count++
		}
	}
	return count
}

// dateShown returns a game's date for the preview, or the sheet's own words while the day is not known.
func (p ImportPreview) dateShown(v ui.Viewer, index int) string {
	if notes := p.File.Notes(index); slices.Contains(notes.Unanswered, gamefile.UnsureDate) {
		return notes.PlayedOn.Written
	}
	return v.Date(p.File.Games[index].Day())
}

// gameAnchor returns the fragment that scrolls to a game in the preview. It is empty for index -1, a game that could
// not be read.
func gameAnchor(index int) string {
	if index < 0 {
		return ""
	}
	return "#game-" + strconv.Itoa(index+1)
}

func (p ImportPreview) seasonNames() []string {
	var names []string
	for _, season := range p.NewSeasons {
		names = append(names, season.Name)
	}
	return names
}

// nameMatch is a name in the file, and the table's player whom it is taken for. A new one has no ID.
type nameMatch struct {
	name   string
	player tables.Player
	// isOwn is set if one of the table's players has exactly this name. "A new player" is then not offered.
	isOwn bool
}

// matches pairs each name in the file with one of the table's players. The new names come first.
func (p ImportPreview) matches() []nameMatch {
	byName := map[string]tables.Player{}
	for _, player := range p.Known {
		byName[tables.Fold(player.Name)] = player
	}
	var fresh, known []nameMatch
	for _, name := range p.Names {
		own, isOwn := byName[tables.Fold(name)]
		match := nameMatch{name, cmp.Or(p.File.Spellings[tables.Fold(name)], own), isOwn}
		if match.player.ID == 0 {
			fresh = append(fresh, match)
		} else {
			known = append(known, match)
		}
	}
	return append(fresh, known...)
}

// names sorts the file's players into those whom the table knows, and the rest.
func (p ImportPreview) names() (known, fresh []string) {
	for _, m := range p.matches() {
		switch {
		case m.player.ID == 0:
			fresh = append(fresh, cmp.Or(m.player.Name, m.name))
		case tables.Fold(m.player.Name) == tables.Fold(m.name):
			known = append(known, m.name)
		default:
			known = append(known, m.player.Name+" ("+m.name+")")
		}
	}
	return known, fresh
}

// secondChoice is the button that takes a game that differs as a second one, or that leaves it out again.
func (p ImportPreview) secondChoice(index int, value string) templ.OrderedAttributes {
	return p.choose(forms.SecondPrefix+strconv.Itoa(index+1), value, gameAnchor(index))
}

// readingForm fills the form for a game's rules with how the game was read. It also returns the number of players.
func (p ImportPreview) readingForm(key string) (ui.Form, int) {
	players := min(max(p.Seats, scoring.MinPlayers), scoring.MaxSeated)
	rules, _ := scoring.UsualRules(players) // so many can always play
	if i := p.indexOf(key); i >= 0 {
		rules, players = p.File.Games[i].Rules, len(p.File.Games[i].Start().Seated)
	}
	if sent := forms.ReadingChosen(p.Choices.Values, key); len(sent) > 0 {
		return ui.Form{Values: sent}, players
	}
	all := forms.ReadingChosen(p.Choices.Values, "")
	if all.Get("players") == strconv.Itoa(players) {
		return ui.Form{Values: all}, players
	}
	values := forms.EncodeRules(rules, players)
	values.Set("numbers", all.Get("numbers"))
	return ui.Form{Values: values}, players
}

package importer

import (
	"cmp"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"amerikaner/internal/export"
	"amerikaner/internal/gamefile"
	"amerikaner/internal/limits"
	"amerikaner/internal/refusal"
	"amerikaner/internal/tables"
)

// This file sorts the lines of a whole table's spreadsheet into games. tablegame.go reads each of them.

// tableColumn is one of the columns that stand in front of the players'.
type tableColumn int

const (
	idColumn tableColumn = iota
	dateColumn
	roundColumn
	kindColumn
	bidderColumn
	partnerColumn
	bidColumn
	takenColumn
	madeColumn
	noteColumn
	tableColumns
)

// tableLabels has each column's heading in both languages, folded.
var tableLabels = [tableColumns][2]string{
	{"spill-id", "game id"}, {"dato", "date"}, {"runde", "round"}, {"type", "kind"}, {"budvinner", "bidder"},
	{"makker", "partner"}, {"bud", "bid"}, {"stikk tatt", "tricks taken"}, {"klart", "made"}, {"notat", "note"},
}

// separatorOfTable finds the separator in the heading of a table's spreadsheet as text.
var separatorOfTable = regexp.MustCompile(`(?i)\b(?:budvinner|bidder)[" ]*([;,\t|])[" ]*(?:makker|partner)\b.*\bamerikaner\b`)

// tableSheet is a table's spreadsheet while it is being split into cells. It keeps only each game's own cells, since
// most of a large table's are blank.
type tableSheet struct {
	// columns and settings are indexes into a line, or noColumn. players has the other columns by their folded heading.
	columns  [tableColumns]int
	settings int
	players  map[string]int
	heading  []string
	games    []*tableGame
	// latest is by what stands in the column of IDs. If that column is gone, a line belongs to the game above it.
	latest map[string]*tableGame
	unused []cell
	file   *cellCount
}

// tableSheetUnder returns nil unless a line is the heading of a table's spreadsheet.
func tableSheetUnder(heading []string, file *cellCount) *tableSheet {
	if !slices.ContainsFunc(heading, tableOnlyLabel.MatchString) {
		return nil
	}
	t := &tableSheet{settings: noColumn, players: map[string]int{}, latest: map[string]*tableGame{}, heading: slices.Clone(heading), file: file}
	folded := make([]string, len(heading))
	for i, text := range heading {
		folded[i] = tables.Fold(text)
		if folded[i] == export.LineupHeading {
			t.settings = i
		}
	}
	// A player may be called "Bud", but then stands further right than the column of bids.
	for column, labels := range tableLabels {
		t.columns[column] = slices.IndexFunc(folded, func(text string) bool { return slices.Contains(labels[:], text) })
	}
	if t.columns[roundColumn] == noColumn || t.columns[kindColumn] == noColumn || t.columns[bidderColumn] == noColumn {
		return nil
	}
	for i, name := range slices.Backward(folded) {
		if i != t.settings && !slices.Contains(t.columns[:], i) {
			t.players[name] = i
		}
	}
	return t
}

func textAt(texts []string, column int) string {
	if column == noColumn || column >= len(texts) {
		return ""
	}
	return withoutNoise(tables.Tidy(texts[column]))
}

// add gives a line to its game. A line with a game's settings starts that game.
func (t *tableSheet) add(line int, texts []string) error {
	if t.settings == noColumn {
		return gamefile.WholeTable
	}
	id := textAt(texts, t.columns[idColumn])
	settings, lineup := splitSettings(textAt(texts, t.settings))
	if settings != "" {
		g, err := t.startGame(line, settings, textAt(texts, t.columns[dateColumn]))
		if err != nil {
			return err
		}
		t.games, t.latest[id] = append(t.games, g), g
	}
	g := t.latest[id]
	isRow := textAt(texts, t.columns[kindColumn]) != ""
	switch {
	case len(t.games) > limits.Games:
		return gamefile.TooManyGames
	case g == nil && isRow:
		return refusal.Error{Code: gamefile.OutOfOrder, Line: line}
	case g == nil || !isRow && settings == "": // someone's own sums, for one
		return t.leaveUnused(line, texts, func(int) bool { return true })
	}
	if isRow {
		if err := g.add(t.rowOf(g, line, texts, lineup)); err != nil {
			return err
		}
		t.file.kept += len(g.columns) + cellsBesidePoints
	}
	return t.leaveUnused(line, texts, func(column int) bool {
		isPoints := isRow && slices.Contains(g.columns, column)
		return !isPoints && column != t.settings && !slices.Contains(t.columns[:], column)
	})
}

// splitSettings splits a cell of the last column into a game's settings and a line-up. Either may be empty.
func splitSettings(text string) (settings, lineup string) {
	if !strings.HasPrefix(text, export.LineupHeading+" ") {
		return "", text
	}
	settings, lineup, _ = strings.Cut(text, export.ThenLineup)
	return settings, lineup
}

// leaveUnused notes the numbers in some of a line's columns, so that they are pointed out.
func (t *tableSheet) leaveUnused(line int, texts []string, isUnused func(column int) bool) error {
	for column, text := range texts {
		if hasDigits(text) && isUnused(column) {
			t.unused = append(t.unused, cell{text: tables.Tidy(text), line: line})
			t.file.kept++
		}
	}
	if t.file.kept > limits.CellsKept {
		return gamefile.TooManyCells
	}
	return nil
}

func (t *tableSheet) startGame(line int, settings, date string) (*tableGame, error) {
	damaged := refusal.Error{Code: gamefile.BadSettings, Line: line}
	if !ownHeading.MatchString(settings) {
		return nil, damaged
	}
	given := settingsIn(settings)
	id, err := url.PathUnescape(given["id"])
	names := strings.SplitN(given["names"], "/", widest+1)
	if err != nil || !gamefile.IsID(id) || len(names) > widest {
		return nil, damaged
	}
	delete(given, "id")
	delete(given, "names")
	g := &tableGame{id: id, line: line, settings: ownSettingsOf(given)}
	if g.settings.players != len(names) {
		return nil, damaged
	}
	for _, word := range names {
		name, err := url.PathUnescape(word)
		if err != nil {
			return nil, damaged
		}
		column, found := t.players[tables.Fold(name)]
		if !found {
			return nil, refusal.Error{Code: gamefile.NoColumnFor, Line: line, Text: name}
		}
		g.names, g.columns = append(g.names, textAt(t.heading, column)), append(g.columns, column)
	}
	// The date may have been corrected in its column. But a spreadsheet program may also have made it "03/04/26".
	if day, _ := findDate(date); len(yearsIn(date)) > 0 {
		g.settings.date = cmp.Or(day, g.settings.date)
	}
	return g, nil
}

func (t *tableSheet) rowOf(g *tableGame, line int, texts []string, lineup string) tableRow {
	row := tableRow{line: line, lineup: lineup}
	for column, index := range t.columns {
		row.about[column] = textAt(texts, index)
	}
	for _, column := range g.columns {
		row.points = append(row.points, textAt(texts, column))
	}
	return row
}

// readTableSheets reads the games in a table's spreadsheet. Any other worksheet is taken to be worked out from it, as a
// pivot table is, and its numbers are only pointed out.
func readTableSheets(tabs []tab, options Options) (File, error) {
	reader := newSheetReader(Options{Now: options.Now, Numbers: RoundPoints})
	file := File{IsTableSheet: true}
	for i, tab := range tabs {
		unused := slices.DeleteFunc(slices.Concat(tab.cells...), func(c cell) bool { return !c.hasDigits() })
		if tab.table != nil {
			unused = append(unused, tab.table.unused...)
			for _, g := range tab.table.games {
				read, err := g.read(reader)
				if err != nil {
					return File{}, inGame(len(file.Games)+1, err)
				}
				file.Games, file.Undated = append(file.Games, read), append(file.Undated, g.settings.date == "")
			}
		}
		sheet := Leftover{Hidden: tab.hidden}
		if len(tabs) > 1 {
			sheet.Worksheet = i + 1
		}
		file.Leftovers = append(file.Leftovers, leftoversOf(sheet, unused)...)
	}
	if file.Games == nil {
		return File{}, gamefile.NoScores
	}
	return file, nil
}

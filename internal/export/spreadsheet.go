// Package export lays out games as spreadsheets, and writes those as CSV. Package xlsx writes them as workbooks.
//
// One game's spreadsheet is laid out like the paper sheet, and a whole table's for pivot tables. Both read back through
// package importer with the same names and totals.
package export

import (
	"encoding/csv"
	"fmt"
	"io"
	"iter"
	"regexp"
	"slices"
	"strings"
	"time"

	"amerikaner/internal/game"
	"amerikaner/scoring"
)

// Words is what a spreadsheet says in the player's language. The reader knows these labels in both.
type Words struct {
	Round, Sum, Note string
	// Columns heads the export of a table: the game's ID, date, round, kind, bidder, partner, bid, tricks taken, made, note.
	Columns []string
	Kind    func(scoring.Kind) string
	Yes, No string
	// Lineup tells a line-up in words. It may be nil.
	Lineup func(line scoring.Line, names []string) string
}

// Spreadsheet is cells to be written as CSV or xlsx.
type Spreadsheet struct {
	// Rows gives strings, ints, dates and nils. A row is worked out when it is asked for, and the next one overwrites it.
	Rows iter.Seq2[int, []any]
	// Heading is the index of the row of headings, and Width the number of columns.
	Heading, Width int
}

// GameSpreadsheet is laid out like the paper sheet, with running totals. Rows after the end are left out,
// and a cell is blank for someone who sat out or was away.
func GameSpreadsheet(g game.Game, w Words) Spreadsheet {
	sheet, columns := g.Sheet(), sheetColumns(g.Participants())
	headings := row(w.Round, g.ParticipantNames(), w.Note)
	if sheet.HasLineups() {
		headings = append(headings, LineupHeading)
	}
	rows := [][]any{{"Amerikaner", g.Day(), g.Note}, {settingsLine(g.Setup, columns)}, headings}
	for _, line := range sheet.Counted() {
		totals := make([]any, len(columns))
		switch line.Round.Kind {
		case scoring.Redeal:
			continue
		case scoring.Lineup:
			rows = append(rows, append(row(w.label(line), totals, w.noteFor(line, g.Names())), columns.lineupCell(line)))
			continue
		}
		for column, seat := range columns {
			if line.Scores[seat].Applies() {
				totals[column] = line.Totals[seat]
			}
		}
		rows = append(rows, row(w.label(line), totals, line.Round.Note))
	}
	sums := make([]int, len(columns))
	for column, seat := range columns {
		sums[column] = sheet.Totals[seat]
	}
	return Spreadsheet{Rows: slices.All(append(rows, row(w.Sum, sums, ""))), Heading: 2, Width: len(headings)}
}

// settingsLine writes a game's rules and date on one line, by which the importer knows our own sheets and reads them
// back exactly.
func settingsLine(setup game.Setup, columns sheetColumns) string {
	settings := fmt.Sprintf("amerikaner players=%d date=%s", len(columns), setup.Date)
	usual := scoring.Defaults(scoring.BestNumber).Values()
	for _, s := range setup.Rules.Settings() {
		if s.IsDeal() || s.Value != usual[s.Name] {
			settings += " " + s.Name + "=" + s.Value
		}
	}
	if setup.Stop != "" {
		settings += " stopped=" + string(setup.Stop)
	}
	if seated := setup.Start().Seated; !slices.Equal(seated, columns) {
		settings += " seated=" + columns.list(seated)
	}
	return settings
}

func (w Words) label(line scoring.Line) any {
	if line.Round.Kind.IsRound() {
		return line.Number
	}
	return w.Kind(line.Round.Kind)
}

func (w Words) noteFor(line scoring.Line, names []string) string {
	if line.Round.Kind == scoring.Lineup && w.Lineup != nil {
		return w.Lineup(line, names)
	}
	return line.Round.Note
}

func row[T any](first any, middle []T, last any) []any {
	cells := []any{first}
	for _, value := range middle {
		cells = append(cells, value)
	}
	return append(cells, last)
}

// TableSpreadsheet has a line for each counted row of each game, and a column of points for each player. The
// last column is for the importer, and has a game's settings on its first line. A game with no rows has only that line.
func TableSpreadsheet(games []game.Game, w Words) Spreadsheet {
	var headings []any
	for _, heading := range w.Columns {
		headings = append(headings, heading)
	}
	columnOf := map[string]int{}
	for _, g := range games {
		for _, name := range g.ParticipantNames() {
			if _, met := columnOf[name]; !met {
				columnOf[name] = len(headings)
				headings = append(headings, name)
			}
		}
	}
	headings = append(headings, LineupHeading)
	rows := func(yield func(int, []any) bool) {
		index, cells := 0, make([]any, len(headings))
		if !yield(index, headings) {
			return
		}
		for _, g := range games {
			for line := range w.linesOf(g, columnOf, cells) {
				index++
				if !yield(index, line) {
					return
				}
			}
		}
	}
	return Spreadsheet{Rows: rows, Width: len(headings)}
}

// linesOf fills the cells with each of a game's lines in turn.
func (w Words) linesOf(g game.Game, columnOf map[string]int, cells []any) iter.Seq[[]any] {
	return func(yield func([]any) bool) {
		clear(cells)
		names, seats, last := g.Names(), sheetColumns(g.Participants()), len(cells)-1
		settings, lines := tableSettings(g, seats), g.Sheet().Counted()
		cells[0], cells[1], cells[last] = g.FileID, g.Day(), settings
		if len(lines) == 0 {
			yield(cells)
		}
		for i, line := range lines {
			copy(cells[2:], describe(line, names, w))
			for _, seat := range seats {
				cells[columnOf[names[seat]]] = pointsIn(line, seat)
			}
			switch isLineup := line.Round.Kind == scoring.Lineup; {
			case isLineup && i == 0:
				cells[last] = settings + ThenLineup + seats.lineupCell(line)
			case isLineup:
				cells[last] = seats.lineupCell(line)
			case i > 0:
				cells[last] = nil
			}
			if !yield(cells) {
				return
			}
		}
	}
}

// pointsIn returns a player's points in a row, or nil if they sat out or were away.
func pointsIn(line scoring.Line, seat int) any {
	score := line.Scores[seat]
	if score.Applies() || line.Round.Kind == scoring.Redeal && line.Seating().Has(seat) {
		return score.Points
	}
	return nil
}

func describe(line scoring.Line, names []string, w Words) []any {
	var number, bidder, partner, bid, taken, made any
	if line.Number > 0 {
		number = line.Number
	}
	if line.Round.Kind.HasBidder() {
		bidder = names[line.Round.Bidder]
		bid = line.Needed
		taken = line.Taken
		made = w.No
	}
	if line.Made {
		made = w.Yes
	}
	if line.Round.Partner != scoring.NoSeat {
		partner = names[line.Round.Partner]
	}
	return []any{number, w.Kind(line.Round.Kind), bidder, partner, bid, taken, made, w.noteFor(line, names)}
}

// WriteCSV writes what a Norwegian Excel opens with a double click: a byte-order mark, and semicolons.
func (s Spreadsheet) WriteCSV(w io.Writer) error {
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	out := csv.NewWriter(w)
	out.Comma, out.UseCRLF = ';', true
	record := make([]string, s.Width)
	for _, cells := range s.Rows {
		clear(record)
		for i, value := range cells {
			switch value := value.(type) {
			case string:
				record[i] = formula.ReplaceAllString(value, "$1'$2")
			case time.Time:
				record[i] = value.Format(time.DateOnly)
			case int:
				record[i] = fmt.Sprint(value)
			}
		}
		if err := out.Write(record); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}

var (
	// formula matches text that a spreadsheet program would run, such as "=1+1", with any apostrophes in front of it.
	// It matches after a comma too, since some programs split cells there.
	formula        = regexp.MustCompile(`(^|,)('*[=+\-@])`)
	guardedFormula = regexp.MustCompile(`(^|,)'('*[=+\-@])`)
)

// Unguarded takes away the apostrophes that WriteCSV adds.
func Unguarded(fields []string) []string {
	for i, field := range fields {
		if strings.Contains(field, "'") {
			fields[i] = guardedFormula.ReplaceAllString(field, "$1$2")
		}
	}
	return fields
}

package archive

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/xuri/excelize/v2"

	"amerikaner/db"
	"amerikaner/scoring"
)

// Words is what a spreadsheet says in the player's language. The reader knows these labels in both.
type Words struct {
	Round, Sum, Note string
	// Columns heads the export of a table: the game's ID, date, round, kind, bidder, partner, bid, tricks taken, made, note.
	Columns []string
	Kind    func(scoring.Kind) string
	Yes, No string
}

// Spreadsheet is rows of strings, ints, dates and nils, with one row of headings.
type Spreadsheet struct {
	rows    [][]any
	heading int
}

// GameSpreadsheet is laid out like the paper sheet, with running totals. Rows after the end are left out.
func GameSpreadsheet(g db.Game, w Words) Spreadsheet {
	settings := fmt.Sprintf("amerikaner players=%d date=%s", len(g.Players), g.Date)
	for _, s := range g.Rules.Settings() {
		if s.IsDeal() || s.Value != scoring.Defaults(len(g.Players)).Values()[s.Name] {
			settings += " " + s.Name + "=" + s.Value
		}
	}
	if g.Stop != "" {
		settings += " stopped=" + string(g.Stop)
	}
	sheet := g.Sheet()
	rows := [][]any{{"Amerikaner", g.Day(), g.Note}, {settings}, row(w.Round, g.Names(), w.Note)}
	for _, line := range sheet.Counted() {
		var label any = line.Number
		if line.Round.Kind == scoring.Redeal {
			continue
		} else if line.Round.Kind == scoring.Adjustment {
			label = w.Kind(line.Round.Kind)
		}
		rows = append(rows, row(label, line.Totals, line.Round.Note))
	}
	return Spreadsheet{rows: append(rows, row(w.Sum, sheet.Totals, "")), heading: 2}
}

func row[T any](first any, middle []T, last any) []any {
	cells := []any{first}
	for _, value := range middle {
		cells = append(cells, value)
	}
	return append(cells, last)
}

// TableSpreadsheet has a line for each counted row of each game, and a column of points for each player.
func TableSpreadsheet(games []db.Game, w Words) Spreadsheet {
	var players []string
	for _, g := range games {
		for _, name := range g.Names() {
			if !slices.Contains(players, name) {
				players = append(players, name)
			}
		}
	}
	rows := [][]any{nil}
	for _, heading := range slices.Concat(w.Columns, players) {
		rows[0] = append(rows[0], heading)
	}
	for _, g := range games {
		names := g.Names()
		for _, line := range g.Sheet().Counted() {
			points := make([]any, len(players))
			for seat, score := range line.Scores {
				points[slices.Index(players, names[seat])] = score.Points
			}
			rows = append(rows, slices.Concat([]any{g.FileID, g.Day()}, describe(line, names, w), points))
		}
	}
	return Spreadsheet{rows: rows}
}

func describe(line scoring.Line, names []string, w Words) []any {
	var number, bidder, partner, bid, taken, made any
	if line.Number > 0 {
		number = line.Number
	}
	if line.Round.Kind.HasBidder() {
		bidder, bid, taken, made = names[line.Round.Bidder], line.Needed, line.Taken, w.No
	}
	if line.Made {
		made = w.Yes
	}
	if line.Round.Partner != scoring.NoSeat {
		partner = names[line.Round.Partner]
	}
	return []any{number, w.Kind(line.Round.Kind), bidder, partner, bid, taken, made, line.Round.Note}
}

// WriteCSV writes what a Norwegian Excel opens with a double click: a byte-order mark, and semicolons.
func (s Spreadsheet) WriteCSV(w io.Writer) error {
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	out := csv.NewWriter(w)
	out.Comma, out.UseCRLF = ';', true
	width := len(s.rows[s.heading])
	for _, cells := range s.rows {
		record := make([]string, width)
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
		_ = out.Write(record) // Error reports it below
	}
	out.Flush()
	return out.Error()
}

// WriteXLSX stores strings as text, so that none can be taken for a formula.
func (s Spreadsheet) WriteXLSX(w io.Writer) (err error) {
	const name, shortDate = "Amerikaner", 14 // Excel shows that format in the reader's own way
	book := excelize.NewFile()
	defer func() { err = errors.Join(err, book.Close()) }()
	bold, boldErr := book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}, Alignment: &excelize.Alignment{Horizontal: "right"}})
	date, dateErr := book.NewStyle(&excelize.Style{NumFmt: shortDate})
	if err := errors.Join(boldErr, dateErr, book.SetSheetName(book.GetSheetName(0), name)); err != nil {
		return err
	}
	stream, err := book.NewStreamWriter(name)
	if err != nil {
		return err
	}
	frozen := &excelize.Panes{Freeze: true, YSplit: s.heading + 1, TopLeftCell: fmt.Sprint("A", s.heading+2), ActivePane: "bottomLeft"}
	if err := errors.Join(stream.SetPanes(frozen), stream.SetColWidth(1, len(s.rows[s.heading]), 13)); err != nil {
		return err
	}
	for i, values := range s.rows {
		cells := slices.Clone(values)
		for column, value := range values {
			if _, isDate := value.(time.Time); isDate {
				cells[column] = excelize.Cell{StyleID: date, Value: value}
			} else if i == s.heading {
				cells[column] = excelize.Cell{StyleID: bold, Value: value}
			}
		}
		if err := stream.SetRow(fmt.Sprint("A", i+1), cells); err != nil {
			return err
		}
	}
	if err := stream.Flush(); err != nil {
		return err
	}
	return book.Write(w)
}

package archive

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"amerikaner/db"
	"amerikaner/internal/limits"
)

// cell is a spreadsheet's text, with the line that it stood on.
type cell struct {
	text string
	line int
}

// grid is a rectangle of cells with no blank row or column.
type grid [][]cell

func (g grid) transposed() grid {
	if len(g) == 0 {
		return nil
	}
	turned := make(grid, len(g[0]))
	for _, row := range g {
		for column, c := range row {
			turned[column] = append(turned[column], c)
		}
	}
	return turned
}

// gridBuilder keeps only what is filled, so that a million blank rows cost nothing.
type gridBuilder struct {
	rows    []map[int]cell
	columns map[int]bool
}

func (b *gridBuilder) add(line int, texts []string) error {
	row := map[int]cell{}
	for column, text := range texts {
		if text = db.Tidy(text); text == "" {
			continue
		}
		if b.columns == nil {
			b.columns = map[int]bool{}
		}
		row[column], b.columns[column] = cell{text, line}, true
		if (len(b.rows)+1)*len(b.columns) > limits.Cells {
			return db.Refusal{Cause: db.TooManyRows}
		}
	}
	if len(row) > 0 {
		b.rows = append(b.rows, row)
	}
	return nil
}

func (b *gridBuilder) grid() grid {
	g := make(grid, len(b.rows))
	columns := slices.Sorted(maps.Keys(b.columns))
	for i, row := range b.rows {
		for _, column := range columns {
			g[i] = append(g[i], row[column])
		}
	}
	return g
}

// formulaStart is text that a spreadsheet would run, or that has been guarded against that with apostrophes.
var formulaStart = regexp.MustCompile(`^'*[=+\-@]`)

// splitText cuts text into cells at whichever separator gives the most numbers.
func splitText(text []byte) (grid, error) {
	if len(text) > limits.SheetText {
		return nil, db.Refusal{Cause: db.TooManyRows}
	}
	text = bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	var best grid
	var failure error
	for _, separator := range ";\t,| " {
		g, err := splitAt(text, separator)
		failure = cmp.Or(failure, err)
		// Spaces are the last resort: they would also cut up names and notes.
		if n := g.numbers(); n > best.numbers() && (separator != ' ' || best.numbers() < 2) {
			best = g
		}
	}
	if best == nil {
		return nil, failure
	}
	return best, nil
}

func splitAt(text []byte, separator rune) (grid, error) {
	reader := csv.NewReader(bytes.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.ReuseRecord = separator, -1, true, true
	reader.TrimLeadingSpace = separator != '\t' // it would swallow the tabs of empty cells
	var b gridBuilder
	for {
		record, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return b.grid(), nil
		}
		if err != nil {
			return nil, Problem{Cause: BadValue, Text: err.Error()}
		}
		for i, field := range record {
			if formulaStart.MatchString(field) {
				record[i] = strings.TrimPrefix(field, "'")
			}
		}
		line, _ := reader.FieldPos(0)
		if err := b.add(line, record); err != nil {
			return nil, err
		}
	}
}

// splitWorkbook gives the cells of each visible worksheet.
func splitWorkbook(data []byte) (grids []grid, err error) {
	// Go's zip reader refuses a member that grows past the size it declares, so the sum can be trusted.
	packed, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, Problem{Cause: UnknownFormat}
	}
	var unpacked uint64
	for _, member := range packed.File {
		if unpacked += min(member.UncompressedSize64, limits.File+1); unpacked > limits.File {
			return nil, Problem{Cause: TooLarge}
		}
	}
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{RawCellValue: true, UnzipSizeLimit: limits.File})
	if err != nil || book.SheetCount == 0 {
		return nil, Problem{Cause: UnknownFormat}
	}
	defer func() { err = errors.Join(err, book.Close()) }()
	for _, name := range book.GetSheetList() {
		if visible, _ := book.GetSheetVisible(name); !visible {
			continue
		}
		g, err := splitWorksheet(book, name)
		if err != nil {
			return nil, err
		}
		grids = append(grids, g)
	}
	return grids, nil
}

func splitWorksheet(book *excelize.File, name string) (grid, error) {
	rows, err := book.Rows(name)
	if err != nil {
		return nil, Problem{Cause: UnknownFormat}
	}
	defer func() { _ = rows.Close() }()
	var b gridBuilder
	for line := 1; rows.Next(); line++ {
		texts, err := rows.Columns(excelize.Options{RawCellValue: true})
		if err != nil {
			return nil, Problem{Cause: UnknownFormat}
		}
		if err := b.add(line, texts); err != nil {
			return nil, err
		}
	}
	return b.grid(), nil
}

package archive

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"amerikaner/internal/game"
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
	// read counts the cells of the whole file so far.
	read *int
}

func (b *gridBuilder) add(line int, texts []string) error {
	*b.read += len(texts) + 1
	if *b.read > limits.CellsRead {
		return game.Refusal{Cause: game.TooManyRows}
	}
	if b.rows == nil && len(texts) > 0 && gameLabel.MatchString(texts[0]) {
		return Problem{Cause: WholeTable}
	}
	row := map[int]cell{}
	for column, text := range texts {
		if text == "" {
			continue
		}
		if len(text) > utf8.UTFMax*limits.Note {
			return game.Refusal{Cause: game.NoteTooLong}
		}
		text = game.Tidy(text)
		if text == "" {
			continue
		}
		if b.columns == nil {
			b.columns = map[int]bool{}
		}
		row[column], b.columns[column] = cell{text, line}, true
		if (len(b.rows)+1)*len(b.columns) > limits.Cells {
			return game.Refusal{Cause: game.TooManyRows}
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

var (
	// formula is text that a spreadsheet would run, also one that splits at commas, with any apostrophes in front of it.
	formula        = regexp.MustCompile(`(^|,)('*[=+\-@])`)
	guardedFormula = regexp.MustCompile(`(^|,)'('*[=+\-@])`)
	wideGap        = regexp.MustCompile(`(?m)^ +| {2,}`)
)

// splitText cuts text into cells at whichever separator gives the most numbers.
func splitText(text []byte) (grid, error) {
	text = bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	for line := range bytes.Lines(text) {
		if len(line) > limits.Form || len(text) > limits.SheetText {
			return nil, game.Refusal{Cause: game.TooManyRows}
		}
	}
	var best grid
	var failure error
	for _, separator := range ";\t,|" {
		g, err := splitAt(text, separator)
		failure = cmp.Or(failure, err)
		if g.numbers() > best.numbers() {
			best = g
		}
	}
	if best.numbers() >= 2 {
		return best, nil
	}
	if failure != nil {
		return nil, failure
	}
	return splitAtSpaces(text)
}

// splitAtSpaces is the last resort, since spaces also stand within names.
func splitAtSpaces(text []byte) (grid, error) {
	for _, spaced := range [][]byte{wideGap.ReplaceAll(text, []byte("|")), bytes.ReplaceAll(text, []byte(" "), []byte("|"))} {
		var lines [][]byte
		for line := range bytes.Lines(spaced) {
			lines = append(lines, bytes.Join(bytes.FieldsFunc(line, func(r rune) bool { return r == '|' }), []byte("|")))
		}
		g, err := splitAt(bytes.Join(lines, nil), '|')
		if err != nil {
			return nil, err
		}
		first := slices.IndexFunc(g, func(row []cell) bool { return countOf(row, cell.isNumber) >= 2 })
		filled := func(row []cell) int { return countOf(row, func(c cell) bool { return c.text != "" }) }
		if first == 0 || first > 0 && (filled(g[first-1]) == filled(g[first]) || g[first][0].isWords()) {
			return g, nil
		}
		if first > 0 && !bytes.Contains(spaced, []byte(" ")) {
			return nil, Problem{Cause: UnevenColumns, Line: g[first][0].line}
		}
	}
	return nil, nil
}

func splitAt(text []byte, separator rune) (grid, error) {
	reader := csv.NewReader(bytes.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.ReuseRecord = separator, -1, true, true
	reader.TrimLeadingSpace = separator != '\t' // it would swallow the tabs of empty cells
	b := gridBuilder{read: new(int)}
	for {
		record, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return b.grid(), nil
		}
		if err != nil {
			return nil, Problem{Cause: BadValue, Text: err.Error()}
		}
		for i, field := range record {
			if strings.Contains(field, "'") {
				record[i] = guardedFormula.ReplaceAllString(field, "$1$2")
			}
		}
		if name, number, found := strings.Cut(record[0], ":"); found && (cell{text: game.Tidy(number)}).isNumber() && (cell{text: name}).isWords() {
			record = slices.Concat([]string{name, number}, record[1:]) // typed as "Kari: 9, 3, 8"
		}
		line, _ := reader.FieldPos(0)
		if err := b.add(line, record); err != nil {
			return nil, err
		}
	}
}

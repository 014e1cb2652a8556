package importer

import (
	"cmp"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"amerikaner/internal/game"
	"amerikaner/internal/gamefile"
	"amerikaner/internal/limits"
	"amerikaner/internal/tables"
)

var (
	// wholeNumber matches a score. It allows any dash for minus, and decimals that are zeros, as in "9,00". It does not
	// match "1.000", which could be a thousand.
	wholeNumber = regexp.MustCompile(`^([-+−–—‐‑÷]?) ?(\d{1,9})(?:[.,](?:0{0,2}|0{4,}))?$`)
	// nothing is what people write for no points, or draw as a line.
	nothing = regexp.MustCompile(`^[-−–—_=:.]*$`)
	digits  = regexp.MustCompile(`\d+`)
	// storedNumber is how a spreadsheet may store a whole number: 9.000000000000002, 5.4E+01, or 1.8E-15 for 0.
	storedNumber = regexp.MustCompile(`^-?\d{1,9}([.,]\d{10,}|([.,]\d+)?[eE](-\d\d|\+0\d))$`)
)

// cell is a spreadsheet's text, and what that could be.
type cell struct {
	text string
	// name is the text as a player's name.
	name string
	// line is the cell's line in the file, from 1. Row and column count from 1 too, but are swapped when the sheet is
	// turned.
	line, row, column int

	isNumber, isWords, isLabel bool
	number                     int
	// day is a date that the text names, and isDate says that it holds nothing else.
	day    string
	isDate bool
	// isFileDate is set for the date of the file itself, as in "Printed 3.1.2024".
	isFileDate bool
}

// withoutNoise rounds away floating-point error, so that "9.000000000000002" becomes "9". Any other text is unchanged.
func withoutNoise(text string) string {
	const noise = 1e-9
	if !storedNumber.MatchString(text) {
		return text
	}
	number, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if err != nil || math.Abs(number-math.Round(number)) > noise {
		return text
	}
	return strconv.Itoa(int(math.Round(number)))
}

func newCell(text string) cell {
	c := cell{text: text, name: text}
	if match := wholeNumber.FindStringSubmatch(text); match != nil {
		c.isNumber = true
		c.number, _ = strconv.Atoi(match[2]) // nine digits at most
		if match[1] != "" && match[1] != "+" {
			c.number = -c.number
		}
		return c
	}
	c.isWords = !nothing.MatchString(text)
	c.name = cmp.Or(aroundAName.ReplaceAllString(text, ""), text)
	c.isLabel = anyLabel.MatchString(text) || c.name != text && anyLabel.MatchString(c.name)
	if c.hasDigits() {
		c.day, c.isDate = findDate(text)
	}
	return c
}

func hasDigits(text string) bool { return strings.ContainsAny(text, "0123456789") }

func (c cell) hasDigits() bool { return hasDigits(c.text) }

func (c cell) isYear() bool { return c.isNumber && c.number >= 1900 && c.number < 2200 }

// couldBeName is true of words that are neither a date nor a label that we know.
func (c cell) couldBeName() bool { return c.isWords && !c.isLabel && c.day == "" }

// count is the number in "3", "3." or "Runde 3:".
func (c cell) count() (int, bool) {
	if !c.isWords {
		return c.number, c.isNumber
	}
	found := digits.FindAllString(c.text, 2)
	if len(found) != 1 {
		return 0, false
	}
	n, err := strconv.Atoi(found[0])
	return n, err == nil
}

func isNumber(c cell) bool { return c.isNumber }

func isFilled(c cell) bool { return c.text != "" }

func countOf[T any](items []T, is func(T) bool) int {
	count := 0
	for _, item := range items {
		if is(item) {
			count++
		}
	}
	return count
}

// grid is a rectangle of cells.
type grid [][]cell

func (g grid) turned() grid {
	if len(g) == 0 {
		return nil
	}
	turned := make(grid, len(g[0]))
	for _, row := range g {
		for column, c := range row {
			c.row, c.column = c.column, c.row
			turned[column] = append(turned[column], c)
		}
	}
	return turned
}

func (g grid) column(column int) []cell {
	cells := make([]cell, len(g))
	for i, row := range g {
		cells[i] = row[column]
	}
	return cells
}

// cellCount is how much of a file has been read: all its cells, and those in its grids.
type cellCount struct{ read, kept int }

// gridBuilder builds a grid row by row. It keeps only the filled cells, so that a million blank rows cost nothing.
type gridBuilder struct {
	rows    []map[int]cell
	lines   []int
	columns map[int]bool
	file    *cellCount
	// table takes the rows below the heading of a whole table's spreadsheet.
	table *tableSheet
}

func newGridBuilder(file *cellCount) *gridBuilder {
	return &gridBuilder{columns: map[int]bool{}, file: file}
}

func (b *gridBuilder) add(line int, texts []string) error {
	b.file.read += len(texts) + 1
	if b.file.read > limits.CellsRead {
		return gamefile.TooManyCells
	}
	if b.table != nil {
		return b.table.add(line, texts)
	}
	if len(b.rows) < headingSearch {
		b.table = tableSheetUnder(texts, b.file)
	}
	if b.table != nil {
		return nil
	}
	row := map[int]cell{}
	for column, text := range texts {
		if text == "" {
			continue
		}
		if len(text) > utf8.UTFMax*limits.Note {
			return game.NoteTooLong
		}
		text = tables.Tidy(text)
		if text == "" {
			continue
		}
		row[column], b.columns[column] = newCell(withoutNoise(text)), true
		if size := (len(b.rows) + 1) * len(b.columns); size > limits.Cells || b.file.kept+size > limits.CellsKept {
			return gamefile.TooManyCells
		}
	}
	if len(row) > 0 {
		b.rows, b.lines = append(b.rows, row), append(b.lines, line)
	}
	return nil
}

// grid returns the grid, with no blank row or column.
func (b *gridBuilder) grid() grid {
	g := make(grid, len(b.rows))
	columns := slices.Sorted(maps.Keys(b.columns))
	for i, row := range b.rows {
		for _, column := range columns {
			c := row[column]
			c.line, c.row, c.column = b.lines[i], b.lines[i], column+1
			g[i] = append(g[i], c)
		}
	}
	b.file.kept += len(g) * len(columns)
	g.settleSlashedDates()
	g.markFileDates()
	return g
}

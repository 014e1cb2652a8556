package importer

import (
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"amerikaner/internal/export"
	"amerikaner/internal/gamefile"
	"amerikaner/internal/limits"
	"amerikaner/internal/refusal"
)

// lineBreaks leaves only "\n". A word processor's soft break counts as one.
var lineBreaks = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n")

// quotedCell matches a cell that a spreadsheet has quoted when copying, since it holds a line break or a tab. It may
// not hold both, so that a stray quotation mark in a note cannot swallow the rows below.
var quotedCell = regexp.MustCompile(`^"((?:[^"\t]|"")*|(?:[^"\n]|"")*)"(?:[\t\n]|$)`)

// record is a row of text in fields. Its line is numbered as in a spreadsheet, where a cell of two lines is in one row.
type record struct {
	line   int
	fields []string
}

// splitText cuts text into cells. With UnevenColumns, they are returned too.
func splitText(text string) (*tab, error) {
	text = lineBreaks.Replace(text)
	for line := range strings.Lines(text) {
		if len(line) > limits.Form || len(text) > limits.SheetText {
			return nil, gamefile.TextTooLong
		}
	}
	records, uneven := recordsIn(text)
	if uneven != nil && !errors.Is(uneven, gamefile.UnevenColumns) {
		return nil, uneven
	}
	b := newGridBuilder(&cellCount{})
	for _, r := range records {
		if err := b.add(r.line, r.fields); err != nil {
			return nil, err
		}
	}
	return &tab{cells: b.grid(), table: b.table}, uneven
}

func recordsIn(text string) ([]record, error) {
	if match := separatorOfTable.FindStringSubmatch(text[:min(len(text), 2*limits.Form)]); match != nil {
		return splitAt(text, match[1])
	}
	if records := underTheirNames(text); records != nil {
		return records, nil
	}
	separator := likeliestSeparator(text)
	records, err := splitAt(text, separator)
	if err == nil && (separator == "\n" || leadsHoldScores(records)) {
		return lineUp(records)
	}
	return records, err
}

// likeliestSeparator is the one that sets the most numbers apart. It is "\n" for lines with only spaces in them.
func likeliestSeparator(text string) string {
	// Spaces also stand within names and notes, so they must do twice as well as any other.
	best, most := "\n", max(numbersBetween(text, " \u00a0\u202f")/2-1, 1)
	for _, separator := range []string{";", "\t", ",", "|"} {
		if numbers := numbersBetween(text, separator); numbers > most {
			best, most = separator, numbers
		}
	}
	return best
}

func numbersBetween(text, separators string) int {
	count := 0
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || strings.ContainsRune(separators, r) }) {
		if wholeNumber.MatchString(strings.Trim(field, "\" \u00a0")) {
			count++
		}
	}
	return count
}

// splitAt splits text into rows of fields, and leaves out blank lines. With "\n" as the separator, each line is one
// field and quotation marks mean nothing.
func splitAt(text, separator string) ([]record, error) {
	if separator != "\t" && separator != "\n" {
		return splitCSV(text, separator)
	}
	var records []record
	for line := 1; text != ""; line++ {
		var fields []string
		if separator == "\t" {
			fields, text = cutTabbedRow(text)
		} else {
			fields = make([]string, 1)
			fields[0], text, _ = strings.Cut(text, "\n")
		}
		if strings.TrimSpace(strings.Join(fields, "")) != "" {
			records = append(records, record{line, export.Unguarded(fields)})
		}
		if len(records) > limits.Cells {
			return nil, gamefile.TooManyCells
		}
	}
	return records, nil
}

// cutTabbedRow takes the first row off a text. encoding/csv would refuse or misread `"Lett" sa Ola`, which a
// spreadsheet copies just so.
func cutTabbedRow(text string) (fields []string, rest string) {
	for {
		end := strings.IndexAny(text, "\t\n")
		if end < 0 {
			end = len(text)
		}
		field := text[:end]
		if match := quotedCell.FindStringSubmatch(text); match != nil {
			field, end = strings.ReplaceAll(match[1], `""`, `"`), len(`""`)+len(match[1])
		}
		fields = append(fields, field)
		if end == len(text) {
			return fields, ""
		}
		if text[end] == '\n' {
			return fields, text[end+1:]
		}
		text = text[end+1:]
	}
}

func splitCSV(text, separator string) ([]record, error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = rune(separator[0]), -1, true
	// A quotation mark within a note is harmless. One that opens a field must be closed, or it swallows the lines below.
	reader.LazyQuotes = !regexp.MustCompile(`(?m)(^|\` + separator + `)[\s\pZ]*"`).MatchString(text)
	var records []record
	breaksInCells := 0
	for len(records) <= limits.Cells {
		fields, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return records, nil
		}
		if broken, ok := errors.AsType[*csv.ParseError](err); ok {
			return nil, refusal.Error{Code: gamefile.BadQuote, Line: broken.StartLine - breaksInCells}
		}
		line, _ := reader.FieldPos(0)
		if slices.ContainsFunc(fields, func(field string) bool { return swallowsARow(field, separator) }) {
			return nil, refusal.Error{Code: gamefile.BadQuote, Line: line - breaksInCells}
		}
		content := strings.Join(fields, "")
		if strings.TrimSpace(content) != "" {
			records = append(records, record{line - breaksInCells, export.Unguarded(fields)})
		}
		breaksInCells += strings.Count(content, "\n")
	}
	return nil, gamefile.TooManyCells
}

// swallowsARow is true of what stands between two ditto marks on different lines, which CSV takes for one quoted cell.
func swallowsARow(field, separator string) bool {
	const numbersInARow = 3
	return strings.Contains(field, "\n") && numbersBetween(field, separator) >= numbersInARow
}

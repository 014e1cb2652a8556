package intake

import (
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"strings"

	"amerikaner/internal/archive"
	"amerikaner/internal/game"
	"amerikaner/internal/limits"
)

// lineBreaks leaves only "\n". A word processor's soft break counts as one.
var lineBreaks = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n")

// record is a line of text in fields.
type record struct {
	line   int
	fields []string
}

// splitText cuts text into cells. With UnevenColumns, the grid is returned too.
func splitText(text string) (grid, error) {
	text = lineBreaks.Replace(text)
	for line := range strings.Lines(text) {
		if len(line) > limits.Form || len(text) > limits.SheetText {
			return nil, game.Refusal{Cause: game.TooManyRows}
		}
	}
	records, uneven := recordsIn(text)
	if uneven != nil && !errors.Is(uneven, archive.UnevenColumns) {
		return nil, uneven
	}
	b := newGridBuilder(&cellCount{})
	for _, r := range records {
		if err := b.add(r.line, r.fields); err != nil {
			return nil, err
		}
	}
	return b.grid(), uneven
}

func recordsIn(text string) ([]record, error) {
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

// splitAt leaves out blank lines. Text that is typed or has tabs knows no quoting.
func splitAt(text, separator string) ([]record, error) {
	if separator != "\t" && separator != "\n" {
		return splitCSV(text, separator)
	}
	var records []record
	line := 0
	for content := range strings.SplitSeq(text, "\n") {
		line++
		if strings.TrimSpace(content) != "" {
			records = append(records, record{line, archive.Unguarded(strings.Split(content, separator))})
		}
		if len(records) > limits.Cells {
			return nil, game.Refusal{Cause: game.TooManyRows}
		}
	}
	return records, nil
}

func splitCSV(text, separator string) ([]record, error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = rune(separator[0]), -1, true
	// A quotation mark within a note is harmless. One that opens a field must be closed, or it swallows the lines below.
	reader.LazyQuotes = !regexp.MustCompile(`(?m)(^|\` + separator + `)[\s\pZ]*"`).MatchString(text)
	var records []record
	for len(records) <= limits.Cells {
		fields, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return records, nil
		}
		if broken, ok := errors.AsType[*csv.ParseError](err); ok {
			return nil, archive.Problem{Cause: archive.BadQuote, Line: broken.StartLine}
		}
		if strings.TrimSpace(strings.Join(fields, "")) != "" {
			line, _ := reader.FieldPos(0)
			records = append(records, record{line, archive.Unguarded(fields)})
		}
	}
	return nil, game.Refusal{Cause: game.TooManyRows}
}

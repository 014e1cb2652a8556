package importer

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"amerikaner/internal/gamefile"
	"amerikaner/internal/limits"
	"amerikaner/internal/refusal"
	"amerikaner/internal/tables"
)

// This file lays out lines as people type them in a notes app: "Anne 9, 2, 8" or "Runde 1: 9 9 3 1".

var (
	wideGap = regexp.MustCompile(`[\s\pZ]{2,}|[,;|]`)
	// leadAndScore is a first field in which no separator follows the name or the label.
	leadAndScore = regexp.MustCompile(`^(.*?)(: ?| )([-+−–]?\d{1,3}|[xX])$`)
	colonAndMore = regexp.MustCompile(`^([^:]*:)(.+)$`)
	// lastName and lastScore find the "and" of "Kari and Ola" and of "2 and 8".
	lastName  = regexp.MustCompile(` (og|and|&) ([^\s,]+)$`)
	lastScore = regexp.MustCompile(`(\d) (?:og|and) ([-+−–]?\d)`)
	// fullStop ends a list of scores.
	fullStop = regexp.MustCompile(`(\d,? [-+−–]?\d+)\.$`)
	// sumAtTheEnd is "(19)", "(sum 19)" or "Sum: 19" after a player's scores.
	sumAtTheEnd = regexp.MustCompile(`(?i)^\(?(?:` + sumWords + `)?[ :=]*([-+−–]?\d+)\)?$`)
)

// typedLine is the longest run of scores in a line, and what stands before and after it.
type typedLine struct {
	record
	lead, note string
	scores     []string
}

// leadsHoldScores reports whether the first field of each line ends with a score. It does in "Anne 9, 2" over "Ola 1,
// 8", and in "1: 9, 2". It does not in "Runde 1, 9, 2" over "Runde 2, 1, 8".
func leadsHoldScores(records []record) bool {
	leads, lines := map[string]bool{}, 0
	for _, r := range records {
		if !slices.ContainsFunc(r.fields[1:], func(field string) bool { return wholeNumber.MatchString(tables.Tidy(field)) }) {
			continue
		}
		lines++
		match := leadAndScore.FindStringSubmatch(tables.Tidy(r.fields[0]))
		if match != nil && isScore(tables.Tidy(r.fields[1])) && newCell(match[0]).isWords && (match[2] != " " || !newCell(match[0]).isLabel) {
			leads[match[1]] = true
		}
	}
	return 2*len(leads) > lines
}

// isScore reports whether a typed word is a score, a dash for none, or an x for sitting out. A year is not, and nor is
// "3.".
func isScore(word string) bool {
	c := newCell(word)
	return c.isNumber && !c.isYear() && !strings.HasSuffix(word, ".") || !c.isNumber && !c.isWords || len(word) == 1 && satOutMark.MatchString(word)
}

// withoutListMarks takes the "and" and the full stop out of "9 2 and 8."
func withoutListMarks(line string) string {
	return fullStop.ReplaceAllString(lastScore.ReplaceAllString(line, "$1 $2"), "$1")
}

func typedLineOf(r record) typedLine {
	first := tables.Tidy(r.fields[0])
	words := strings.Fields(colonAndMore.ReplaceAllString(first, "$1 $2"))
	for _, field := range r.fields[1:] {
		words = append(words, cmp.Or(tables.Tidy(field), "-"))
	}
	words = strings.Fields(withoutListMarks(strings.Join(words, " ")))
	start, end, from := 0, 0, 0
	for i, word := range words {
		if !isScore(word) {
			from = i + 1
		} else if i+1-from > end-start {
			start, end = from, i+1
		}
	}
	if !slices.ContainsFunc(words[start:end], wholeNumber.MatchString) { // a line drawn across the sheet
		end = start
	}
	return typedLine{record: r, lead: strings.Join(words[:start], " "), scores: words[start:end], note: strings.Join(words[end:], " ")}
}

// lineUp puts the scores of typed lines in columns, under their names if they have any. Any other line is one cell.
// With UnevenColumns, the records are returned too.
func lineUp(records []record) ([]record, error) {
	lines, width := make([]typedLine, len(records)), 0
	for i, r := range records {
		lines[i] = typedLineOf(r)
		width = max(width, len(lines[i].scores))
	}
	if width*len(lines) > limits.CellsKept {
		return nil, gamefile.TooManyCells
	}
	var names []string
	var uneven error
	byPlayer := hasLineForEachPlayer(lines, width)
	for i, l := range lines {
		var err error
		switch heading := headingAt(lines, i); {
		case byPlayer && l.hasScores(width):
			records[i].fields = slices.Concat([]string{l.lead}, l.scores, make([]string, width-len(l.scores)), []string{sumAtTheEnd.ReplaceAllString(l.note, "$1")})
		case !byPlayer && heading != nil:
			names = heading
			records[i].fields = slices.Concat(make([]string, 1+width-len(names)), names)
		case l.hasScores(width):
			records[i].fields, err = l.under(names, width)
		default:
			records[i].fields = l.whole()
		}
		uneven = cmp.Or(uneven, err)
	}
	return records, uneven
}

// hasScores reports whether a line has scores. A single number counts only if no line has more, as in "Anne 54".
func (l typedLine) hasScores(width int) bool {
	return len(l.scores) > 1 || width == 1 && len(l.scores) == 1 && l.note == "" && !newCell(l.lead).hasDigits()
}

func (l typedLine) whole() []string { return []string{strings.Join(l.fields, ", ")} }

// under puts the last score under the last name, so that a round's number can stand in front.
func (l typedLine) under(names []string, width int) ([]string, error) {
	if names != nil && len(l.scores) >= len(names) {
		return slices.Concat([]string{l.lead}, make([]string, width-len(l.scores)), l.scores, []string{l.note}), nil
	}
	if _, numbered := newCell(l.lead).count(); l.lead != "" && !numbered {
		return l.whole(), nil
	}
	return l.whole(), refusal.Error{Code: gamefile.UnevenColumns, Line: l.line}
}

// hasLineForEachPlayer reports whether most lines of scores start with a name.
func hasLineForEachPlayer(lines []typedLine, width int) bool {
	scored := countOf(lines, func(l typedLine) bool { return l.hasScores(width) })
	named := countOf(lines, func(l typedLine) bool {
		lead := newCell(l.lead)
		return l.hasScores(width) && lead.couldBeName() && !hasDigits(lead.name)
	})
	return named > 1 && 2*named >= scored
}

// headingAt gives the names in a line, if there is about one for each score in the line below.
func headingAt(lines []typedLine, i int) []string {
	below := lines[i+1 : min(i+3, len(lines))]
	if len(below) > 0 && nothing.MatchString(strings.ReplaceAll(below[0].fields[0], " ", "")) {
		below = below[1:]
	}
	if len(below) == 0 || len(lines[i].scores) > 1 {
		return nil
	}
	scores, text := len(below[0].scores), strings.TrimSpace(strings.Join(lines[i].fields, ","))
	if lead, rest, found := strings.Cut(text, ": "); found && !strings.Contains(rest, ":") && !wideGap.MatchString(lead) { // "Players: "
		text = rest
	}
	listed := lastName.ReplaceAllString(text, ",$2")
	for _, names := range [][]string{wideGap.Split(listed, -1), wideGap.Split(text, -1), strings.Fields(lastName.ReplaceAllString(text, " $2"))} {
		names = slices.DeleteFunc(names, func(name string) bool { return strings.TrimSpace(name) == "" })
		if len(names) == scores+1 && newCell(tables.Tidy(names[0])).isLabel {
			names = names[1:]
		}
		allWords := !slices.ContainsFunc(names, wholeNumber.MatchString)
		if allWords && len(names) > 1 && len(names) <= scores && len(names) >= scores-2 {
			return names
		}
	}
	return nil
}

package importer

import (
	"regexp"
	"slices"
	"strings"

	"amerikaner/internal/tables"
	"amerikaner/scoring"
)

// This file lays out lines that have a name in front of each score: "3. Anne 9, Ola -8" or "24.03.2024 Anne 54 Ola 31".

var (
	namedScore = regexp.MustCompile(`(\pL[\pL .'-]*?)(?:: ?| )([-+−–]?\d{1,3})!*( ?\([^()]*\))?(?:[,;.]? +|[,;]|\.?$)`)
	// twoScores matches two numbers with no name between them, which rules this layout out.
	twoScores = regexp.MustCompile(`(^|[\s\pZ,;|])[-+−–]?\d{1,3}[\s\pZ,;|]+[-+−–]?\d{1,3}($|[\s\pZ,;|])`)
)

// namedLine is a line with a score after each name, and the words before and after those.
type namedLine struct {
	lead, note    string
	names, scores []string
}

func namedLineOf(text string) namedLine {
	var l namedLine
	end := 0
	for _, match := range namedScore.FindAllStringSubmatchIndex(text, widest) {
		written := newCell(text[match[2]:match[3]])
		name := written.name
		if l.names == nil && written.isLabel {
			continue
		}
		if l.names == nil {
			l.lead = text[:match[0]+max(strings.Index(written.text, name), 0)]
		} else if match[0] != end {
			break
		}
		l.names, l.scores, end = append(l.names, name), append(l.scores, text[match[4]:match[5]]), match[1]
		if match[6] >= 0 { // words in brackets
			l.note += text[match[6]:match[7]]
		}
	}
	l.note += " " + text[end:]
	return l
}

// underTheirNames gives each name a column. It returns nil for text of any other kind.
func underTheirNames(text string) []record {
	if twoScores.MatchString(text) {
		return nil
	}
	records, _ := splitAt(text, "\n") // too many lines give none
	heading, columns, first := []string{""}, map[string]int{}, -1
	notes := map[int]string{}
	for i, r := range records {
		l := namedLineOf(tables.Tidy(r.fields[0]))
		if len(l.names) < scoring.MinPlayers || len(heading) > widest || tables.CheckNames(l.names...) != nil {
			continue
		}
		if first < 0 {
			first = i
		}
		fields := make([]string, len(heading)+len(l.names))
		fields[0], notes[i] = strings.TrimSpace(l.lead), l.note
		for n, name := range l.names {
			if columns[tables.Fold(name)] == 0 {
				columns[tables.Fold(name)], heading = len(heading), append(heading, name)
			}
			fields[columns[tables.Fold(name)]] = l.scores[n]
		}
		records[i].fields = fields[:len(heading)]
	}
	if first < 0 {
		return nil
	}
	for i, note := range notes {
		records[i].fields = slices.Concat(records[i].fields, make([]string, len(heading)-len(records[i].fields)), []string{note})
	}
	// The file has no line for the heading.
	return slices.Insert(records, first, record{line: 0, fields: heading})
}

package archive

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"amerikaner/db"
	"amerikaner/scoring"
)

// headerSearch is how many rows of titles may stand above the names.
const headerSearch = 20

var (
	// wholeNumber allows any dash for minus, and decimals that are zeros. "1.000" could be a thousand, so it is none.
	wholeNumber = regexp.MustCompile(`^([-+−–—‐‑÷]?) ?(\d{1,9})(?:[.,](?:0{0,2}|0{4,}))?$`)
	// nothing is what people write for no points, or draw as a line.
	nothing  = regexp.MustCompile(`^[-−–—_=:.]*$`)
	sumWords = `sum|summer|sluttsum|total|totals|totalt|totalsum|i alt|til sammen|tilsammen|resultat|result|∑|σ`
	sumLabel = regexp.MustCompile(`(?i)^(` + sumWords + `)( poeng| points)?:?$`)
	// otherLabel heads a column that is no player's.
	otherLabel = regexp.MustCompile(`(?i)^(\d+\.? )?(` + sumWords + `|#|r|nr|no|rd|rnd|runde|round|omgang|giv|hand|rad|row|spill|game|` +
		`dato|date|bud|bid|melding|stikk|tricks|poeng|points|notat|note|notes|kommentar|comment|merknad)[ .:#-]*(nr\.?|no\.?|\d+)?$`)
	adjustmentLabel = regexp.MustCompile(`(?i)^(justering|adjustment)$`)
	// gameLabel heads the column that tells games apart in the export of a whole table.
	gameLabel = regexp.MustCompile(`(?i)^(spill-id|game id)$`)
)

func (c cell) number() (int, bool) {
	match := wholeNumber.FindStringSubmatch(c.text)
	if match == nil {
		return 0, false
	}
	n, _ := strconv.Atoi(match[2]) // nine digits at most
	if match[1] != "" && match[1] != "+" {
		n = -n
	}
	return n, true
}

func (c cell) isNumber() bool { return wholeNumber.MatchString(c.text) }

func (c cell) isWords() bool { return !c.isNumber() && !nothing.MatchString(c.text) }

func (g grid) numbers() int {
	count := 0
	for _, row := range g {
		count += countOf(row, cell.isNumber)
	}
	return count
}

func countOf(cells []cell, is func(cell) bool) int {
	count := 0
	for _, c := range cells {
		if is(c) {
			count++
		}
	}
	return count
}

// block is a row of names with numbers under them.
type block struct {
	header  []cell
	below   grid
	columns []int
}

// findBlock picks the row with the most numbers under its names, and of equals the lowest.
func findBlock(g grid) (best block, found bool) {
	byColumn, most := g.transposed(), 0
	for top, header := range g[:min(len(g), headerSearch)] {
		b, numbers := block{header: header, below: g[top+1:]}, 0
		for column, name := range header {
			under := byColumn[column][top+1:]
			n := countOf(under, cell.isNumber)
			words := countOf(under, func(c cell) bool { return c.isWords() && c.text != name.text })
			if name.isWords() && !otherLabel.MatchString(name.text) && n > 0 && n >= words {
				b.columns, numbers = append(b.columns, column), numbers+n
			}
		}
		if len(b.columns) >= scoring.MinPlayers && numbers >= most {
			best, most = b, numbers
		}
	}
	return best, most > 0
}

// withoutCounter drops a first column that runs 1, 2, 3, …, which may be the round under a heading that we do not know.
func (b block) withoutCounter() (block, bool) {
	var counted []int
	for _, row := range b.below {
		if n, ok := row[b.columns[0]].number(); ok {
			counted = append(counted, n-len(counted))
		}
	}
	b.columns = b.columns[1:]
	return b, len(b.columns) >= scoring.MinPlayers && len(slices.Compact(counted)) == 1 && counted[0] >= 0 && counted[0] <= 1
}

func (b block) pick(row []cell) []cell {
	picked := make([]cell, len(b.columns))
	for seat, column := range b.columns {
		picked[seat] = row[column]
	}
	return picked
}

func (b block) names() []string {
	var names []string
	for _, c := range b.pick(b.header) {
		names = append(names, c.text)
	}
	return names
}

// entry is a row of a block. A seat whose cell is blank has no number in it.
type entry struct {
	numbers             map[int]int
	note                string
	isSum, isAdjustment bool
}

func (b block) entries() ([]entry, error) {
	if slices.ContainsFunc(b.header, func(c cell) bool { return gameLabel.MatchString(c.text) }) {
		return nil, Problem{Cause: SeveralGames}
	}
	var entries []entry
	for _, row := range b.below {
		cells := b.pick(row)
		if countOf(cells, cell.isNumber) == 0 && b.isRemark(cells) {
			continue
		}
		e := entry{numbers: map[int]int{}}
		for seat, c := range cells {
			if n, ok := c.number(); ok {
				e.numbers[seat] = n
			} else if c.isWords() {
				return nil, Problem{Cause: BadCell, Text: c.text, Line: c.line}
			}
		}
		if err := b.readMargins(row, &e); err != nil {
			return nil, err
		}
		entries = append(entries, e)
	}
	return entries, nil
}

// isRemark reports whether a row with no numbers can be passed over: a comment, labels, or the names again.
func (b block) isRemark(cells []cell) bool {
	others := 0
	for seat, c := range cells {
		if c.isWords() && !otherLabel.MatchString(c.text) && db.Fold(c.text) != db.Fold(b.header[b.columns[seat]].text) {
			others++
		}
	}
	return others <= 1
}

// readMargins reads what stands beside a row's numbers.
func (b block) readMargins(row []cell, e *entry) error {
	var notes []string
	for column, c := range row {
		heading := b.header[column].text
		switch {
		case slices.Contains(b.columns, column):
		case c.isNumber() && column > b.columns[0] && heading == "":
			return Problem{Cause: NumberWithNoName, Text: c.text, Line: c.line}
		case sumLabel.MatchString(c.text):
			e.isSum = true
		case adjustmentLabel.MatchString(c.text):
			e.isAdjustment = true
		case c.isWords() && !otherLabel.MatchString(c.text):
			notes = append(notes, c.text)
		}
	}
	e.note = strings.Join(notes, " · ")
	return nil
}

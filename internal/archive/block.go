package archive

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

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
		`dato|date|bud|bid|melding|stikk|tricks|poeng|points|notat|note|notes|kommentar|comment|merknad|` +
		`meldt|melder|budvinner|makker|giver|trumf|bidder|partner|dealer|trump|plass|place|snitt|average)[ .:#-]*(nr\.?|no\.?|\d+)?$`)
	// footerLabel starts a row that is worked out from the rounds, and is none itself.
	footerLabel = regexp.MustCompile(`(?i)^(plass|plassering|place|rank|snitt|gjennomsnitt|average|igjen|to go):?$`)
	// A date is written the Norwegian way or the ISO way. 01/02/2024 could be either of two days.
	date            = regexp.MustCompile(`\b(\d{1,2}\.\d{1,2}\.\d{4}|\d{4}-\d\d-\d\d)\b`)
	digitFirst      = regexp.MustCompile(`^[-+−–]?\d{1,3}([^\d./:-]|$)`)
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

// day is the sheet's date, if it names one day and no other.
func (g grid) day() string {
	found := ""
	for _, row := range g {
		for _, c := range row {
			for _, layout := range []string{"2.1.2006", time.DateOnly} {
				day, err := time.Parse(layout, date.FindString(c.text))
				if err != nil {
					continue
				}
				if found != "" && found != day.Format(time.DateOnly) {
					return ""
				}
				found = day.Format(time.DateOnly)
			}
		}
	}
	return found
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
	// own is set for a sheet that we wrote, whose last column is all notes.
	own bool
	// seated is such a sheet's setting of that name, if it has one.
	seated string
}

// findBlock picks the row with the most numbers under its names, and of equals the lowest.
func findBlock(g grid) (best block, found bool) {
	byColumn, most := g.transposed(), 0
	for top, header := range g[:min(len(g), headerSearch)] {
		b, numbers := block{header: header, below: g[top+1:]}, 0
		for column, name := range header {
			under := byColumn[column][top+1:]
			// "9 p" is meant as a number: it must be refused by name, and not make its player vanish.
			n := countOf(under, func(c cell) bool { return c.isNumber() || digitFirst.MatchString(c.text) && len(c.text) < 10 })
			words := countOf(under, func(c cell) bool { return c.isWords() && c.text != name.text && !digitFirst.MatchString(c.text) })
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
		name := c.text
		if !b.own {
			name = strings.TrimSuffix(name, ":")
		}
		names = append(names, name)
	}
	return names
}

// entry is a row of a block. A seat whose cell is blank has no number in it.
type entry struct {
	numbers             map[int]int
	note                string
	isSum, isAdjustment bool
	// lineup is set for a row that is one, and has no numbers.
	lineup *scoring.Round
}

func (b block) entries() ([]entry, error) {
	var entries []entry
	var namesAgain cell
	for _, row := range b.below {
		lineup, err := b.lineupIn(row)
		if err != nil {
			return nil, err
		}
		if lineup != nil {
			entries = append(entries, entry{lineup: lineup})
			continue
		}
		cells := b.pick(row)
		names := slices.DeleteFunc(slices.Clone(cells), func(c cell) bool { return !c.isWords() || otherLabel.MatchString(c.text) })
		hasNumbers := countOf(cells, cell.isNumber) > 0
		if !hasNumbers && len(names) > 1 && entries != nil {
			namesAgain = names[0]
		}
		if !hasNumbers || slices.ContainsFunc(row[:b.columns[0]], func(c cell) bool { return footerLabel.MatchString(c.text) }) {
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
		if namesAgain.text != "" && !e.isSum {
			return nil, Problem{Cause: SeveralGames, Line: namesAgain.line}
		}
		entries = append(entries, e)
	}
	return entries, nil
}

// readMargins reads what stands beside a row's numbers.
func (b block) readMargins(row []cell, e *entry) error {
	var notes []string
	for column, c := range row {
		heading := b.header[column].text
		switch {
		case slices.Contains(b.columns, column) || c.text == "":
		case b.own && column > b.columns[0]:
			notes = append(notes, c.text)
		case c.isNumber() && column > b.columns[0] && heading == "":
			return Problem{Cause: NumberWithNoName, Text: c.text, Line: c.line}
		case sumLabel.MatchString(c.text):
			e.isSum = true
		case adjustmentLabel.MatchString(c.text):
			e.isAdjustment = true
		case c.isWords() && !otherLabel.MatchString(c.text) && date.FindString(c.text) != c.text:
			notes = append(notes, c.text)
		}
	}
	e.note = strings.Join(notes, " · ")
	return nil
}

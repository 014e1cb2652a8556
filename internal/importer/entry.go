package importer

import (
	"regexp"
	"slices"
	"strings"
)

// longestCount is the length of "Runde 99:". A longer text has more to say than the round's number.
const longestCount = 9

// entry is a row below the names, read by the roles of the columns.
type entry struct {
	index int
	// points and totals are by seat. Someone whose cell is blank is in neither.
	points, totals map[int]int
	// satOut holds the seats that are marked so.
	satOut []int
	// stray is a cell among the points that is no number. It is blank if there is none.
	stray cell
	// count is the row's number, if it is numbered.
	count    int
	numbered bool
	// label is the words to the left of the players, and margin all the words beside them.
	label  string
	margin []cell
	note   string
}

func (r *reading) entryAt(i int) entry {
	row := r.rows[i]
	e := entry{index: i, points: map[int]int{}, totals: map[int]int{}}
	for seat, s := range r.seats {
		for _, column := range s.columns() {
			switch c := row[column]; {
			case c.isNumber && column == s.points:
				e.points[seat] = c.number
			case c.isNumber:
				e.totals[seat] = c.number
			case c.isWords && len(r.seats) > 2 && satOutMark.MatchString(c.text):
				e.satOut = append(e.satOut, seat)
			case c.isWords && e.stray.text == "":
				e.stray = c
			}
		}
	}
	e.satOut = slices.Compact(e.satOut)
	r.readMargin(&e)
	return e
}

func (r *reading) readMargin(e *entry) {
	var notes []string
	for _, column := range columnsOf(r.columns, Round, Bid, Date, Note) {
		c := r.rows[e.index][column]
		isLeft := column < r.seats[0].columns()[0]
		if n, ok := c.count(); ok && r.columns[column] == Round {
			e.count, e.numbered = n, true
		}
		isKept := c.text != "" && r.keepsAsNote(column)
		if isKept {
			notes = append(notes, c.text)
		}
		if !c.isWords || isKept && !isLeft {
			continue
		}
		e.margin = append(e.margin, c)
		if isLeft && !c.isDate && e.label == "" {
			e.label = c.text
		}
		isCount := e.numbered && r.columns[column] == Round && len(c.text) <= longestCount
		if !isKept && !c.isLabel && !c.isDate && !isCount && !sumLabel.MatchString(c.text) && !adjustmentLabel.MatchString(c.text) {
			notes = append(notes, c.text)
		}
	}
	e.note = strings.Join(notes, " · ")
}

// keepsAsNote reports whether a column is known to hold notes, so that its numbers and dates are notes too.
func (r *reading) keepsAsNote(column int) bool {
	return r.columns[column] == Note && (r.own != nil || r.chosenColumn(column) == Note)
}

// says reports whether the words beside a row's numbers include a label, such as "Sum".
func (e entry) says(label *regexp.Regexp) bool {
	return slices.ContainsFunc(e.margin, func(c cell) bool { return label.MatchString(c.text) })
}

// written is one number for each player who has any: the running total, if there are two.
func (e entry) written() map[int]int {
	numbers := map[int]int{}
	for _, kind := range []map[int]int{e.points, e.totals} {
		for seat, n := range kind {
			numbers[seat] = n
		}
	}
	return numbers
}

func (e entry) isFirstRound() bool { return e.numbered && e.count == 1 }

func (e entry) hasNumbers() bool { return len(e.points)+len(e.totals) > 0 }

// agreesWith counts the players whose number in the row is the expected one.
func (e entry) agreesWith(expected []int) int {
	count := 0
	for seat, n := range e.written() {
		if n == expected[seat] {
			count++
		}
	}
	return count
}

// mostly reports whether more than half of the players have the expected number in the row.
func (e entry) mostly(expected []int) bool { return 2*e.agreesWith(expected) > len(expected) }

package importer

import (
	"slices"

	"amerikaner/internal/tables"
	"amerikaner/scoring"
)

// part is a rectangle of a worksheet with one row of names, which run across. It may hold several games.
type part struct {
	*sheetReader
	worksheet int
	direction Direction
	rows      grid
	// hidden is set for a hidden worksheet that the player has not asked to have read.
	hidden bool
	// names is the index of their row, or -1.
	names int
	// implied holds roles that follow from other parts of the file.
	implied map[int]Role
	// own is set for a sheet that we wrote.
	own *ownSettings
}

func (p part) heading() []cell { return p.rows[p.names] }

func (p part) body() grid { return p.rows[p.names+1:] }

// cut divides a whole worksheet: first between games that stand side by side, and then above each row of names.
func (p part) cut() []part {
	var parts []part
	for {
		names := p.rowsOfNames()
		edge := 0
		if len(names) > 0 {
			edge = p.edgeOfFirstGame(names[0])
		}
		if edge == 0 {
			return append(parts, p.cutAbove(names)...)
		}
		left := p.between(0, edge)
		parts = append(parts, left.cutAbove(left.rowsOfNames())...)
		p = p.between(edge, len(p.rows[0]))
	}
}

// between keeps some of the columns, and the rows that have something in them.
func (p part) between(from, to int) part {
	var rows grid
	for _, row := range p.rows {
		if slices.ContainsFunc(row[from:to], isFilled) {
			rows = append(rows, row[from:to])
		}
	}
	p.rows = rows
	return p
}

// cutAbove cuts a part above each row of names. The titles just above such a row go with it.
func (p part) cutAbove(names []int) []part {
	if len(names) == 0 {
		p.names = -1
		return []part{p}
	}
	parts := make([]part, len(names))
	end := len(p.rows)
	for i, row := range slices.Backward(names) {
		top := 0
		if i > 0 {
			for top = row; top > names[i-1]+1 && !hasFigures(p.rows[top-1]); {
				top--
			}
			top = p.afterFooter(top, row)
		}
		parts[i] = p
		parts[i].rows, parts[i].names = p.rows[top:end], row-top
		end = top
	}
	return parts
}

// afterFooter returns the row where a part begins. Lines of words between two games go with the upper game as far as
// the first blank line, if there is one.
func (p part) afterFooter(top, names int) int {
	for i := top; i <= names; i++ {
		if p.rows[i][0].row > p.rows[i-1][0].row+1 {
			return i
		}
	}
	return top
}

func hasFigures(row []cell) bool {
	return countOf(row, func(c cell) bool { return c.isNumber && !c.isYear() }) >= scoring.MinPlayers
}

// rowsOfNames finds the rows of names. Above each run of numbers it takes the row with the most names, and the lowest
// if several have as many.
func (p part) rowsOfNames() []int {
	var found []int
	best, most := -1, 0
	for i, row := range p.rows {
		if p.chosenRow(i) == Names {
			found = append(found, i)
			best, most = -1, len(row)+1 // no guess can beat it
			continue
		}
		names := p.namesOverNumbers(i)
		if len(names) >= max(most, scoring.MinPlayers) && len(names) > countOf(row, isNumber) && p.chosenRow(i) == "" {
			best, most = i, len(names)
		} else if hasFigures(row) || i == len(p.rows)-1 {
			if best >= 0 && (found == nil || p.startsAfresh(best, found[len(found)-1])) {
				found = append(found, best)
			}
			best, most = -1, 0
		}
	}
	return found
}

// namesOverNumbers is the set of a row's names that have a number in one of the next few rows.
func (p part) namesOverNumbers(i int) map[string]bool {
	const lookedAt = 8
	below := p.rows[i+1 : min(i+1+lookedAt, len(p.rows))]
	names := map[string]bool{}
	for column, c := range p.rows[i] {
		if c.couldBeName() && slices.ContainsFunc(below, func(row []cell) bool { return row[column].isNumber }) {
			names[tables.Fold(c.name)] = true
		}
	}
	return names
}

// startsAfresh reports whether a row of words is a new row of names. It could also be a remark between two rounds, or
// the names repeated on a second page.
func (p part) startsAfresh(i, earlier int) bool {
	next := slices.IndexFunc(p.rows[i+1:], hasFigures)
	if next < 0 {
		return false
	}
	below := p.rows[i+1+next]
	if i > 1 && countOn(p.rows[i-2], p.rows[i-1]) && countOn(p.rows[i-1], below) {
		return false
	}
	names, before := p.namesOverNumbers(i), p.namesOverNumbers(earlier)
	return len(names) >= len(before) || len(names) >= countOf(below, isNumber)-1 || sharesAName(names, before)
}

// countOn reports whether one row starts with the number after that of another.
func countOn(earlier, later []cell) bool {
	first, hasFirst := earlier[slices.IndexFunc(earlier, isFilled)].count()
	second, hasSecond := later[slices.IndexFunc(later, isFilled)].count()
	return hasFirst && hasSecond && second == first+1
}

func sharesAName(a, b map[string]bool) bool {
	for name := range a {
		if b[name] {
			return true
		}
	}
	return false
}

// edgeOfFirstGame returns the column where a second game starts beside the first, or 0. In "Anne, Ola, (blank), Anne,
// Kari" that is the gap before Anne comes again, unless her second column is the running total of her first.
func (p part) edgeOfFirstGame(names int) int {
	p.names = names
	heading := p.heading()
	seen, gap, previous := map[string]int{}, 0, -1
	for column, c := range heading {
		if len(seen) >= scoring.MinPlayers && gameLabel.MatchString(c.text) && c.hasDigits() && !slices.ContainsFunc(p.body().column(column), isNumber) {
			return p.endOfSeat(previous)
		}
		if !c.couldBeName() || !slices.ContainsFunc(p.body().column(column), isNumber) {
			continue
		}
		if len(seen) >= scoring.MinPlayers && c.column > heading[previous].column+1 {
			gap = p.endOfSeat(previous)
		}
		name := tables.Fold(c.name)
		first, again := seen[name]
		if again && gap > first && !p.isRunningTotal(column, first) && !p.isRunningTotal(column, previous) {
			return gap
		}
		if !again {
			seen[name] = column
		}
		previous = column
	}
	return 0
}

// endOfSeat is the column after a player's, and after any running totals beside it.
func (p part) endOfSeat(column int) int {
	if column+2 < len(p.heading()) && p.isRunningTotal(column+1, column) {
		return column + 2
	}
	return column + 1
}

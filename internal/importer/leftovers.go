package importer

import (
	"maps"
	"regexp"
	"slices"

	"amerikaner/internal/export"
	"amerikaner/scoring"
)

// This file accounts for every cell. One that may hold a score, and that no game has taken, is pointed out.

// oddNumber is one that is no whole number, such as "5,5" or "5.4E+01".
var oddNumber = regexp.MustCompile(`^[-+−–]?\d+[.,]\d+(E[-+]\d+)?$`)

// failedFormula is what a spreadsheet shows in place of a number: "#REF!", "#NAVN?" or "#N/A".
var failedFormula = regexp.MustCompile(`^#[A-Z/0]+[!?]$|^#(N/A|I/T)$`)

// account returns the part as the preview's grid shows it, and the cells that no game has used.
func (r *reading) account() (Grid, []cell) {
	shown := Grid{Worksheet: r.worksheet, Direction: r.direction, Hidden: r.hidden}
	for column, role := range r.columns {
		shown.Columns = append(shown.Columns, Column{r.columnKey(column), role})
	}
	r.useBids()
	unchecked, hasFinding := map[int]bool{}, map[int]bool{}
	for _, g := range r.games {
		for position := range g.notes.Fixes {
			hasFinding[g.rowOf[position-1]] = true
		}
		for _, sum := range g.notes.WrongSums {
			if sum.Row > 0 {
				hasFinding[g.rowOf[sum.Row-1]] = true
			}
		}
		for _, e := range g.earlySums {
			unchecked[e.index] = true
		}
	}
	var unused []cell
	for i, cells := range r.rows {
		row := Row{Key: r.rowKey(i), Role: r.roles[i], HasFinding: hasFinding[i]}
		role := row.Role
		if unchecked[i] || i < r.names && role != Date {
			role = Ignored
		}
		for column, c := range cells {
			isUnused := !r.used[[2]int{i, column}] && r.isUnused(i, column, role)
			if isUnused {
				unused = append(unused, c)
			}
			row.Cells = append(row.Cells, Cell{c.text, isUnused})
		}
		shown.Rows = append(shown.Rows, row)
	}
	return shown, unused
}

func (r *reading) isUnused(i, column int, row Role) bool {
	c := r.rows[i][column]
	isPlayers := r.seatAt(column) >= 0
	switch {
	case r.own != nil && i <= r.names, c.isLabel && (gameLabel.MatchString(c.text) || roundLabel.MatchString(c.text)):
		return false
	case row == Names:
		return c.hasDigits() && !isPlayers
	case row == Ignored || row == Date:
		isCount := r.columns[column] == Round && c.isNumber && i > r.names && !c.isYear()
		return c.hasDigits() && !isCount || failedFormula.MatchString(c.text) || isPlayers && r.isRoundInWords(i, column)
	}
	return r.isUnusedBesideScores(i, column)
}

// isUnusedBesideScores is isUnused for a cell in a row whose scores a game has taken.
func (r *reading) isUnusedBesideScores(i, column int) bool {
	c := r.rows[i][column]
	if r.roles[i] != Sum && r.keepsAsNote(column) {
		return false
	}
	switch r.columns[column] {
	case Points, RunningTotal:
		return c.isWords && c == r.entries[i].stray
	case Round:
		return false
	case Bid, Date, Note: // their words are kept as a note
		const numbersInARound = scoring.BestNumber
		mayHoldARound := c.day == "" && len(digits.FindAllString(c.text, numbersInARound)) == numbersInARound
		hasScore := r.columns[column] != Bid && r.givesAPlayerAScore(c, r.entries[i])
		isFigure := c.isNumber || c.isDate || oddNumber.MatchString(c.text)
		return r.own == nil && (isFigure || mayHoldARound || hasScore)
	}
	if r.numbersGames(column) {
		return false
	}
	return c.hasDigits() && (r.own == nil || r.heading()[column].text != export.LineupHeading)
}

// givesAPlayerAScore is true of a note such as "Anne: 29", unless the number is what someone won or lost in that row.
func (r *reading) givesAPlayerAScore(note cell, e entry) bool {
	for _, match := range namedScore.FindAllStringSubmatch(note.text, widest) {
		isPoints := func(points int) bool { return max(points, -points) == newCell(match[2]).number }
		if seatNamed(r.seats, newCell(match[1])) >= 0 && !slices.ContainsFunc(slices.Collect(maps.Values(e.points)), isPoints) {
			return true
		}
	}
	return false
}

// isRoundInWords is true of words among the points of a row with no number, such as "Amerikaner!", between two rounds.
func (r *reading) isRoundInWords(i, column int) bool {
	c := r.rows[i][column]
	if !c.couldBeName() || seatNamed(r.seats, c) >= 0 || satOutMark.MatchString(c.text) {
		return false
	}
	isRound := func(role Role) bool { return role == Round || role == FirstRound }
	return r.entries[i].numbered || i > 0 && isRound(r.roles[i-1]) && i+1 < len(r.roles) && r.roles[i+1] == Round
}

// useBids marks a bid as used if someone won or lost that much in its round. Any other bid stays unused, and so is
// pointed out.
func (r *reading) useBids() {
	for _, g := range r.games {
		for position, round := range g.rounds {
			_, isSuspect := g.notes.Fixes[position+1]
			for _, column := range columnsOf(r.columns, Bid) {
				row := g.rowOf[position]
				if c := r.rows[row][column]; c.isNumber && (isSuspect || pays(c.number, round, g.setup.Rules)) {
					r.used[[2]int{row, column}] = true
				}
			}
		}
	}
}

// pays reports whether a round's points go with a bid.
func pays(bid int, round scoring.Round, rules scoring.Rules) bool {
	return slices.ContainsFunc(round.Points, func(points int) bool {
		points = max(points, -points)
		return points == bid || points == rules.Amerikaner && bid == rules.Tricks
	})
}

// leftoversOf gathers a worksheet's unused cells by the line that they are on. Sheet says which worksheet it is.
func leftoversOf(sheet Leftover, unused []cell) []Leftover {
	slices.SortStableFunc(unused, func(a, b cell) int { return a.line - b.line })
	var leftovers []Leftover
	for i, c := range unused {
		if i == 0 || c.line != unused[i-1].line {
			leftovers = append(leftovers, Leftover{Worksheet: sheet.Worksheet, Hidden: sheet.Hidden, Line: c.line})
		}
		last := &leftovers[len(leftovers)-1]
		last.Cells = append(last.Cells, c.text)
	}
	return leftovers
}

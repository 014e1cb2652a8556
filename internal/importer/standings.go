package importer

import (
	"maps"
	"slices"

	"amerikaner/internal/tables"
	"amerikaner/scoring"
)

// This file finds totals that stand apart from their rounds: beside them, further down, or on another worksheet.

// seatNamed is the seat whose name a cell holds, or -1.
func seatNamed(seats []seat, c cell) int {
	if !c.isWords {
		return -1
	}
	name := tables.Fold(c.name)
	return slices.IndexFunc(seats, func(s seat) bool { return tables.Fold(s.name) == name })
}

// standingsIn gives each number in a column to the player who is named beside it, and says in which row that is.
func (r *reading) standingsIn(column int) (e entry, rowOf map[int]int) {
	e.totals, rowOf = map[int]int{}, map[int]int{}
	for i, row := range r.rows {
		for _, beside := range []int{column - 1, column + 1} {
			if i == r.names && r.seatAt(beside) >= 0 || beside < 0 || beside == len(row) || !row[column].isNumber {
				continue
			}
			seat := seatNamed(r.seats, row[beside])
			if _, again := rowOf[seat]; seat >= 0 && !again {
				e.totals[seat], rowOf[seat] = row[column].number, i
			}
		}
	}
	return e, rowOf
}

// seatAt is the seat that has a column, or -1.
func (r *reading) seatAt(column int) int {
	return slices.IndexFunc(r.seats, func(s seat) bool { return slices.Contains(s.columns(), column) })
}

// withStandings reads again if some column turns out to hold the totals, and checks those.
func (r *reading) withStandings(guessed []Role) *reading {
	if r.games == nil || r.own != nil || r.current().notes.FinalOnly || len(guessed) > 2*widest {
		return r
	}
	columns := slices.Clone(guessed)
	for _, column := range columnsOf(guessed, Ignored, Note) {
		if e, _ := r.standingsIn(column); e.mostly(r.current().totals) {
			columns[column] = Sum
			if column > 0 && columns[column-1] == Note { // the names are no notes on the rounds
				columns[column-1] = Ignored
			}
		}
	}
	if !slices.Equal(columns, guessed) {
		r = r.read(columns, r.way)
	}
	for _, column := range columnsOf(r.columns, Sum) {
		e, rowOf := r.standingsIn(column)
		if g := r.current(); !g.notes.FinalOnly {
			r.checkSums(g, e)
			for _, row := range rowOf {
				r.used[[2]int{row, column}] = true
			}
		}
	}
	return r
}

// gameSummedBy finds the played game whose totals a row mostly agrees with. It also returns the row's numbers in that
// game's order of seats.
func (r *reading) gameSummedBy(e entry, played []*sheetGame) (best *sheetGame, sums entry) {
	written := e.written()
	for _, g := range played {
		if slices.Contains(r.games, g) || len(g.totals) != len(written) {
			continue
		}
		reseated := entry{totals: map[int]int{}}
		for seat, total := range written {
			if theirs := g.setup.SeatNamed(r.seats[seat].name); theirs >= 0 {
				reseated.totals[theirs] = total
			}
		}
		hasTheSameNames := len(reseated.totals) == len(written)
		isNearest := best == nil || reseated.agreesWith(g.totals) >= sums.agreesWith(best.totals)
		if hasTheSameNames && reseated.mostly(g.totals) && isNearest {
			best, sums = g, reseated
		}
	}
	return best, sums
}

// readSummaries reads again each part that is no game, but sums up others, and checks it against them.
func readSummaries(sheets []worksheet) {
	const mostCompared = 200
	players := map[string]bool{}
	for _, g := range playedIn(sheets) {
		for _, name := range g.setup.Names() {
			players[tables.Fold(name)] = true
		}
	}
	for i, sheet := range sheets {
		for _, r := range sheet.readings {
			r.listsPlayers = r.rowsAreNamedAfter(players)
		}
		if sheet.turned != nil && !slices.ContainsFunc(sheet.readings, func(r *reading) bool { return !r.listsPlayers }) {
			sheets[i].readings = sheet.turned
		}
	}
	played := playedIn(sheets)
	if len(played) == 0 || len(played) > mostCompared {
		return
	}
	for _, sheet := range sheets {
		for i, r := range sheet.readings {
			if implied := r.summaryRoles(played); len(implied) > 0 {
				r.implied = implied
				sheet.readings[i] = r.read(r.columns, r.way)
			}
			sheet.readings[i].checkSummary(played)
		}
	}
}

// hasRounds is true of a part that is surely played round by round.
func (r *reading) hasRounds() bool {
	return r.convinces() && r.numbers != finalTotals && !r.listsPlayers
}

func playedIn(sheets []worksheet) []*sheetGame {
	var played []*sheetGame
	for _, sheet := range sheets {
		for _, r := range sheet.readings {
			if r.hasRounds() {
				played = append(played, r.games...)
			}
		}
	}
	return slices.DeleteFunc(played, func(g *sheetGame) bool { return g.played == 0 })
}

// rowsAreNamedAfter is true of a table with a row for each player, whose headings have been taken for names.
func (r *reading) rowsAreNamedAfter(players map[string]bool) bool {
	named := map[string]bool{}
	for _, row := range r.rows[r.names+1:] {
		for _, c := range row {
			if name := tables.Fold(c.name); c.isWords && players[name] && seatNamed(r.seats, c) < 0 {
				named[name] = true
			}
		}
	}
	rows := countOf(r.entries, entry.hasNumbers)
	return r.own == nil && len(named) >= scoring.MinPlayers && len(named) >= rows-1 && r.chosenRow(max(r.names, 0)) == ""
}

// summaryRoles gives roles to the rows of a part that may sum up other games. A row that holds another game's totals is
// a Sum, and the rest are then ignored as statistics. If every row has a label in words and they make no rounds, they
// are ignored too.
func (r *reading) summaryRoles(played []*sheetGame) map[int]Role {
	if r.hasRounds() || r.own != nil {
		return nil
	}
	sums, others, allLabelled := map[int]Role{}, map[int]Role{}, true
	for _, e := range r.entries[:min(len(r.entries), 2*sampleRows)] {
		if !e.hasNumbers() {
			continue
		}
		others[e.index] = Ignored
		allLabelled = allLabelled && e.label != "" && !newCell(e.label).hasDigits() && seatNamed(r.seats, newCell(e.label)) < 0
		// In a cabin book, a line that is only like another game's totals is a game of its own.
		isBook := r.numbers == finalTotals && r.finals.games > 1
		if g, written := r.gameSummedBy(e, played); g != nil && (!isBook || written.agreesWith(g.totals) == len(g.totals)) {
			sums[e.index] = Sum
		} else if isBook && len(sums) > 0 && r.roles[e.index] == Ignored {
			sums[e.index] = Ignored
		}
	}
	if !allLabelled && !r.listsPlayers && (len(sums) == 0 || r.numbers == finalTotals) {
		return sums
	}
	maps.Copy(others, sums)
	return others
}

// checkSummary checks sums that have no rounds above them against the games that they are for.
func (r *reading) checkSummary(played []*sheetGame) {
	for _, g := range r.games {
		g.earlySums = slices.DeleteFunc(g.earlySums, func(e entry) bool {
			summed, sums := r.gameSummedBy(e, played)
			if summed != nil {
				r.checkSums(summed, sums)
			}
			return summed != nil
		})
	}
}

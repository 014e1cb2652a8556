package importer

import (
	"slices"

	"amerikaner/internal/gamefile"
	"amerikaner/internal/refusal"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
)

const noColumn = -1

// seat is a player's columns. One of them may be noColumn.
type seat struct {
	name           string
	points, totals int
}

// seatsIn pairs each column of running totals with the points that it belongs to, and finds the names.
func (p part) seatsIn(roles []Role) []seat {
	var seats []seat
	for _, column := range columnsOf(roles, Points) {
		seats = append(seats, seat{points: column, totals: noColumn})
	}
	for _, column := range columnsOf(roles, RunningTotal) {
		if owner := p.ownerOfTotals(column, seats); owner >= 0 {
			seats[owner].totals = column
		} else {
			seats = append(seats, seat{points: noColumn, totals: column})
		}
	}
	slices.SortFunc(seats, func(a, b seat) int { return a.columns()[0] - b.columns()[0] })
	for i, s := range seats {
		seats[i].name = p.nameOver(s, roles)
	}
	return seats
}

// columns lists those that the seat has, from the left.
func (s seat) columns() []int {
	if s.points == noColumn || s.totals == noColumn {
		return []int{max(s.points, s.totals)}
	}
	return []int{min(s.points, s.totals), max(s.points, s.totals)}
}

// ownerOfTotals finds the seat that a column of running totals belongs to, or -1. It goes by the name, then by the
// arithmetic, and then by who is next to it.
func (p part) ownerOfTotals(column int, seats []seat) int {
	for _, owns := range []func(points int) bool{
		func(points int) bool {
			return p.isNamed(column) && tables.Fold(p.heading()[points].name) == tables.Fold(p.heading()[column].name)
		},
		func(points int) bool { return points == column-1 && p.rowsThatAddUp(column, points) > 0 },
		func(points int) bool { return p.rowsThatAddUp(column, points) > 0 },
		func(points int) bool { return points == column-1 && !p.isNamed(column) },
	} {
		if owner := slices.IndexFunc(seats, func(s seat) bool { return s.points != noColumn && s.totals == noColumn && owns(s.points) }); owner >= 0 {
			return owner
		}
	}
	return -1
}

// nameOver is the heading of a seat's first column. A name in a merged cell may stand over an unused column to the left.
func (p part) nameOver(s seat, roles []Role) string {
	column := s.columns()[0]
	heading := p.heading()
	if p.own != nil { // our own sheets must read back, whatever names were stored
		return heading[column].text
	}
	if heading[column].text == "" && column > 0 && p.isNamed(column-1) && !slices.Contains([]Role{Points, RunningTotal, Round}, roles[column-1]) {
		column--
	}
	return heading[column].name
}

// checkSeats refuses a sheet with too few players, or with a column of numbers under no name.
func (p part) checkSeats(seats []seat) error {
	if len(seats) < scoring.MinPlayers {
		return gamefile.NoScores
	}
	for _, s := range seats {
		cells := p.body().column(s.columns()[0])
		if first := slices.IndexFunc(cells, isNumber); s.name == "" && first >= 0 {
			return refusal.Error{Code: gamefile.NumberWithNoName, Text: cells[first].text, Line: cells[first].line}
		}
	}
	return nil
}

func namesOf(seats []seat) []string {
	names := make([]string, len(seats))
	for i, s := range seats {
		names[i] = s.name
	}
	return names
}

package ui

import (
	"slices"
	"strings"

	"amerikaner/scoring"
	"amerikaner/views/text"
)

// columns says whose points stand in which column of a sheet.
//
// A player who has left has no column. If Jon took over from Liv, her rounds stand in his column. If nobody took over,
// her points stand in a line under each row.
type columns struct {
	// seats head the columns.
	seats []int
	// byRow has the seat in each column, for each row from the first.
	byRow [][]int
}

func newColumns(seats []int, lines []scoring.Line) columns {
	c := columns{seats: seats, byRow: make([][]int, len(lines))}
	for i, line := range slices.Backward(lines) {
		c.byRow[i] = seats
		if line.Round.Kind == scoring.Lineup && line.Counted {
			seats = beforeTakeovers(seats, line.Round.Lineup.Replaces)
		}
	}
	return c
}

func beforeTakeovers(seats []int, replaces map[int]int) []int {
	before := slices.Clone(seats)
	for column, seat := range seats {
		if replaced, tookOver := replaces[seat]; tookOver && !slices.Contains(seats, replaced) {
			before[column] = replaced
		}
	}
	return before
}

func (c columns) at(line scoring.Line) []int { return c.byRow[line.Position-1] }

func (c columns) class() string { return ColumnsClass(len(c.seats)) }

// leftOut lists the points in a row for the players who have no column there. It is empty if there are none.
func (c columns) leftOut(line scoring.Line, names []string) string {
	var items []string
	for seat, score := range line.Scores {
		played := score.Applies() && (line.Round.Kind.IsRound() || score.Points != 0)
		if played && !slices.Contains(c.at(line), seat) {
			items = append(items, names[seat]+"\u00a0"+text.Number(line.Totals[seat])+"\u00a0("+text.Signed(score.Points)+")")
		}
	}
	return strings.Join(items, " · ")
}

// scorers lists the seats that an outcome concerns. For a line-up, that is those who get a total.
func scorers(out scoring.Outcome) []int {
	var seats []int
	for seat, score := range out.Scores {
		if score.Applies() {
			seats = append(seats, seat)
		}
	}
	return seats
}

// Tally lists the points of those whom an outcome concerns.
func Tally(out scoring.Outcome, names []string) string {
	return text.TallyOf(scorers(out), names, out.Points(), text.Signed)
}

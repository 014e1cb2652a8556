package importer

import (
	"slices"

	"amerikaner/internal/tables"
)

// This file finds columns of running totals beside the columns of points.

// findRunningTotals looks for a second column for each player: beside the first, or under the same name.
func (p part) findRunningTotals(roles []Role) {
	for _, column := range columnsOf(roles, Points) {
		if roles[column] != Points {
			continue
		}
		again := slices.IndexFunc(p.heading()[column+1:], func(c cell) bool { return tables.Fold(c.name) == tables.Fold(p.heading()[column].name) })
		for _, other := range []int{column + 1 + max(again, 0), column + 1} {
			if other == len(roles) || roles[other] != Points && roles[other] != Ignored || workedOutLabel.MatchString(p.heading()[other].text) {
				continue
			}
			// Two players' numbers can add up like that by chance, but not for long.
			needed := enoughRows + 1
			if roles[other] == Ignored {
				needed = 1
			} else if other == column+1+again {
				needed = 2
			}
			if p.rowsThatAddUp(other, column) >= needed {
				roles[other] = RunningTotal
				break
			}
			if p.rowsThatAddUp(column, other) >= max(needed, 2) {
				roles[column], roles[other] = RunningTotal, Points
				break
			}
		}
	}
}

func (p part) isRunningTotal(totals, points int) bool {
	return max(p.rowsThatAddUp(totals, points), p.rowsThatAddUp(points, totals)) > 0
}

// rowsThatAddUp counts the rows in which one column is the running total of another. It is 0 unless most are.
func (p part) rowsThatAddUp(totals, points int) int {
	agree, differ, written, sum := 0, 0, 0, 0
	for _, row := range p.body() {
		total, added := row[totals], row[points].number
		isRowOfSums := added == sum && total.number == sum
		switch {
		case !total.isNumber || isRowOfSums:
		case !row[points].isNumber && total.number == written: // with no points it must stand still
		case total.number == written+added || total.number == sum+added:
			agree++
		case total.number == added: // another game begins, or two players were partners
			differ++
			sum = 0
		default:
			differ++
		}
		sum += added
		if total.isNumber {
			written = total.number
		}
	}
	if agree < 2*differ {
		return 0
	}
	return agree
}

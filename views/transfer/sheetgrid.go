package transfer

import (
	"slices"
	"strconv"

	"amerikaner/internal/importer"
)

// How much of a large file is drawn as grids. Rows with an unused cell are drawn beyond the first rows too.
const (
	drawnRows  = 150
	drawnCells = 20_000
	// openGrids is how many are shown without a tap, when nothing in them calls for one.
	openGrids = 2
)

// drawnGrid is a grid with the rows that there is room for.
type drawnGrid struct {
	importer.Grid
	// id is for links to it, and left counts the rows that are not drawn.
	id   string
	left int
	// isFirst is set for the first grid of each worksheet.
	isFirst bool
}

func gridID(index int) string { return "grid-" + strconv.Itoa(index+1) }

func hasUnused(row importer.Row) bool {
	return slices.ContainsFunc(row.Cells, func(c importer.Cell) bool { return c.Unused })
}

// isTitle is true of a row that has only its first cell, which can then have the whole width.
func isTitle(row importer.Row) bool {
	return !slices.ContainsFunc(row.Cells[1:], func(c importer.Cell) bool { return c.Text != "" })
}

func drawGrids(grids []importer.Grid) (drawn []drawnGrid, left int) {
	room := drawnCells
	for i, g := range grids {
		d := drawnGrid{Grid: g, id: gridID(i), isFirst: i == 0 || grids[i-1].Worksheet != g.Worksheet}
		d.Rows = nil
		for n, row := range g.Rows {
			if room > 0 && (n < drawnRows || hasUnused(row)) {
				d.Rows = append(d.Rows, row)
				room -= len(row.Cells) + 1
			}
		}
		d.left = len(g.Rows) - len(d.Rows)
		if d.Rows == nil {
			left += d.left
		} else {
			drawn = append(drawn, d)
		}
	}
	return drawn, left
}

func (g drawnGrid) turnedWay() importer.Direction {
	if g.Direction == importer.Across {
		return importer.Down
	}
	return importer.Across
}

// gridPlace is a row or a column that the player wants to give a role.
type gridPlace struct {
	key, anchor string
	role        importer.Role
	isRow       bool
	cells       []string
}

func findPlace(grids []importer.Grid, key string) (gridPlace, bool) {
	for i, g := range grids {
		place := gridPlace{key: key, anchor: "#" + gridID(i)}
		if row := slices.IndexFunc(g.Rows, func(r importer.Row) bool { return r.Key == key }); row >= 0 {
			place.role, place.isRow = g.Rows[row].Role, true
			for _, c := range g.Rows[row].Cells {
				place.add(c)
			}
			return place, true
		}
		if column := slices.IndexFunc(g.Columns, func(c importer.Column) bool { return c.Key == key }); column >= 0 {
			place.role = g.Columns[column].Role
			for _, row := range g.Rows {
				place.add(row.Cells[column])
			}
			return place, true
		}
	}
	return gridPlace{}, false
}

// add keeps the first few filled cells, by which the player can recognise the row or the column.
func (p *gridPlace) add(c importer.Cell) {
	const enough = 12
	if c.Text != "" && len(p.cells) < enough {
		p.cells = append(p.cells, c.Text)
	}
}

func (p gridPlace) roles() []importer.Role {
	if p.isRow {
		return importer.RowRoles()
	}
	return importer.ColumnRoles()
}

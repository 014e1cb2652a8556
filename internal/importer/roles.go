package importer

import (
	"slices"
	"strconv"
	"strings"
)

// Role is what a row or a column of a scoresheet is read as.
type Role string

// The roles. RowRoles and ColumnRoles say which apply where.
const (
	Names Role = "names"
	// Round is a row of points, or the column that numbers those rows.
	Round Role = "round"
	// FirstRound starts another game under the same names.
	FirstRound Role = "first"
	// Final is a row that is a whole game, of which only the totals were kept.
	Final      Role = "final"
	Adjustment Role = "adjustment"
	// Sum is checked against the rounds. In a column, each sum is for the name beside it.
	Sum          Role = "sum"
	Points       Role = "points"
	RunningTotal Role = "total"
	Bid          Role = "bid"
	Date         Role = "date"
	Note         Role = "note"
	Ignored      Role = "ignored"
)

// RowRoles lists what a row can be.
func RowRoles() []Role {
	return []Role{Round, Sum, Names, FirstRound, Final, Adjustment, Date, Ignored}
}

// ColumnRoles lists what a column can be.
func ColumnRoles() []Role { return []Role{Points, RunningTotal, Round, Bid, Sum, Date, Note, Ignored} }

// Direction is the way that the names run on a worksheet.
type Direction string

// The directions.
const (
	Across Direction = "across"
	Down   Direction = "down"
)

// Grid is a row of names with what stands around it, and the roles that were given. The names always run across.
type Grid struct {
	// Worksheet counts from 1. Direction is how the file has it.
	Worksheet int
	Direction Direction
	// Hidden is set for a hidden worksheet. It is read only if Options.Directions has a direction for it.
	Hidden  bool
	Columns []Column
	Rows    []Row
}

// Column is a column of a Grid. Key is its name in Options.Roles.
type Column struct {
	Key  string
	Role Role
}

// Row is a row of a Grid. Key is its name in Options.Roles.
type Row struct {
	Key   string
	Role  Role
	Cells []Cell
	// HasFinding is set for a round that cannot be right, or whose running total is wrong.
	HasFinding bool
}

// Cell is a cell of a Grid. One that is Unused holds something that may be a score, and that no game has taken.
type Cell struct {
	Text   string
	Unused bool
}

// Leftover is the unused cells in one line of a file.
type Leftover struct {
	// Worksheet is 0 if the file has only one.
	Worksheet int      `json:"worksheet,omitempty"`
	Hidden    bool     `json:"hidden,omitempty"`
	Line      int      `json:"line"`
	Cells     []string `json:"cells"`
}

// rowKey names a row by its position in the file, so that the key stays the same whatever roles other rows get.
func (p part) rowKey(i int) string {
	first := p.rows[i][0]
	return strings.Join([]string{strconv.Itoa(p.worksheet), string(p.direction), strconv.Itoa(first.column), strconv.Itoa(first.row)}, "-")
}

func (p part) columnKey(column int) string {
	return p.rowKey(max(p.names, 0)) + "-" + strconv.Itoa(p.rows[0][column].column)
}

// chosenRow is the role that the player has given a row, or else one that the rest of the file implies. It may be empty.
func (p part) chosenRow(i int) Role {
	if len(p.options.Roles) > 0 {
		if role := p.options.Roles[p.rowKey(i)]; slices.Contains(RowRoles(), role) {
			return role
		}
	}
	return p.implied[i]
}

// chosenColumn is the role that the player has given a column. It may be empty.
func (p part) chosenColumn(column int) Role {
	if len(p.options.Roles) == 0 {
		return ""
	}
	if role := p.options.Roles[p.columnKey(column)]; slices.Contains(ColumnRoles(), role) {
		return role
	}
	return ""
}

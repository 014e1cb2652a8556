package views

import (
	"amerikaner/internal/tables"
	"amerikaner/scoring"
	"amerikaner/views/text"
)

// cast is how the players of one game look, by seat. No two have the same colour or the same short name.
type cast struct {
	names []string
	// labels are the names for a narrow column.
	labels  []string
	colours []int
}

func castOf(players []tables.Player, columns int) cast {
	c := cast{colours: tables.DistinctColours(players)}
	for _, p := range players {
		c.names = append(c.names, p.Name)
	}
	return c.inColumns(columns)
}

// castNamed is for names that are nobody's, as in an example.
func castNamed(names []string) cast {
	players := make([]tables.Player, len(names))
	for seat, name := range names {
		players[seat].Name = name
	}
	return castOf(players, len(names))
}

// inColumns has the short names for another number of columns.
func (c cast) inColumns(columns int) cast {
	c.labels = shortNames(c.names, roomIn(columns))
	return c
}

// roomyLabels are the short names for where they do not stand in columns, but must still leave room for more.
func (c cast) roomyLabels() []string { return shortNames(c.names, roomIn(scoring.BestNumber)) }

// class says whose an element is, and gives it their colour.
func (c cast) class(seat int) string { return "s" + itoa(seat) + " " + colourClass(c.colours[seat]) }

// widthClass is for the short names at some seats.
func (c cast) widthClass(seats []int) string { return widthClass(text.Pick(c.labels, seats)) }

func colourClass(colour int) string { return "c" + itoa(colour) }

// columnsClass tells the styles how many columns there are, and whether they are narrow, or narrower still.
func columnsClass(columns int) string {
	class := "n" + itoa(columns)
	if columns > 4 {
		class += " narrow"
	}
	if columns > 6 {
		class += " crowded"
	}
	return class
}

package ui

import (
	"strconv"

	"amerikaner/internal/tables"
	"amerikaner/scoring"
	"amerikaner/views/text"
)

// PlayerStyles is how the players of one game look, by seat. No two have the same colour or the same short name.
type PlayerStyles struct {
	Names []string
	// Labels are the names for a narrow column.
	Labels  []string
	Colours []int
}

// StylesOf gives some players their colours, and short names that fit a number of columns.
func StylesOf(players []tables.Player, columns int) PlayerStyles {
	c := PlayerStyles{Colours: tables.DistinctColours(players)}
	for _, p := range players {
		c.Names = append(c.Names, p.Name)
	}
	return c.InColumns(columns)
}

// StylesNamed is StylesOf for names that belong to no player, as in an example.
func StylesNamed(names []string) PlayerStyles {
	players := make([]tables.Player, len(names))
	for seat, name := range names {
		players[seat].Name = name
	}
	return StylesOf(players, len(names))
}

// InColumns returns the styles with short names that fit another number of columns.
func (c PlayerStyles) InColumns(columns int) PlayerStyles {
	c.Labels = ShortNames(c.Names, RoomIn(columns))
	return c
}

// RoomyLabels returns short names for use outside columns, such as in a heading or a chart.
func (c PlayerStyles) RoomyLabels() []string { return ShortNames(c.Names, RoomIn(scoring.BestNumber)) }

// Class returns the CSS classes for a seat and its colour.
func (c PlayerStyles) Class(seat int) string {
	return "s" + strconv.Itoa(seat) + " " + ColourClass(c.Colours[seat])
}

// WidthClass returns the CSS class for the widest short name at some seats.
func (c PlayerStyles) WidthClass(seats []int) string { return WidthClass(text.Pick(c.Labels, seats)) }

// ColourClass returns the CSS class for one of the players' colours.
func ColourClass(colour int) string { return "c" + strconv.Itoa(colour) }

// ColumnsClass tells the styles how many columns there are, and whether they are narrow, or narrower still.
func ColumnsClass(columns int) string {
	class := "n" + strconv.Itoa(columns)
	if columns > 4 {
		class += " narrow"
	}
	if columns > 6 {
		class += " crowded"
	}
	return class
}

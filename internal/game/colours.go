package game

import "slices"

// DistinctColours gives each seat a colour of its own. That is the player's, unless they have none or an earlier seat
// has it. Such a seat gets the lowest colour that is left, so one who joins changes nobody's unless theirs was on loan.
// With more players than Colours, the colours come round again.
func DistinctColours(players []Player) []int {
	colours := make([]int, len(players))
	for seat, p := range players {
		if IsColour(p.Colour) && !slices.Contains(colours, p.Colour) {
			colours[seat] = p.Colour
		}
	}
	for seat, colour := range colours {
		if colour == 0 {
			colours[seat] = FreshColour(colours, nil)
		}
	}
	return colours
}

// IsColour reports whether a player can have this colour.
func IsColour(colour int) bool { return colour >= 1 && colour <= Colours }

// FreshColour is the colour for a new player: the one that is least used by those beside them, and then at their table.
// Among equals it is the lowest, since the low colours are the easiest to tell apart.
func FreshColour(beside, atTable []int) int {
	near, far := countColours(beside), countColours(atTable)
	best := 1
	for colour := 2; colour <= Colours; colour++ {
		if near[colour] < near[best] || near[colour] == near[best] && far[colour] < far[best] {
			best = colour
		}
	}
	return best
}

// ColourNewcomers takes a table's players in the order that they came, and returns those who had no colour, with one.
// If it can, it is one that is free among those who are playing.
func ColourNewcomers(players []Player, playing []int64) (coloured []Player) {
	var beside, atTable []int
	for _, p := range players {
		atTable = append(atTable, p.Colour)
		if slices.Contains(playing, p.ID) {
			beside = append(beside, p.Colour)
		}
	}
	for _, p := range players {
		if p.Colour == 0 {
			p.Colour = FreshColour(beside, atTable)
			beside, atTable = append(beside, p.Colour), append(atTable, p.Colour)
			coloured = append(coloured, p)
		}
	}
	return coloured
}

func countColours(colours []int) (uses [Colours + 1]int) {
	for _, colour := range colours {
		if IsColour(colour) {
			uses[colour]++
		}
	}
	return uses
}

// Coloured returns players with a colour for each who is so far only a name, if the table knows someone by it.
func Coloured(players, known []Player) []Player {
	players = slices.Clone(players)
	for seat, p := range players {
		if p.ID != 0 {
			continue
		}
		if i := (Setup{Players: known}).SeatNamed(p.Name); i >= 0 {
			players[seat].Colour = known[i].Colour
		}
	}
	return players
}

// ColoursByName has the colours of all whom some games' logs name.
func ColoursByName(games []Game) map[string]int {
	colours := map[string]int{}
	for _, g := range games {
		for _, rev := range g.Versions(SetupKey) {
			for _, p := range rev.Setup.Players {
				if IsColour(p.Colour) {
					colours[p.Name] = p.Colour
				}
			}
		}
	}
	return colours
}

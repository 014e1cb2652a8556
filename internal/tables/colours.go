package tables

import "slices"

// DistinctColours gives each seat in a game a colour of its own. That is the player's colour, unless they have none or
// an earlier seat has the same. They then borrow the lowest free colour for this game. So someone who joins never
// takes another player's own colour. With more players than Colours, colours are used again.
func DistinctColours(players []Player) []int {
	colours := make([]int, len(players))
	for seat, p := range players {
		if IsColour(p.Colour) && !slices.Contains(colours, p.Colour) {
			colours[seat] = p.Colour
		}
	}
	for seat, colour := range colours {
		if colour == 0 {
			colours[seat] = freshColour(countColours(colours), colourUses{})
		}
	}
	return colours
}

// IsColour reports whether a player can have this colour.
func IsColour(colour int) bool { return colour >= 1 && colour <= Colours }

// colourUses is how many players have each colour.
type colourUses [Colours + 1]int

func countColours(colours []int) (uses colourUses) {
	for _, colour := range colours {
		if IsColour(colour) {
			uses[colour]++
		}
	}
	return uses
}

// freshColour picks the colour that is least used in the player's game, and among those the least used at the table.
// Among equals it picks the lowest, since the low colours are the easiest to tell apart.
func freshColour(beside, atTable colourUses) int {
	best := 1
	for colour := 2; colour <= Colours; colour++ {
		if beside[colour] < beside[best] || beside[colour] == beside[best] && atTable[colour] < atTable[best] {
			best = colour
		}
	}
	return best
}

// ColourNewcomers gives a colour to each player who has none, and returns those players. It takes a table's players in
// the order that they were added, and the IDs of those who play in each of some games. If it can, it picks a colour
// that is free in the player's first game.
func ColourNewcomers(players []Player, games ...[]int64) (coloured []Player) {
	everyone := IDsOf(players)
	byID := make(map[int64]Player, len(players))
	for _, p := range players {
		byID[p.ID] = p
	}
	usesAmong := func(ids []int64) colourUses {
		colours := make([]int, len(ids))
		for i, id := range ids {
			colours[i] = byID[id].Colour
		}
		return countColours(colours)
	}
	atTable := usesAmong(everyone)
	// Everyone comes last, for those who are named in a game's log but do not play.
	for _, playing := range append(slices.Clip(games), everyone) {
		beside := usesAmong(playing)
		for _, id := range playing {
			if p, listed := byID[id]; listed && p.Colour == 0 {
				p.Colour = freshColour(beside, atTable)
				beside[p.Colour]++
				atTable[p.Colour]++
				byID[id] = p
				coloured = append(coloured, p)
			}
		}
	}
	return coloured
}

// Coloured looks up the colours of players who have a name but no ID yet, among those whom the table knows.
func Coloured(players, known []Player) []Player {
	players = slices.Clone(players)
	for seat, p := range players {
		if p.ID != 0 {
			continue
		}
		if i := IndexNamed(known, p.Name); i >= 0 {
			players[seat].Colour = known[i].Colour
		}
	}
	return players
}

// Colours is how many colours players can have: one for each seat that a game can have.
const Colours = 12

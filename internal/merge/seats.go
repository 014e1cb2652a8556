package merge

import (
	"slices"

	"amerikaner/internal/game"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
)

// seatMap maps a seat on the phone to the same person's seat on the server. If one phone gives seat 4 to Eva and
// another gives it to Per, Per's phone gets {4: 5}. A seat that is not in the map is the same on both sides.
type seatMap map[int]int

// joinPlayers finds, by name, the seats of those whom a push adds. It returns the game's players followed by any newcomers.
func joinPlayers(g, seen game.Game, push Push) (players []tables.Player, seats seatMap) {
	players = slices.Clone(g.Players)
	seats = seatMap{}
	for _, entry := range push.Entries {
		for seat := len(seen.Players); seat < len(entry.Names); seat++ {
			name := entry.Names[seat]
			seats[seat] = tables.IndexNamed(players, name)
			if seats[seat] < 0 {
				seats[seat] = len(players)
				players = append(players, tables.Player{Name: name})
			}
		}
	}
	return players, seats
}

// moved returns a row with the server's seats in place of the phone's. Nil stays nil.
func (m seatMap) moved(row *scoring.Round) *scoring.Round {
	if row == nil || len(m) == 0 {
		return row
	}
	return new(scoring.SeatMap(m).Round(*row))
}

// reversed maps the server's seats to the phone's.
func (m seatMap) reversed() seatMap {
	back := seatMap{}
	for phone, server := range m {
		back[server] = phone
	}
	return back
}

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

func (m seatMap) one(seat int) int {
	if moved, found := m[seat]; found {
		return moved
	}
	return seat
}

func (m seatMap) all(seats []int) []int {
	moved := slices.Clone(seats)
	for i, seat := range seats {
		moved[i] = m.one(seat)
	}
	return moved
}

// moved returns a row with the server's seats in place of the phone's. Nil stays nil.
func (m seatMap) moved(row *scoring.Round) *scoring.Round {
	if row == nil || len(m) == 0 {
		return row
	}
	round := *row
	round.Bidder = m.one(row.Bidder)
	round.Partner = m.one(row.Partner)
	round.DealtIn = m.all(row.DealtIn)
	if row.Kind == scoring.Paper {
		round.DealtIn = m.all(row.Named())
	}
	round.Tricks = map[int]int{}
	for seat, tricks := range row.Tricks {
		round.Tricks[m.one(seat)] = tricks
	}
	round.Points = m.movedPoints(row.Points)
	if row.Lineup != nil {
		round.Lineup = m.movedChange(*row.Lineup)
	}
	return &round
}

func (m seatMap) movedPoints(points []int) []int {
	var moved []int
	for seat, n := range points {
		for len(moved) <= m.one(seat) {
			moved = append(moved, 0)
		}
		moved[m.one(seat)] = n
	}
	return moved
}

func (m seatMap) movedChange(change scoring.SeatChange) *scoring.SeatChange {
	moved := scoring.SeatChange{Seated: m.all(change.Seated), Replaces: map[int]int{}, Deal: change.Deal}
	for substitute, replaced := range change.Replaces {
		moved.Replaces[m.one(substitute)] = m.one(replaced)
	}
	if change.Dealer != nil {
		moved.Dealer = new(m.one(*change.Dealer))
	}
	return &moved
}

// reversed maps the server's seats to the phone's.
func (m seatMap) reversed() seatMap {
	back := seatMap{}
	for phone, server := range m {
		back[server] = phone
	}
	return back
}

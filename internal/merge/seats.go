package merge

import (
	"slices"

	"amerikaner/internal/game"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
)

// seatMap leads from a seat on the phone to the same person's on the server. It holds only those whom the phone
// has added, since two phones may each have given the next seat to a different person.
type seatMap map[int]int

// joinPlayers finds the seats of those whom a push adds. Players is the game's, with any who are new to it.
func joinPlayers(g, seen game.Game, push Push) (players []tables.Player, seats seatMap) {
	players, seats = slices.Clone(g.Players), seatMap{}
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

// moved is a row with the server's seats. Nil stays nil.
func (m seatMap) moved(row *scoring.Round) *scoring.Round {
	if row == nil || len(m) == 0 {
		return row
	}
	round := *row
	round.Bidder, round.Partner = m.one(row.Bidder), m.one(row.Partner)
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

// reversed leads from the server's seats to the phone's.
func (m seatMap) reversed() seatMap {
	back := seatMap{}
	for phone, server := range m {
		back[server] = phone
	}
	return back
}

package scoring

import "slices"

// SeatMap leads from a seat to the one that takes its place. A seat that is not in the map stays as it is.
type SeatMap map[int]int

// Seat is the seat that takes the place of one.
func (m SeatMap) Seat(seat int) int {
	if moved, found := m[seat]; found {
		return moved
	}
	return seat
}

func (m SeatMap) seats(seats []int) []int {
	moved := slices.Clone(seats)
	for i, seat := range seats {
		moved[i] = m.Seat(seat)
	}
	return moved
}

// Round returns a row with the new seats wherever it names the old ones.
func (m SeatMap) Round(row Round) Round {
	round := row
	round.Bidder = m.Seat(row.Bidder)
	round.Partner = m.Seat(row.Partner)
	round.DealtIn = m.seats(row.DealtIn)
	if row.Kind == Paper {
		round.DealtIn = m.seats(row.Named())
	}
	round.Tricks = map[int]int{}
	for seat, tricks := range row.Tricks {
		round.Tricks[m.Seat(seat)] = tricks
	}
	round.Points = m.points(row.Points)
	if row.Lineup != nil {
		round.Lineup = m.change(*row.Lineup)
	}
	return round
}

func (m SeatMap) points(points []int) []int {
	var moved []int
	for seat, n := range points {
		for len(moved) <= m.Seat(seat) {
			moved = append(moved, 0)
		}
		moved[m.Seat(seat)] += n
	}
	return moved
}

func (m SeatMap) change(change SeatChange) *SeatChange {
	moved := change
	moved.Seated = m.seats(change.Seated)
	moved.Replaces = map[int]int{}
	for substitute, replaced := range change.Replaces {
		moved.Replaces[m.Seat(substitute)] = m.Seat(replaced)
	}
	if change.Dealer != nil {
		moved.Dealer = new(m.Seat(*change.Dealer))
	}
	return &moved
}

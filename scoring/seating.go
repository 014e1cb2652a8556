package scoring

import (
	"slices"

	"amerikaner/internal/refusal"
)

// How many can sit at the table at once, and how many can take part in one game. MaxPlayers is the most that are dealt in.
const (
	MaxSeated = 8
	MaxInGame = 12
)

// BestNumber is how many the game is best with.
const BestNumber = 4

// Seating is who is at the table at some row of a sheet, and how the cards are dealt there.
// A seat is an index into the game's players, and says nothing about where its player sits.
type Seating struct {
	// Players counts everyone in the game, also those who have left or are yet to come.
	Players int
	// Seated is in clockwise order.
	Seated []int
	// Gone have been seated, and have left.
	Gone []int
	// Rules are the game's, with the Deal and Playing that hold here.
	Rules Rules
	// lastDeals is the deal that the game last had for each number dealt in.
	lastDeals [MaxPlayers + 1]Deal
}

// EveryoneSeated is the seating of a game that nobody has joined or left.
func EveryoneSeated(players int, rules Rules) Seating {
	return Seating{Players: players, Seated: firstSeats(players), Rules: rules}
}

func firstSeats(count int) []int {
	seats := make([]int, count)
	for seat := range seats {
		seats[seat] = seat
	}
	return seats
}

// Start is the seating before the first row.
func (g Game) Start() Seating {
	start := EveryoneSeated(g.Players, g.Rules)
	if g.Seated != nil {
		start.Seated = g.Seated
	}
	return start
}

// Has reports whether a seat's player is at the table.
func (s Seating) Has(seat int) bool { return slices.Contains(s.Seated, seat) }

// HasHad reports whether a seat's player is at the table, or has been.
func (s Seating) HasHad(seat int) bool { return s.Has(seat) || slices.Contains(s.Gone, seat) }

// NumberDealtIn is how many play each round.
func (s Seating) NumberDealtIn() int { return NumberDealtIn(s.Rules.Playing, len(s.Seated)) }

// HasSitters reports whether someone sits out each round.
func (s Seating) HasSitters() bool { return s.NumberDealtIn() < len(s.Seated) }

// LeftOf is the next seat clockwise.
func (s Seating) LeftOf(seat int) int { return s.clockwise(seat, 1) }

func (s Seating) clockwise(from, steps int) int {
	return s.Seated[(slices.Index(s.Seated, from)+steps)%len(s.Seated)]
}

// Suggest lists who is dealt in unless the table chooses otherwise. The dealer sits out, and any others are spaced
// evenly round the table. The pattern turns with the deal, so over a circuit everyone sits out equally often.
func (s Seating) Suggest(dealer int) []int {
	sitters := make([]int, len(s.Seated)-s.NumberDealtIn())
	for i := range sitters {
		sitters[i] = s.clockwise(dealer, i*len(s.Seated)/len(sitters))
	}
	// Every other seat would split the table into two groups that never meet.
	if len(sitters) == s.NumberDealtIn() {
		last := len(sitters) - 1
		sitters[last] = s.LeftOf(sitters[last])
	}
	return s.Others(sitters)
}

// Others lists the seated who are not among some seats, in clockwise order.
func (s Seating) Others(seats []int) []int {
	return slices.DeleteFunc(slices.Clone(s.Seated), func(seat int) bool { return slices.Contains(seats, seat) })
}

// InOrder lists the seated who are among some seats, in clockwise order.
func (s Seating) InOrder(seats []int) []int { return s.Others(s.Others(seats)) }

// CanDealIn reports whether a round can be played by exactly these seats.
func (s Seating) CanDealIn(seats []int) bool {
	return len(seats) == s.NumberDealtIn() && len(s.InOrder(seats)) == len(seats)
}

// Pick fills a round from some lists of seats, the first list first. It passes over anyone who is not seated.
func (s Seating) Pick(wishes ...[]int) []int {
	var picked []int
	for _, seat := range slices.Concat(wishes...) {
		if s.Has(seat) && !slices.Contains(picked, seat) && len(picked) < s.NumberDealtIn() {
			picked = append(picked, seat)
		}
	}
	return s.InOrder(picked)
}

// BackwardFrom lists the seated against the order of bidding: the dealer, who bids last, and then those before.
func (s Seating) BackwardFrom(dealer int) []int {
	seats := make([]int, len(s.Seated))
	for i := range seats {
		seats[i] = s.clockwise(dealer, len(s.Seated)-i)
	}
	return seats
}

// LastToBid is who must play the lowest bid under DealerBids. That is the dealer, unless the dealer sits out.
func (s Seating) LastToBid(dealer int, dealtIn []int) int {
	for _, seat := range s.BackwardFrom(dealer) {
		if slices.Contains(dealtIn, seat) {
			return seat
		}
	}
	return dealer
}

// Leaders lists the seated who have the highest total, by seat. Someone who has left cannot lead.
func (s Seating) Leaders(totals []int) []int {
	highest := s.Highest(totals)
	var seats []int
	for seat, total := range totals {
		if total == highest && s.Has(seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// Highest is the highest total among the seated.
func (s Seating) Highest(totals []int) int {
	highest := totals[s.Seated[0]]
	for _, seat := range s.Seated {
		highest = max(highest, totals[seat])
	}
	return highest
}

// CheckSeated returns a refusal unless these seats can be at the table together, in a game of some number of players.
func CheckSeated(seated []int, players int) error {
	if err := checkNumberSeated(len(seated)); err != nil {
		return err
	}
	if players > MaxInGame {
		return refusal.Error{Code: TooManyInGame, Got: players, Max: MaxInGame}
	}
	for i, seat := range seated {
		if seat < 0 || seat >= players {
			return refusal.Error{Code: NoSuchSeat, Max: players}
		}
		if slices.Contains(seated[:i], seat) {
			return refusal.Error{Code: SeatedTwice, Seat: seat}
		}
	}
	return nil
}

func checkNumberSeated(seated int) error {
	if seated < MinPlayers || seated > MaxSeated {
		return refusal.Error{Code: PlayerCount, Got: seated, Min: MinPlayers, Max: MaxSeated}
	}
	return nil
}

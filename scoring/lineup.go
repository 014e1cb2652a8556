package scoring

import (
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"

	"amerikaner/internal/refusal"
)

// SeatChange is what a Lineup row says. The points that someone starts on are the row's Points.
type SeatChange struct {
	// Seated is who sits at the table from here on, clockwise.
	Seated []int `json:"seated"`
	// Replaces maps someone who takes over to the one whose seat and total they get.
	Replaces map[int]int `json:"replaces,omitempty"`
	// Dealer deals next. Nil leaves that to whoever is due.
	Dealer *int       `json:"dealer,omitempty"`
	Deal   DealChange `json:"deal,omitzero"`
	// Backdated marks a line-up whose place the table chose afterwards. When package game replays a log, it gives the
	// rows below such a line-up to the substitutes. This package is handed the result, and ignores the mark.
	Backdated bool `json:"backdated,omitempty"`
}

// DealChange is what a Lineup row says about the deal. Its JSON names are public, and nil is unsaid.
type DealChange struct {
	Playing *int `json:"playing,omitempty"`
	Tricks  *int `json:"tricks,omitempty"`
	Kitty   *int `json:"kitty,omitempty"`
	MinBid  *int `json:"min_bid,omitempty"`
}

func (c *SeatChange) equal(o *SeatChange) bool {
	if c == nil || o == nil {
		return c == o
	}
	return slices.Equal(c.Seated, o.Seated) && maps.Equal(c.Replaces, o.Replaces) &&
		reflect.DeepEqual(c.Dealer, o.Dealer) && reflect.DeepEqual(c.Deal, o.Deal)
}

// Substitute is who takes over from a seat.
func (c SeatChange) Substitute(seat int) (substitute int, found bool) {
	for substitute, replaced := range c.Replaces {
		if replaced == seat {
			return substitute, true
		}
	}
	return NoSeat, false
}

// After is the seating that follows a row which Check accepts. Only a Lineup changes it.
func (s Seating) After(round Round) Seating {
	if round.Kind != Lineup {
		return s
	}
	after, _ := s.changedBy(*round.Lineup) // Check has reported any problem
	return after
}

func (s Seating) changedBy(c SeatChange) (Seating, error) {
	after := s
	after.Seated = c.Seated
	after.Gone = slices.DeleteFunc(slices.Concat(s.Gone, s.Seated), after.Has)
	after.lastDeals[s.NumberDealtIn()] = s.Rules.Deal
	if c.Deal.Playing != nil {
		after.Rules.Playing = *c.Deal.Playing
	}
	if err := after.Rules.checkPlaying(len(after.Seated)); err != nil {
		return s, err
	}
	deal, err := c.Deal.applyTo(s.DealFor(after.NumberDealtIn()), after.NumberDealtIn())
	after.Rules.Deal = deal
	return after, err
}

// DealFor is the deal that some number dealt in would get if nothing else were said:
// the one that the game last had for that number, or else its default.
func (s Seating) DealFor(playing int) Deal {
	if playing == s.NumberDealtIn() {
		return s.Rules.Deal
	}
	if last := s.lastDeals[playing]; last != (Deal{}) {
		return last
	}
	return Deals(playing)[0]
}

// applyTo completes the numbers as a game's own rules are completed. A lowest bid alone keeps the cards as they are.
func (c DealChange) applyTo(deal Deal, playing int) (Deal, error) {
	if c.Tricks == nil && c.Kitty == nil && c.MinBid == nil {
		return deal, nil
	}
	given := map[string]string{}
	for name, value := range map[string]*int{"tricks": c.Tricks, "kitty": c.Kitty, "min_bid": c.MinBid} {
		if value != nil {
			given[name] = strconv.Itoa(*value)
		}
	}
	if c.Tricks == nil && c.Kitty == nil {
		given["tricks"] = strconv.Itoa(deal.Tricks)
		given["kitty"] = strconv.Itoa(deal.Kitty)
	}
	rules, err := ParseRules(playing, given)
	return rules.Deal, err
}

// DealerAfter is who deals after a row, given who was due to deal before it.
func (s Seating) DealerAfter(round Round, due int) int {
	switch {
	case round.Kind.IsRound():
		return s.LeftOf(due)
	case round.Kind != Lineup:
		return due
	}
	c := round.Lineup
	if c.Dealer != nil {
		return *c.Dealer
	}
	if substitute, found := c.Substitute(due); found {
		return substitute
	}
	for steps := range s.Seated {
		if next := s.clockwise(due, steps); slices.Contains(c.Seated, next) {
			return next
		}
	}
	return c.Seated[0]
}

func (s Seating) checkLineup(round Round) error {
	c := round.Lineup
	if c == nil {
		return checkNumberSeated(0)
	}
	if err := CheckSeated(c.Seated, s.Players); err != nil {
		return err
	}
	after, err := s.changedBy(*c)
	if err != nil {
		return err
	}
	if err := s.checkTakeovers(*c); err != nil {
		return err
	}
	if c.Dealer != nil && !after.Has(*c.Dealer) {
		return s.notSeated(*c.Dealer)
	}
	return s.checkPoints(round.Points, after.Has)
}

func (s Seating) checkTakeovers(c SeatChange) error {
	var taken []int
	for _, substitute := range slices.Sorted(maps.Keys(c.Replaces)) {
		replaced := c.Replaces[substitute]
		switch {
		case min(substitute, replaced) < 0 || max(substitute, replaced) >= s.Players:
			return refusal.Error{Code: NoSuchSeat, Max: s.Players}
		case !s.Has(replaced):
			return refusal.Error{Code: NobodyToReplace, Seat: replaced}
		case slices.Contains(c.Seated, replaced):
			return refusal.Error{Code: ReplacedStays, Seat: replaced}
		case slices.Contains(taken, replaced):
			return refusal.Error{Code: ReplacedTwice, Seat: replaced}
		case !slices.Contains(c.Seated, substitute):
			return s.notSeated(substitute)
		}
		taken = append(taken, replaced)
	}
	return nil
}

// lineupScore gives a substitute the difference between two totals, so a correction further up flows on to them.
func (s Seating) lineupScore(round Round, seat int, totals []int) Score {
	given := round.PointsOf(seat)
	if replaced, takesOver := round.Lineup.Replaces[seat]; takesOver {
		return Score{Points: totals[replaced] - totals[seat] + given, Base: totals[replaced], Reason: TookOver}
	}
	switch {
	case !slices.Contains(round.Lineup.Seated, seat):
		return Score{Reason: Away}
	case !s.HasHad(seat):
		return Score{Points: given, Base: given, Reason: Joined}
	case given != 0:
		return Score{Points: given, Base: given, Reason: AsWritten}
	}
	return Score{Reason: NotPlayed}
}

// StartingPoints is what a newcomer is offered besides 0: the lowest total at the table, and the average, rounded.
func (s Seating) StartingPoints(totals []int) (lowest, average int) {
	lowest = totals[s.Seated[0]]
	sum := 0
	for _, seat := range s.Seated {
		lowest = min(lowest, totals[seat])
		sum += totals[seat]
	}
	return lowest, int(math.Round(float64(sum) / float64(len(s.Seated))))
}

// Moves is how a SeatChange differs from the seating before it. Takeovers are in none of the lists.
type Moves struct {
	Joined, Returned, Left []int
	// Reordered reports that those who stay sit in another order.
	Reordered bool
}

// Moves compares a change with this seating.
func (s Seating) Moves(c SeatChange) Moves {
	var moves Moves
	var staying []int // in the new order, with a substitute standing for the one replaced
	for _, seat := range c.Seated {
		replaced, takesOver := c.Replaces[seat]
		switch {
		case takesOver:
			staying = append(staying, replaced)
		case s.Has(seat):
			staying = append(staying, seat)
		case s.HasHad(seat):
			moves.Returned = append(moves.Returned, seat)
		default:
			moves.Joined = append(moves.Joined, seat)
		}
	}
	moves.Left = s.Others(slices.Concat(staying, c.Seated))
	moves.Reordered = !slices.Equal(staying, s.InOrder(staying))
	return moves
}

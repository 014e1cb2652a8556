package game

import (
	"maps"
	"slices"

	"amerikaner/internal/refusal"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
)

// Plan is a line-up that is being put together. Its form carries the whole plan and gets it back changed at each step,
// so the page needs no script. Nothing is stored until Revisions is called and its result is saved.
type Plan struct {
	Target Target
	// Players are the game's, with seats for the newcomers.
	Players []tables.Player
	// Before, Totals, Due and Played are how the game stands where the row goes. Due is whose turn it is to deal.
	Before      scoring.Seating
	Totals      []int
	Due, Played int
	// DealtIn is who would play the next round with no change.
	DealtIn []int

	// Seated, Replaces and Dealer are as in scoring.SeatChange, with NoSeat for no dealer picked.
	Seated   []int
	Replaces map[int]int
	Dealer   int
	// Points are what newcomers start on.
	Points map[int]int
	// Playing is the chosen value for the rule of that name. Deals has the chosen deal by how many are dealt in.
	Playing int
	Deals   map[int]scoring.Deal
	Note    string

	game Game
	// said is what the line-up that is being corrected says about the deal.
	said scoring.DealChange
}

// NewPlan starts a plan that changes nothing yet, at a target's place. See PlaceLineup.
func (s Scored) NewPlan(target Target) *Plan {
	rows, seating := s.above(target)
	sheet := rows.Sheet()
	p := &Plan{
		Target: target, Players: slices.Clone(s.Players), game: s.Game,
		Before: seating, Totals: slices.Clone(sheet.Totals), Due: sheet.Dealer, Played: sheet.Played, DealtIn: sheet.DealtIn(),
		Replaces: map[int]int{}, Dealer: scoring.NoSeat, Points: map[int]int{}, Deals: map[int]scoring.Deal{},
	}
	p.Seated = slices.Clone(p.Before.Seated)
	p.Playing = p.Before.Rules.Playing
	if line := s.Line(target.Key); line != nil && line.Round.Kind == scoring.Lineup {
		p.said = line.Round.Lineup.Deal
	}
	return p
}

// PlanOf starts a plan for correcting a line-up on the sheet, filled in with what that line-up says.
func (s Scored) PlanOf(row Revision) *Plan {
	p := s.NewPlan(row.Next())
	change := row.Round.Lineup
	after := p.Before.After(*row.Round)
	p.Seated = slices.Clone(change.Seated)
	maps.Copy(p.Replaces, change.Replaces)
	if change.Dealer != nil {
		p.Dealer = *change.Dealer
	}
	for _, seat := range p.Seated {
		p.Points[seat] = row.Round.PointsOf(seat)
	}
	p.Playing = after.Rules.Playing
	p.Deals[after.NumberDealtIn()] = after.Rules.Deal
	p.Note = row.Round.Note
	return p
}

// Names lists the names by seat.
func (p *Plan) Names() []string { return tables.NamesOf(p.Players) }

// IsNewToTheGame reports whether a seat's player has no column yet. Until they have, their seat may change.
func (p *Plan) IsNewToTheGame(seat int) bool { return !p.game.TakesPart(seat) }

// Find is the seat of the player with a name, or NoSeat.
func (p *Plan) Find(name string) int { return tables.IndexNamed(p.Players, name) }

// SeatFor is Find, but makes room for a name that is new to the game. The error is a refusal.
func (p *Plan) SeatFor(name string) (int, error) {
	if seat := p.Find(name); seat != scoring.NoSeat {
		return seat, nil
	}
	if err := tables.CheckNames(name); err != nil {
		return 0, err
	}
	if err := tables.CheckVisible(name); err != nil {
		return 0, err
	}
	if len(p.Players) == scoring.MaxInGame {
		return 0, refusal.Error{Code: scoring.TooManyInGame, Got: len(p.Players) + 1, Max: scoring.MaxInGame}
	}
	p.Players = append(p.Players, tables.Player{Name: name})
	p.Totals = append(p.Totals, 0)
	p.Before.Players++
	return len(p.Players) - 1, nil
}

// Add seats someone last. Someone who was about to leave gets their own place back.
func (p *Plan) Add(seat int) error {
	if substitute, found := p.change().Substitute(seat); found {
		p.Remove(substitute)
		return nil
	}
	if slices.Contains(p.Seated, seat) {
		return refusal.Error{Code: scoring.SeatedTwice, Seat: seat}
	}
	if len(p.Seated) >= scoring.MaxSeated {
		return scoring.CheckSeated(append(slices.Clone(p.Seated), seat), len(p.Players))
	}
	place := len(p.Seated)
	if was := slices.Index(p.Before.Seated, seat); was >= 0 {
		place = min(was, place)
	}
	p.Seated = slices.Insert(p.Seated, place, seat)
	return nil
}

// Remove takes someone from the table. If they were about to take over from another player, that player stays.
func (p *Plan) Remove(seat int) {
	place := slices.Index(p.Seated, seat)
	if place < 0 {
		return
	}
	if replaced, takesOver := p.Replaces[seat]; takesOver && !slices.Contains(p.Seated, replaced) {
		p.Seated[place] = replaced
	} else {
		p.Seated = slices.Delete(p.Seated, place, place+1)
	}
	p.forget(seat)
}

func (p *Plan) forget(seat int) {
	delete(p.Replaces, seat)
	delete(p.Points, seat)
	if p.Dealer == seat {
		p.Dealer = scoring.NoSeat
	}
}

// TakeOver gives someone's place and total to a substitute.
func (p *Plan) TakeOver(substitute, replaced int) error {
	place := slices.Index(p.Seated, replaced)
	if place < 0 || !p.Before.Has(replaced) {
		return refusal.Error{Code: scoring.NobodyToReplace, Seat: replaced}
	}
	if slices.Contains(p.Seated, substitute) {
		return refusal.Error{Code: scoring.SeatedTwice, Seat: substitute}
	}
	if _, alsoReplaced := p.change().Substitute(substitute); alsoReplaced {
		return refusal.Error{Code: scoring.ReplacedStays, Seat: substitute}
	}
	if p.Dealer == replaced {
		p.Dealer = substitute
	}
	p.forget(replaced)
	p.Seated[place] = substitute
	p.Replaces[substitute] = replaced
	return nil
}

// Move lets someone change places with the one before (−1) or after (+1).
func (p *Plan) Move(seat, step int) {
	from := slices.Index(p.Seated, seat)
	to := from + step
	if from >= 0 && to >= 0 && to < len(p.Seated) {
		p.Seated[from], p.Seated[to] = p.Seated[to], p.Seated[from]
	}
}

package game

import (
	"maps"
	"slices"

	"amerikaner/scoring"
)

// Rebase updates a plan that was begun when the seats in seen were at the table, so that saving it undoes nobody's
// change. If Ola adds Eva while Anne saves that Kari leaves, Ola's plan ends up with Eva and without Kari.
func (p *Plan) Rebase(seen []int) {
	wished := p.Seated
	reordered := scoring.Seating{Seated: seen}.Moves(p.change()).Reordered
	p.dropOvertaken()
	p.Seated = p.stayingSince(seen, wished)
	for _, seat := range wished {
		if arrives := !slices.Contains(seen, seat); arrives && !slices.Contains(p.Seated, seat) {
			p.Seated = append(p.Seated, seat)
		}
	}
	if reordered {
		order := slices.Concat(wished, p.Seated)
		slices.SortStableFunc(p.Seated, func(a, b int) int { return slices.Index(order, a) - slices.Index(order, b) })
	}
	if !slices.Contains(p.Seated, p.Dealer) {
		p.Dealer = scoring.NoSeat
	}
}

// dropOvertaken forgets the points of those who have been seated meanwhile, and takeovers that can no longer be made.
func (p *Plan) dropOvertaken() {
	maps.DeleteFunc(p.Points, func(seat, _ int) bool { return p.Before.Has(seat) })
	maps.DeleteFunc(p.Replaces, func(substitute, replaced int) bool { return p.Before.Has(substitute) || !p.Before.Has(replaced) })
}

// stayingSince lists those who are seated now, with the plan's substitutes put in and those whom it removes left out.
func (p *Plan) stayingSince(seen, wished []int) []int {
	var staying []int
	for _, seat := range p.Before.Seated {
		leaves := slices.Contains(seen, seat) && !slices.Contains(wished, seat)
		if substitute, replaced := p.change().Substitute(seat); replaced {
			staying = append(staying, substitute)
		} else if !leaves {
			staying = append(staying, seat)
		}
	}
	return staying
}

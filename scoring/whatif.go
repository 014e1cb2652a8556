package scoring

import "slices"

// Under scores the same rows by other rules. The error is a RowProblem if they make a row impossible.
func (g Game) Under(rules Rules) (Sheet, error) {
	g.Rules = rules
	if err := g.Check(); err != nil {
		return Sheet{}, err
	}
	return g.Sheet(), nil
}

// DifferingRows lists the positions at which two sheets of one game give other points, or count differently.
func (s Sheet) DifferingRows(other Sheet) []int {
	var positions []int
	for i, line := range s.Lines {
		if line.Counted != other.Lines[i].Counted || line.Counted && !slices.Equal(line.Points(), other.Lines[i].Points()) {
			positions = append(positions, line.Position)
		}
	}
	return positions
}

// Alternatives changes, one at a time, the rules that tables most often disagree on.
func (r Rules) Alternatives(players int) []Rules {
	var others []Rules
	vary := func(change func(*Rules)) {
		other := r
		change(&other)
		if other != r {
			others = append(others, other)
		}
	}
	for _, shares := range []Shares{EqualShares, DoubleBidder, HalfPartner} {
		if HasPartners(players) {
			vary(func(o *Rules) { o.Shares = shares })
		}
	}
	for _, cost := range []FailedBid{FailedCosts, FailedFree} {
		vary(func(o *Rules) { o.FailedBid = cost })
	}
	for _, deal := range Deals(players) {
		if deal.Tricks != r.Tricks {
			vary(func(o *Rules) { o.Deal = deal })
		}
	}
	return others
}

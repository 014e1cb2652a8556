package scoring

import "slices"

// Under scores the same rows by other rules. The error is a RowError if they make a row impossible.
func (g Game) Under(rules Rules) (Sheet, error) {
	g.Rules = rules
	if err := g.Check(); err != nil {
		return Sheet{}, err
	}
	return g.Sheet(), nil
}

// HasPaperRows reports whether some round is known only by its points.
func (s Sheet) HasPaperRows() bool {
	return slices.ContainsFunc(s.Lines, func(line Line) bool { return line.Round.Kind == Paper })
}

// CanRescore reports whether the sheet's totals under other rules can be known. A paper row has no bid
// and no tricks, so it can follow a change in how the game ends, but none in what a round pays.
func (s Sheet) CanRescore(other Rules) bool { return !s.HasPaperRows() || s.Rules.paysLike(other) }

// paysLike leaves out only the rules that are known to change no points, so a new rule counts until it is listed here.
func (r Rules) paysLike(other Rules) bool {
	other.Target, other.Rounds, other.Tie = r.Target, r.Rounds, r.Tie
	other.Kitty, other.MinBid, other.Alone = r.Kitty, r.MinBid, r.Alone
	other.Trump, other.Grand, other.AmerikanerTrump = r.Trump, r.Grand, r.AmerikanerTrump
	other.Playing = r.Playing
	other.LowTwo, other.RedealNoFaces = r.LowTwo, r.RedealNoFaces
	return r == other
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

package game

import (
	"cmp"
	"slices"

	"amerikaner/scoring"
)

// PlayingAfter is the value that the rule Playing will have after the line-up.
func (p *Plan) PlayingAfter() int { return cmp.Or(p.Playing, scoring.UsualPlaying(len(p.Seated))) }

// DealFor is the deal that the plan uses when that many are dealt in.
func (p *Plan) DealFor(playing int) scoring.Deal {
	if deal, wished := p.Deals[playing]; wished {
		return deal
	}
	return p.Before.DealFor(playing)
}

// change is the plan's seats, takeovers and dealer. It leaves out the deal.
func (p *Plan) change() scoring.SeatChange {
	change := scoring.SeatChange{Seated: p.Seated, Replaces: p.Replaces}
	if p.Dealer != scoring.NoSeat {
		change.Dealer = &p.Dealer
	}
	return change
}

// dealChange has only what differs from the deal that the line-up would get anyway. A correction keeps what its row
// said before if that still gives the chosen deal, since it may matter when someone joins later.
func (p *Plan) dealChange() scoring.DealChange {
	dealtIn := scoring.NumberDealtIn(p.PlayingAfter(), len(p.Seated))
	if scoring.Deals(dealtIn) == nil { // the row will be refused, for one of these numbers
		return scoring.DealChange{Playing: new(p.PlayingAfter())}
	}
	deal := p.DealFor(dealtIn)
	if p.gives(p.said, dealtIn, deal) {
		return p.said
	}
	var change scoring.DealChange
	if dealtIn != scoring.NumberDealtIn(p.Before.Rules.Playing, len(p.Seated)) {
		change.Playing = new(p.PlayingAfter())
	}
	if deal != p.Before.DealFor(dealtIn) {
		change.Tricks = &deal.Tricks
		change.Kitty = &deal.Kitty
		change.MinBid = &deal.MinBid
	}
	return change
}

// gives reports whether a line-up that says this about the deal would have that many dealt in, with that deal.
func (p *Plan) gives(said scoring.DealChange, dealtIn int, deal scoring.Deal) bool {
	row := scoring.NewRound(scoring.Lineup)
	row.Lineup = &scoring.SeatChange{Seated: p.Seated, Deal: said}
	if p.Before.Check(row) != nil {
		return false
	}
	after := p.Before.After(row)
	return after.NumberDealtIn() == dealtIn && after.Rules.Deal == deal
}

// Round is the row that the plan would write. It has not been checked.
func (p *Plan) Round() scoring.Round {
	change := p.change()
	change.Deal = p.dealChange()
	change.Backdated = p.ReachesBack()
	round := scoring.NewRound(scoring.Lineup)
	round.Lineup = &change
	round.Note = p.Note
	for seat, points := range p.Points {
		if points == 0 {
			continue
		}
		if round.Points == nil {
			round.Points = make([]int, len(p.Players))
		}
		round.Points[seat] = points
	}
	return round
}

// Revisions is what saving the plan writes: a setup with any newcomers added, and then the line-up. It is empty for a
// new line-up that would change nothing.
func (p *Plan) Revisions() []Revision {
	round := p.Round()
	sameDealer := p.Dealer == scoring.NoSeat || p.Dealer == p.Due
	sameSeats := slices.Equal(p.Seated, p.Before.Seated) && len(p.Replaces) == 0 && round.Points == nil
	if p.Target.Kind().AddsRow() && sameSeats && sameDealer && round.Lineup.Deal == (scoring.DealChange{}) {
		return nil
	}
	setup := p.game.WithPlayers(p.Players, p.game.Start().Seated)
	if setup.Equal(p.game.Setup) {
		return []Revision{p.Target.With(round)}
	}
	return []Revision{{Key: SetupKey, Number: p.game.NextSetup().Number, Setup: &setup}, p.Target.With(round)}
}

package play

import (
	"slices"

	"amerikaner/internal/game"
	"amerikaner/scoring"
	"amerikaner/views/ui"
)

// lineupPlace is one answer to "from which round?". Before is the value of the form's field.
type lineupPlace struct{ before, label string }

// places lists where the viewer may put the line-up, the latest first: in front of each round, and after the last.
func (p LineupPage) places(v ui.Viewer, g *ui.GameView) []lineupPlace {
	target := p.Plan.Target
	own := 0
	if !target.Kind().AddsRow() {
		own = g.Position(target.Key)
	}
	ownRound := g.Sheet.RoundAfter(own)
	var places []lineupPlace
	for i, line := range g.Sheet.Lines {
		key := g.Rows[i].Key
		isOffered := line.Counted && line.Round.Kind.IsRound() && (own == 0 || line.Number != ownRound)
		switch {
		case line.Position == own:
			places = append(places, lineupPlace{label: v.FromRound(ownRound)})
		case isOffered && g.TakesRowsFrom(key, v.Guest, v.Now):
			places = append(places, lineupPlace{key, v.FromRound(line.Number)})
		case key == target.Before: // a link can name any row
			places = append(places, lineupPlace{key, v.BeforeRow(line)})
		}
	}
	next := g.Sheet.Played + 1
	switch {
	case g.Sheet.Over():
	case own == 0:
		places = append(places, lineupPlace{label: v.FromNowOn(next)})
	case ownRound < next || target.Before == game.AtTheEnd:
		places = append(places, lineupPlace{game.AtTheEnd, v.FromNowOn(next)})
	}
	slices.Reverse(places)
	return places
}

// LineupPreview is what saving a line-up would do.
type LineupPreview struct {
	Plan       *game.Plan
	Now, After game.Scored
	// Outdated says that the game has changed since the player was last shown this.
	Outdated bool
}

func (p LineupPreview) line() scoring.Line { return *p.After.Line(p.Plan.Target.Key) }

// seats lists those who have a total on either side: first those who end up at the table.
func (p LineupPreview) seats() []int {
	seats := slices.Clone(p.After.Sheet.Seating().Seated)
	for seat := range p.After.Players {
		if !slices.Contains(seats, seat) && (p.Now.TakesPart(seat) || p.After.TakesPart(seat)) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// gained lists the numbers of the rounds that a seat would have played, and has not as the sheet stands.
func (p LineupPreview) gained(seat int) []int {
	var rounds []int
	for i, row := range p.After.Rows {
		if was := p.Now.Line(row.Key); was != nil && row.Round.Includes(seat) && !was.Round.Includes(seat) {
			rounds = append(rounds, p.After.Sheet.Lines[i].Number)
		}
	}
	return rounds
}

// dropsOpenBid reports whether the bid that is being played names someone who would no longer be at the table.
func (p LineupPreview) dropsOpenBid() bool {
	return p.Now.OpenBid != nil && p.After.WithBid(p.Now.Bid).OpenBid == nil && !p.After.Sheet.Over()
}

package play

import (
	"slices"

	"amerikaner/internal/game"
	"amerikaner/scoring"
	"amerikaner/views/ui"
)

// places lists where the viewer may put the line-up, the latest first: in front of each round, and after the last.
func (p LineupPage) places(v ui.Viewer, g *ui.GameView) []place {
	target := p.Plan.Target
	own := 0
	if !target.Kind().AddsRow() {
		own = g.Position(target.Key)
	}
	ownRound := g.Sheet.RoundAfter(own)
	var places []place
	for i, line := range g.Sheet.Lines {
		key := g.Rows[i].Key
		isOffered := line.Counted && line.Round.Kind.IsRound() && (own == 0 || line.Number != ownRound)
		switch {
		case line.Position == own:
			places = append(places, place{label: v.FromRound(ownRound)})
		case isOffered && g.TakesRowsFrom(key, v.Guest, v.Now):
			places = append(places, place{before: key, label: v.FromRound(line.Number)})
		case key == target.Before: // a link can name any row
			places = append(places, place{before: key, label: v.BeforeRow(line)})
		}
	}
	next := g.Sheet.Played + 1
	switch {
	case g.Sheet.Over():
	case own == 0:
		places = append(places, place{label: v.FromNowOn(next)})
	case ownRound < next || target.Before == game.AtTheEnd:
		places = append(places, place{before: game.AtTheEnd, label: v.FromNowOn(next)})
	}
	slices.Reverse(places)
	return places
}

// LineupPreview is what saving a line-up would do.
type LineupPreview struct {
	Preview
	Plan *game.Plan
}

func (p LineupPreview) line() scoring.Line { return *p.After.Line(p.Plan.Target.Key) }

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

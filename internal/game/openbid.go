package game

import (
	"slices"

	"amerikaner/scoring"
)

// PinnedBid is the open bid as it is stored. It names the round before it and its own round,
// so that an undo cannot move it to another round.
type PinnedBid struct {
	After string        `json:"after"`
	Key   string        `json:"key"`
	Round scoring.Round `json:"round"`
}

// AwaitsBid reports whether the round with this key is the next to be played.
func (g Game) AwaitsBid(key string) bool { return key == g.NextKey() && !g.Sheet().Over() }

// PinBid ties a bid to the next round. One with no kind says only who is dealt in. The error is a scoring.Problem.
func (g Game) PinBid(bid scoring.Round) (PinnedBid, error) {
	seating := g.SeatingAt(g.NextRound())
	if !seating.HasSitters() || !seating.CanDealIn(bid.DealtIn) {
		bid.DealtIn = nil
	}
	if bid.Kind != "" {
		if err := seating.CheckContract(bid); err != nil {
			return PinnedBid{}, err
		}
	}
	return PinnedBid{After: g.lastRoundKey(), Key: g.NextKey(), Round: bid}, nil
}

// WithBid returns the game with a stored bid as its OpenBid, unless the game, its rules or its people have moved on.
func (g Game) WithBid(stored PinnedBid) Game {
	now, err := g.PinBid(stored.Round)
	if err != nil || now.Key != stored.Key || now.After != stored.After {
		return g
	}
	g.OpenDealtIn = now.Round.DealtIn
	if now.Round.Kind.HasBidder() {
		g.OpenBid = &now.Round
		g.OpenDealtIn = g.dealtInFor(now.Round)
	}
	return g
}

// dealtInFor makes sure that a bid's own side plays, also if it was made before someone joined.
func (g Game) dealtInFor(bid scoring.Round) []int {
	seating := g.SeatingAt(g.NextRound())
	if !seating.HasSitters() {
		return nil
	}
	return seating.Pick(bid.Named(), g.Sheet().DealtIn())
}

func (g Game) lastRoundKey() string {
	for _, row := range slices.Backward(g.Rows) {
		if row.playedInOrder() {
			return row.Key
		}
	}
	return ""
}

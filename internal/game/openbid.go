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

// PinBid ties a bid to the next round. The error is a scoring.Problem.
func (g Game) PinBid(bid scoring.Round) (PinnedBid, error) {
	if err := g.Rules.CheckContract(len(g.Players), bid); err != nil {
		return PinnedBid{}, err
	}
	return PinnedBid{After: g.lastRoundKey(), Key: g.NextKey(), Round: bid}, nil
}

// WithBid returns the game with a stored bid as its OpenBid, unless the game or its rules have moved on.
func (g Game) WithBid(stored PinnedBid) Game {
	now, err := g.PinBid(stored.Round)
	if err == nil && now.Key == stored.Key && now.After == stored.After {
		g.OpenBid = &stored.Round
	}
	return g
}

func (g Game) lastRoundKey() string {
	for _, row := range slices.Backward(g.Rows) {
		if row.playedInOrder() {
			return row.Key
		}
	}
	return ""
}

package game

import (
	"slices"

	"amerikaner/scoring"
)

// PinnedBid is the open bid as it is stored. It names the round before it and its own round,
// so that an undo cannot move it to another round.
type PinnedBid struct {
	After string `json:"after"`
	Key   string `json:"key"`
	// Round is zero if there is no bid yet.
	Round scoring.Round `json:"round,omitzero"`
	// DealtIn is who the table has said will play.
	DealtIn []int `json:"dealt_in,omitempty"`
}

// AwaitsBid reports whether the round with this key is the next to be played.
func (g Game) AwaitsBid(key string) bool { return key == g.NextKey() && !g.Sheet().Over() }

// PinBid ties a bid to the next round. One with no kind says only who is dealt in. The error is a scoring.Problem.
func (g Game) PinBid(bid scoring.Round) (PinnedBid, error) {
	pinned := PinnedBid{After: g.lastRoundKey(), Key: g.NextKey()}
	seating := g.SeatingAt(g.NextRound())
	// With no bid, those suggested are no choice, and must change if the dealer does.
	isChoice := bid.Kind != "" || !slices.Equal(bid.DealtIn, seating.Suggest(g.Sheet().Dealer))
	if seating.HasSitters() && isChoice {
		pinned.DealtIn = bid.DealtIn
	}
	if bid.Kind == "" {
		return pinned, nil
	}
	pinned.Round = bid
	pinned.Round.DealtIn = nil
	return pinned, seating.CheckContract(bid)
}

// WithBid returns the game with a stored bid as its OpenBid, unless the game, its rules or its people have moved on.
func (g Game) WithBid(stored PinnedBid) Game {
	if stored.Key != g.NextKey() || stored.After != g.lastRoundKey() {
		return g
	}
	seating := g.SeatingAt(g.NextRound())
	if seating.HasSitters() && seating.CanDealIn(stored.DealtIn) {
		g.OpenDealtIn = seating.InOrder(stored.DealtIn)
	}
	if stored.Round.Kind == "" || seating.CheckContract(stored.Round) != nil {
		return g
	}
	g.OpenBid = &stored.Round
	if seating.HasSitters() { // its side plays, also if the bid was made before someone joined
		g.OpenDealtIn = seating.Pick(stored.Round.Named(), g.Sheet().DealtIn())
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

package game

import (
	"slices"

	"amerikaner/scoring"
)

// PinnedBid is the open bid as it is stored. It has the keys of the round before it and of its own round, and is
// ignored once either has changed. So an undo cannot move it to another round.
type PinnedBid struct {
	After string `json:"after"`
	Key   string `json:"key"`
	// Round is zero if there is no bid yet.
	Round scoring.Round `json:"round,omitzero"`
	// DealtIn is who the table has said will play.
	DealtIn []int `json:"dealt_in,omitempty"`
	// Under is the line-up that was in force, and Played how many rounds there were.
	Under  string `json:"under,omitempty"`
	Played int    `json:"played,omitempty"`
	// Alone is set if the bidder has chosen to play with no partner.
	Alone bool `json:"alone,omitempty"`
	// Taps is the count of tricks. It outlasts a change of the bid.
	Taps Taps `json:"taps,omitempty"`
}

// OpenTaps is the count of tricks in the round that is being played.
func (g Game) OpenTaps() Taps {
	if !g.isForNextRound(g.Bid) || g.Interrupted != nil {
		return ""
	}
	if lineupIsNew := g.Bid.Under != g.LineupInForce(); lineupIsNew && g.OpenBid == nil {
		return "" // the bid did not outlast the change of players
	}
	return g.Bid.Taps
}

func (g Game) isForNextRound(bid *PinnedBid) bool {
	return bid != nil && bid.Key == g.NextKey() && bid.After == g.lastRoundKey()
}

// OpenHand is the round that is being played, if it has a bid.
func (g Scored) OpenHand() (hand scoring.Hand, found bool) {
	if g.OpenBid == nil || g.Sheet.Over() {
		return hand, false
	}
	takers := g.OpenTaps().Takers(g.Sheet.DealtIn(), g.Sheet.Seating().Rules.Tricks)
	return scoring.Hand{Contract: *g.OpenBid, Alone: g.Bid.Alone, Takers: takers}, true
}

// AwaitsBid reports whether the round with this key is the next to be played.
func (g Game) AwaitsBid(key string) bool { return key == g.NextKey() && !g.IsOver() }

// PinBid ties a bid to the next round. A bid with no kind says only who is dealt in. The error is a refusal.
func (g Game) PinBid(bid scoring.Round, taps Taps) (PinnedBid, error) {
	g.OpenDealtIn = nil
	sheet := g.Sheet()
	pinned := PinnedBid{After: g.lastRoundKey(), Key: g.NextKey(), Under: g.LineupInForce(), Played: sheet.Played}
	pinned.Taps = taps.orLonger(g.OpenTaps())
	seating := sheet.Seating()
	if bid.Kind == "" {
		// Those who would play anyway are not stored as a choice, so that they still change if the dealer does.
		if seating.CanDealIn(bid.DealtIn) && !slices.Equal(bid.DealtIn, sheet.DealtIn()) {
			pinned.DealtIn = bid.DealtIn
		}
		return pinned, nil
	}
	pinned.DealtIn = seating.Pick(bid.Named(), bid.DealtIn, sheet.DealtIn())
	pinned.Round = bid
	pinned.Round.DealtIn = nil
	return pinned, seating.CheckContract(bid)
}

// WithBid returns the game with a stored bid, or with none for nil. The bid becomes the game's OpenBid, unless another
// round has been played since, or the rules or the players have changed so that it no longer fits.
func (g Game) WithBid(stored *PinnedBid) Game {
	g.Bid = stored
	g.OpenBid = nil
	g.OpenDealtIn = nil
	g.Interrupted = nil
	if !g.isForNextRound(stored) {
		return g
	}
	seating := g.SeatingAt(g.NextRound())
	hasBid := stored.Round.Kind != ""
	if lineup, overtaken := g.lineupAfter(stored.Under, g.NextRound()); overtaken && hasBid {
		now := g.Score()
		if now.Sheet.Played != stored.Played { // its round has been put in
			return g
		}
		sameDeal := seating.Rules.Tricks == g.SeatingAt(Target{Before: lineup}).Rules.Tricks
		sameDealer := now.Sheet.Dealer == now.DealerBefore(lineup)
		if !sameDeal || !sameDealer || !seating.CanDealIn(stored.DealtIn) {
			g.Interrupted = &Interrupted{Bid: stored.Round, Under: stored.Under}
			g.Interrupted.Bid.DealtIn = stored.DealtIn
			return g
		}
	}
	if seating.HasSitters() && seating.CanDealIn(stored.DealtIn) {
		g.OpenDealtIn = seating.InOrder(stored.DealtIn)
	}
	if hasBid && seating.CheckContract(stored.Round) == nil {
		g.OpenBid = &stored.Round
	}
	return g
}

// ChosenDealtIn is who the table has chosen to play the next round, or nil. After a redeal, or the undo of the last
// round, the same people play again.
func (g Game) ChosenDealtIn() []int {
	if g.OpenDealtIn != nil || len(g.Log) == 0 {
		return g.OpenDealtIn
	}
	last := newest(g.Log)
	switch {
	case last.Kind() == NextRound && last.Round.Kind == scoring.Redeal:
		return last.Round.DealtIn
	case last.Removal() && g.wasLastRow(last.Key):
		versions := g.Versions(last.Key)
		undone := versions[len(versions)-2].Round
		if undone.Kind == scoring.Redeal {
			return undone.DealtIn
		}
		return undone.Named()
	}
	return nil
}

// wasLastRow reports whether a removed row has nothing on the sheet below it.
func (g Game) wasLastRow(key string) bool {
	index := g.slotOf(key)
	return index >= 0 && !slices.ContainsFunc(g.slots[index:], func(s slot) bool { return !s.Removal() })
}

func (g Game) lastRoundKey() string {
	for _, row := range slices.Backward(g.Rows) {
		if row.playedInOrder() {
			return row.Key
		}
	}
	return ""
}

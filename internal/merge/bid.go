package merge

import (
	"amerikaner/internal/game"
	"amerikaner/scoring"
)

// Bid shares the bid of the next round with the other phones. One that comes too late is ignored.
type Bid struct {
	// Key is the key of the round that the bid is for. Under is the key of the line-up that was in force when it was
	// made, or empty if that is not known.
	Key, Under string
	// Round has no kind if it says only who is dealt in. That clears the bid.
	Round scoring.Round
	// Alone and Taps are as in game.PinnedBid.
	Alone bool
	Taps  game.Taps
}

func (b Bid) applyTo(s State, from Sender) (Result, error) {
	g := s.Game
	switch {
	case g.Binned:
		return Result{}, game.ErrNotFound
	case !g.TakesRounds(from.Phone.Guest, from.Now):
		return Result{}, game.GuestTooLate
	case !g.AwaitsBid(b.Key), b.Under != "" && b.Under != g.LineupInForce():
		return Result{State: s}, nil
	}
	pinned, err := g.PinBid(b.Round, b.Taps)
	pinned.Alone = b.Alone && g.Rules.Alone
	s.Game = g.WithBid(&pinned)
	return Result{State: s}, err
}

// UnsentBid is a bid that was made on a phone with no signal. LogLength is how long the phone's log was then. The bid
// is dropped if the table has played on, if the rules do not allow it, or if the table has a bid of its own and has
// counted as many tricks.
type UnsentBid struct {
	game.PinnedBid
	LogLength int
}

//nolint:unparam // the error is part of the interface Write
func (w UnsentBid) applyTo(s State, from Sender) (Result, error) {
	isAhead := s.Game.OpenBid == nil || len(w.Taps) > len(s.Game.OpenTaps())
	if len(s.Game.Log) == w.LogLength && isAhead {
		bid := Bid{Key: w.Key, Round: w.Round, Alone: w.Alone, Taps: w.Taps}
		bid.Round.DealtIn = w.DealtIn
		if result, err := bid.applyTo(s, from); err == nil {
			return result, nil
		}
	}
	return Result{State: s}, nil
}

// withOpenBid turns the points of the next round into a whole round, if the open bid and the points together tell it.
// Any other round stays as it is.
func withOpenBid(g game.Game, round *scoring.Round) *scoring.Round {
	if g.OpenBid == nil || round == nil || round.Kind != scoring.Paper {
		return round
	}
	rules := g.RulesAt(g.NextKey())
	whole := Draft{Round: *g.OpenBid, Alone: g.Bid.Alone}.completedBy(*round, rules)
	if !rules.Explains(whole, *round) {
		return round
	}
	return &whole
}

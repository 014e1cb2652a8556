package game

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"amerikaner/scoring"
)

// ErrDamaged is for what was stored, and can no longer be read.
var ErrDamaged = errors.New("damaged")

// Damaged is what can still be told about a game that cannot be read.
type Damaged struct {
	ID        string
	Evening   string
	StartedAt time.Time
	// Names is empty if the damage is in the list of players.
	Names []string
}

// ReplayStored is Replay for a log that may have been damaged. It refuses one that cannot be shown or scored.
// It runs each time that a game is read, so it checks less than FromLog does.
func ReplayStored(log []Revision) (Game, error) {
	g := Game{Log: log, slots: make([]slot, 0, len(log))}
	for _, rev := range log {
		if !g.canReplay(rev) {
			return Game{}, fmt.Errorf("revision %d of %q is impossible", rev.Number, rev.Key)
		}
		g.apply(rev)
	}
	g.listRows()
	return g, g.ForScoring().Check()
}

// canReplay checks one stored revision. The rows that stay on the sheet are checked together at the end, so an
// ordinary row is checked here only when it is replaced or removed. A line-up is checked at once, since the rows after
// it depend on it.
func (g Game) canReplay(rev Revision) bool {
	started := g.SetupNumber > 0
	switch {
	case rev.Restores < 0, rev.Restores >= rev.Number:
		return false
	case rev.Setup != nil:
		return rev.Number == g.SetupNumber+1 && len(rev.Setup.Players) >= len(g.Players) && rev.Setup.canBeScored()
	case !started:
		return false
	case rev.Round != nil && !g.hasSeatsFor(*rev.Round):
		return false
	case rev.Moves() && !g.hasPlaceFor(rev):
		return false
	case rev.isLineup() && g.seatingOf(rev).Check(*rev.Round) != nil:
		return false
	case rev.Round != nil && rev.Number == 1:
		return rev.Before == "" || g.slotOf(rev.Before) >= 0
	}
	index := g.slotOf(rev.Key)
	if index < 0 {
		return false
	}
	old := g.slots[index].Revision
	return rev.Number == old.Number+1 && (old.Removal() || g.allows(old))
}

// hasSeatsFor also covers the fields that a kind of row does not use, which the rules leave unchecked.
func (g Game) hasSeatsFor(round scoring.Round) bool {
	isStray := func(seat int) bool { return seat < scoring.NoSeat || seat >= len(g.Players) }
	return !isStray(round.Bidder) && !isStray(round.Partner) && !slices.ContainsFunc(round.DealtIn, isStray)
}

func (g Game) allows(row Revision) bool { return g.SeatingAt(row.Target()).Check(*row.Round) == nil }

func (s Setup) canBeScored() bool {
	start := s.Start()
	return scoring.CheckSeated(start.Seated, len(s.Players)) == nil &&
		start.Has(s.FirstDealer) && s.Stop.Valid() && s.Rules.Tricks > 0 && InPlayableYear(s.Day())
}

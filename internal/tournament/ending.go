package tournament

import (
	"cmp"

	"amerikaner/internal/game"
	"amerikaner/internal/refusal"
)

// Ending is what an organiser asks when crowning the winner.
type Ending struct {
	// SeenDraw is as in a DrawRequest.
	SeenDraw string
	// DropUnplayed agrees to leave out a last heat in which nothing has been written. It may be going on, on paper.
	DropUnplayed bool
}

// CheckEnding returns a refusal unless a winner can be crowned.
func (p Played) CheckEnding(ending Ending) error {
	switch {
	case ending.SeenDraw != "" && ending.SeenDraw != p.Latest().DrawID():
		return game.ErrConflict
	case !p.HasResults():
		return cmp.Or(p.Latest().checkFinished(), error(NothingWon))
	case !p.Latest().HasBegun() && ending.DropUnplayed:
		return nil
	case !p.Latest().HasBegun():
		return refusal.Error{Code: HeatUnplayed, Got: p.Latest().Number}
	}
	return p.Latest().checkFinished()
}

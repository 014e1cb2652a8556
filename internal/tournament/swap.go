package tournament

import (
	"fmt"
	"hash/crc32"
	"slices"

	"amerikaner/internal/game"
	"amerikaner/internal/refusal"
	"amerikaner/internal/tables"
)

// Swap is two people who are to change places in the latest heat.
type Swap struct {
	One, Other string
	// Seen is the SeatingID that the organiser saw, or empty if that is not known. Without it, a swap that is sent
	// twice would undo itself.
	Seen string
}

// Reseated is a game, and the revision that gives it other players.
type Reseated struct {
	Game     game.Game
	Revision game.Revision
}

// SeatingID changes whenever someone in a heat changes places.
func (h Heat) SeatingID() string {
	return fmt.Sprint(crc32.ChecksumIEEE(fmt.Append(nil, h.DrawID(), tables.IDsOf(h.People()))))
}

// Swapping returns the changes that a swap makes to one game or two. Neither may have begun.
func (h Heat) Swapping(swap Swap) ([]Reseated, error) {
	if swap.Seen != "" && swap.Seen != h.SeatingID() {
		return nil, game.ErrConflict
	}
	if swap.One == "" || swap.Other == "" || tables.SameName(swap.One, swap.Other) {
		return nil, SwapNeedsTwo
	}
	one, err := h.waitingGameOf(swap.One)
	if err != nil {
		return nil, err
	}
	other, err := h.waitingGameOf(swap.Other)
	if err != nil {
		return nil, err
	}
	a, b := one.Players[one.SeatNamed(swap.One)], other.Players[other.SeatNamed(swap.Other)]
	changes := []Reseated{exchange(one.Game, a, b)}
	if other.ID != one.ID {
		changes = append(changes, exchange(other.Game, a, b))
	}
	return changes, nil
}

func (h Heat) waitingGameOf(name string) (game.Scored, error) {
	g, found := h.GameOf(name)
	switch {
	case !found:
		return g, refusal.Error{Code: NotInHeat, Text: name}
	case HasBegun(g):
		return g, HeatBegun
	}
	return g, nil
}

// exchange gives each of two players the other's seat in a game, wherever one of them has a seat.
func exchange(g game.Game, a, b tables.Player) Reseated {
	setup := g.Setup
	setup.Players = slices.Clone(setup.Players)
	for seat, p := range setup.Players {
		switch p.ID {
		case a.ID:
			setup.Players[seat] = b
		case b.ID:
			setup.Players[seat] = a
		}
	}
	return Reseated{Game: g, Revision: game.Revision{Key: game.SetupKey, Number: g.SetupNumber + 1, Setup: &setup}}
}

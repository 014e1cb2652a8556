package merge

import (
	"slices"

	"amerikaner/internal/game"
)

// roundsCompared is how many of two games' first rounds are looked at, to tell whether they may be one game.
const roundsCompared = 4

// MayBe reports whether a copy may be another phone's account of a game from the same evening. It has the same people,
// and begins with the same hand, or has more hands in common than chance would give.
func (c Copy) MayBe(other game.Game) bool {
	twin, _, samePeople := c.As(other)
	own, others := firstRounds(twin.Game), firstRounds(other)
	if !samePeople || len(own) == 0 || len(others) == 0 {
		return false
	}
	inCommon := 0
	for _, row := range own {
		if slices.ContainsFunc(others, func(o game.Revision) bool { return game.SameButForCards(*row.Round, *o.Round) }) {
			inCommon++
		}
	}
	first, othersFirst := own[0], others[0]
	atOnce := first.At.Add(c.Behind).Sub(othersFirst.At).Abs() <= sameMoment
	return inCommon > 1 || game.SameButForCards(*first.Round, *othersFirst.Round) || atOnce && resembles(*first.Round, *othersFirst.Round)
}

func firstRounds(g game.Game) []game.Revision {
	rounds := slices.DeleteFunc(slices.Clone(g.Rows), func(row game.Revision) bool { return !row.Round.Kind.IsRound() })
	return rounds[:min(len(rounds), roundsCompared)]
}

// As is the copy as if it had been begun as another game was: under its ID, with its seats, rules and dealer.
// That can be done only if the same people began both. Reseated says that they were in another order.
func (c Copy) As(other game.Game) (twin Copy, reseated, samePeople bool) {
	ownStart, start := *c.Game.Log[0].Setup, *other.Log[0].Setup
	if len(ownStart.Players) != len(start.Players) {
		return Copy{}, false, false
	}
	seats := seatMap{}
	for seat := range ownStart.Players {
		switch there := other.SeatNamed(c.Game.Players[seat].Name); {
		case there < 0 || there >= len(start.Players):
			return Copy{}, false, false
		case there != seat:
			seats[seat] = there
		}
	}
	log := slices.Clone(c.Game.Log)
	for i, rev := range log {
		log[i].Round = seats.moved(rev.Round)
		if rev.Setup != nil {
			log[i].Setup = new(changedLike(start, ownStart, *rev.Setup, seats))
		}
	}
	twin = Copy{Game: game.Replay(log), Behind: c.Behind, Receipts: c.Receipts}
	twin.Game.ID, twin.Game.FileID = other.ID, other.FileID
	return twin, len(seats) > 0, true
}

// changedLike gives a setup the changes that lead from one of a phone's setups to a later one.
func changedLike(setup, before, after game.Setup, seats seatMap) game.Setup {
	joiners := after.Players[len(before.Players):]
	setup = setup.WithPlayers(slices.Concat(setup.Players, joiners), setup.Start().Seated)
	setup.Rules = mergeField(before.Rules, setup.Rules, after.Rules, phoneWins)
	setup.FirstDealer = mergeField(seats.one(before.FirstDealer), setup.FirstDealer, seats.one(after.FirstDealer), phoneWins)
	setup.Date = mergeField(before.Date, setup.Date, after.Date, phoneWins)
	setup.Note = mergeField(before.Note, setup.Note, after.Note, phoneWins)
	setup.Stop = mergeField(before.Stop, setup.Stop, after.Stop, phoneWins)
	return setup
}

package merge

import (
	"slices"

	"amerikaner/internal/game"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
)

// firstRounds is how many of a game's rounds are looked for in another game, to tell whether the two may be one.
const firstRounds = 4

// MayBe reports whether the copy and another game from the same evening may be one game, begun on two phones. They
// must have the same players, apart from one name at most. They must also begin with the same hand, or have at least
// two of their first hands in common.
func (c Copy) MayBe(other game.Game) bool {
	rewritten, _, samePeople := c.As(other)
	own, others := roundsOf(rewritten.Game), roundsOf(other)
	if !samePeople || len(own) == 0 || len(others) == 0 {
		return false
	}
	rules := other.RulesAt(others[0].Key)
	inCommon := max(firstRoundsIn(own, others, rules), firstRoundsIn(others, own, rules)) // either phone may have begun late
	first, othersFirst := own[0], others[0]
	atOnce := first.At.Add(c.Behind).Sub(othersFirst.At).Abs() <= sameMoment
	beginAlike := game.SameHand(*first.Round, *othersFirst.Round, rules) || atOnce && resembles(*first.Round, *othersFirst.Round, &rules)
	return inCommon > 1 || beginAlike
}

func roundsOf(g game.Game) []game.Revision {
	return slices.DeleteFunc(slices.Clone(g.Rows), func(row game.Revision) bool { return !row.Round.Kind.IsRound() })
}

// firstRoundsIn counts how many of the first rounds are also among the others.
func firstRoundsIn(rounds, others []game.Revision, rules scoring.Rules) int {
	count := 0
	for _, row := range rounds[:min(len(rounds), firstRounds)] {
		if slices.ContainsFunc(others, func(o game.Revision) bool { return game.SameHand(*row.Round, *o.Round, rules) }) {
			count++
		}
	}
	return count
}

// seatsAmong finds the seat that each name has in another game. One name may differ, as when a phone calls Anne "Mormor".
func seatsAmong(names []string, others []tables.Player) (seats seatMap, ok bool) {
	otherSeats := make([]int, len(names))
	for seat, name := range names {
		otherSeats[seat] = tables.IndexNamed(others, name)
	}
	if unknown := slices.Index(otherSeats, -1); unknown >= 0 {
		for there := range others {
			if !slices.Contains(otherSeats, there) {
				otherSeats[unknown] = there
				break
			}
		}
	}
	seats = seatMap{}
	for seat, there := range otherSeats {
		if there != seat {
			seats[seat] = there
		}
	}
	return seats, !slices.Contains(otherSeats, -1)
}

// As rewrites the copy as if it had been begun the way another game was: with that game's ID, seats, rules and dealer.
// That can be done only if the same people began both. Reseated is set if they were listed in another order.
func (c Copy) As(other game.Game) (rewritten Copy, reseated, samePeople bool) {
	ownStart := *c.Game.Log[0].Setup
	start := *other.Log[0].Setup
	if len(ownStart.Players) != len(start.Players) {
		return Copy{}, false, false
	}
	seats, ok := seatsAmong(c.Game.Names()[:len(start.Players)], other.Players[:len(start.Players)])
	if !ok {
		return Copy{}, false, false
	}
	log := slices.Clone(c.Game.Log)
	for i, rev := range log {
		log[i].Round = seats.moved(rev.Round)
		if rev.Setup != nil {
			log[i].Setup = new(changedLike(start, ownStart, *rev.Setup, seats))
		}
	}
	rewritten = Copy{Game: game.Replay(log), Behind: c.Behind, Receipts: c.Receipts}
	rewritten.Game.ID = other.ID
	rewritten.Game.FileID = other.FileID
	return rewritten, len(seats) > 0, true
}

// changedLike makes the same changes to a setup as the phone made between before and after.
func changedLike(setup, before, after game.Setup, seats seatMap) game.Setup {
	joiners := after.Players[len(before.Players):]
	setup = setup.WithPlayers(slices.Concat(setup.Players, joiners), setup.Start().Seated)
	setup.Rules = mergeField(before.Rules, setup.Rules, after.Rules, phoneWins)
	onServer := scoring.SeatMap(seats).Seat
	setup.FirstDealer = mergeField(onServer(before.FirstDealer), setup.FirstDealer, onServer(after.FirstDealer), phoneWins)
	setup.Date = mergeField(before.Date, setup.Date, after.Date, phoneWins)
	setup.Note = mergeField(before.Note, setup.Note, after.Note, phoneWins)
	setup.Stop = mergeField(before.Stop, setup.Stop, after.Stop, phoneWins)
	return setup
}

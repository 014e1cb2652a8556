package merge

import (
	"slices"
	"time"

	"amerikaner/internal/game"
	"amerikaner/scoring"
)

// sameMoment is well under the time that a hand takes.
const sameMoment = 3 * time.Minute

// sortOf groups the kinds of row that can be two accounts of one event.
func sortOf(round scoring.Round) scoring.Kind {
	if round.Kind.IsRound() {
		return scoring.Bid
	}
	return round.Kind
}

// resembles reports whether two rows look like one event, entered with one slip.
func resembles(a, b scoring.Round) bool { return withinSlips(a, b, 1) }

// withinSlips is resembles with a number of slips. Only rounds with a bidder have details to count.
func withinSlips(a, b scoring.Round, slips int) bool {
	switch {
	case a.Kind.HasBidder() && b.Kind.HasBidder():
		return shareDetails(a, b, allDetails-slips)
	case a.Kind != b.Kind:
		return false
	case a.Kind.HasPoints():
		a.Note, a.WithPrevious = b.Note, b.WithPrevious
		return a.Equal(b)
	}
	return true
}

// resemblesAnyVersion also looks at what the sheet's row said before it was corrected.
func resemblesAnyVersion(sheet *Row, round scoring.Round) bool {
	return slices.ContainsFunc(sheet.versions, func(version scoring.Round) bool { return resembles(version, round) })
}

// How many slips apart a round can be from the one above it, and be asked about.
// Programs send forms too, and they enter real hands faster than anyone plays them.
const (
	mistakesInAPush = 2
	mistakesInAForm = 1
)

// mayRepeat reports whether a new round may be the hand that another phone has saved above it.
// Two real hands in a row are seldom just the same, but often only a slip or two apart.
// So those are suspect only if there was no time to play the second.
func mayRepeat(above, next game.Revision, slips int) bool {
	if above.Phone.ID == next.Phone.ID || !next.Round.Kind.IsRound() {
		return false
	}
	if game.SameButForCards(*above.Round, *next.Round) {
		return true
	}
	return withinSlips(*above.Round, *next.Round, slips) && next.At.Sub(above.At) <= sameMoment
}

// comesBetweenHands reports whether a row can be saved between one phone's account of a hand and another's.
func comesBetweenHands(round scoring.Round) bool {
	return round.Kind == scoring.Redeal || round.Kind == scoring.Adjustment
}

// allDetails counts what two rounds are compared by: the bidder, the bidding side, the bid and the tricks.
// One mistake makes one of them differ.
const allDetails = 4

// shareDetails reports whether two rounds have at least some number of details in common.
// The tricks are slow to compare, so they are looked at only if they decide it.
func shareDetails(a, b scoring.Round, atLeast int) bool {
	shared := countTrue(a.Bidder == b.Bidder, sameSide(a, b), sameContract(a, b))
	return shared >= atLeast || shared+1 == atLeast && sameTrickCounts(a, b)
}

func countTrue(facts ...bool) int {
	count := 0
	for _, fact := range facts {
		if fact {
			count++
		}
	}
	return count
}

func sameSide(a, b scoring.Round) bool {
	return a.Bidder == b.Bidder && a.Partner == b.Partner || a.Bidder == b.Partner && a.Partner == b.Bidder
}

func sameContract(a, b scoring.Round) bool { return a.Kind == b.Kind && a.Bid == b.Bid }

// sameTrickCounts ignores who took them, since a wrong partner moves a count to another seat.
func sameTrickCounts(a, b scoring.Round) bool {
	// Lining up two sheets calls this for every pair of rows, so the lists are kept off the heap.
	var roomForA, roomForB [scoring.MaxPlayers]int
	return slices.Equal(sortedTricks(roomForA[:0], a), sortedTricks(roomForB[:0], b))
}

func sortedTricks(counts []int, round scoring.Round) []int {
	for _, tricks := range round.Tricks {
		counts = append(counts, tricks)
	}
	slices.Sort(counts)
	return counts
}

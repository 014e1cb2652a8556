package merge

import (
	"slices"
	"time"

	"amerikaner/internal/game"
	"amerikaner/scoring"
)

// sameMoment is how close in time two entries must be to count as made at once. It is well under the time that a hand takes.
const sameMoment = 3 * time.Minute

// sortOf groups the kinds of row that could record the same event. All kinds of round are one sort.
func sortOf(round scoring.Round) scoring.Kind {
	if round.Kind.IsRound() {
		return scoring.Bid
	}
	return round.Kind
}

// resembles reports whether two rows differ by one mistake at most. A mistake is a wrong bid, a wrong partner, a wrong
// count of tricks, or the bidder and the partner mixed up.
func resembles(a, b scoring.Round, rules *scoring.Rules) bool { return withinMistakes(a, b, rules, 1) }

// resembles is for a row on the sheet.
func (r *Row) resembles(round scoring.Round) bool { return resembles(r.Round, round, r.rules) }

// withinMistakes is resembles for any number of mistakes. Mistakes are counted only in rounds that have a bidder.
func withinMistakes(a, b scoring.Round, rules *scoring.Rules, mistakes int) bool {
	switch {
	case a.Kind.HasBidder() && b.Kind.HasBidder():
		return shareDetails(a, b, allDetails-mistakes)
	case a.Kind == scoring.Paper && b.Kind.IsRound(), b.Kind == scoring.Paper && a.Kind.IsRound():
		return nearlySamePoints(rules.AsPaper(a), rules.AsPaper(b))
	case a.Kind != b.Kind:
		return false
	case a.IsNote() || b.IsNote():
		return a.IsNote() && b.IsNote() && a.Note == b.Note
	case a.Kind.HasPoints():
		a.Note = b.Note
		a.WithPrevious = b.WithPrevious
		return a.Equal(b)
	}
	return true
}

// nearlySamePoints reports whether two paper rounds are one mistake apart at most. From 9, 9, 2, 1, a wrong number gives
// 9, 9, 2, 0, a wrong partner gives 9, 2, 9, 1, and a wrong bid or a lost minus gives 8, 8, 2, 1.
func nearlySamePoints(a, b scoring.Round) bool {
	var different []int
	for seat := range scoring.MaxInGame {
		if a.Includes(seat) != b.Includes(seat) || a.PointsOf(seat) != b.PointsOf(seat) {
			different = append(different, seat)
		}
	}
	if len(different) != 2 || len(a.Named()) < 4 { // with fewer players, two numbers are most of the round
		return len(different) < 2
	}
	firstInA, secondInA := a.PointsOf(different[0]), a.PointsOf(different[1])
	firstInB, secondInB := b.PointsOf(different[0]), b.PointsOf(different[1])
	wentToTheWrongPlayer := firstInA+secondInA == firstInB+secondInB
	changedInStep := firstInA*secondInB == secondInA*firstInB
	return wentToTheWrongPlayer || changedInStep
}

// resemblesAnyVersion also looks at what the sheet's row said before it was corrected.
func resemblesAnyVersion(sheet *Row, round scoring.Round) bool {
	return slices.ContainsFunc(sheet.versions, func(version scoring.Round) bool { return resembles(version, round, sheet.rules) })
}

// likelihood ranks how sure it is that a row on the sheet and a round of the phone's are one hand.
type likelihood int

const (
	unlike likelihood = iota
	alike
	alikeAndAtOnce
	equal
)

// likelihoodOf is unlike if either row is nil.
func likelihoodOf(sheet, phone *Row) likelihood {
	switch {
	case sheet == nil || phone == nil:
		return unlike
	case game.SameHand(sheet.Round, phone.Round, *sheet.rules):
		return equal
	case !resemblesAnyVersion(sheet, phone.Round):
		return unlike
	case phone.At.Sub(sheet.At).Abs() <= sameMoment:
		return alikeAndAtOnce
	}
	return alike
}

// How many mistakes apart a new round can be from the one above it, and still be asked about.
//
// Say one phone saves "Kari bids 9 with Ola", and a minute later another saves "Kari bids 8 with Anne", with the same
// counts of tricks. That is two mistakes apart. As a push, it comes from a player who cannot have played a hand so fast,
// so the table is asked. As a form, it may come from a program that enters real hands seconds apart, so it is saved.
const (
	mistakesInAPush = 2
	mistakesInAForm = 1
)

// mayRepeat reports whether a new round may be the same hand as the one that another phone has saved above it.
//
// Two hands in a row are seldom exactly alike, so an equal round is always asked about. They are often nearly alike,
// so "Kari bids 8" after "Kari bids 9" is asked about only if there was no time to play a hand in between.
func mayRepeat(g game.Game, above, next game.Revision, mistakes int) bool {
	if above.Phone.ID == next.Phone.ID || !next.Round.Kind.IsRound() {
		return false
	}
	rules := g.RulesAt(above.Key)
	if game.SameHand(*above.Round, *next.Round, rules) {
		return true
	}
	savedAt := above.At
	if !g.Corrected(above) {
		savedAt = g.Versions(above.Key)[0].At // its bid or its trump may have been added long after the hand
	}
	return withinMistakes(*above.Round, *next.Round, &rules, mistakes) && next.At.Sub(savedAt) <= sameMoment
}

// comesBetweenHands reports whether a row is skipped when looking for the round above a new one.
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

package merge

import (
	"maps"
	"slices"
	"time"

	"amerikaner/scoring"
)

// sameMoment is well under the time that a hand takes. Two rounds that are entered within it are of one hand.
const sameMoment = 2 * time.Minute

// sortOf groups the kinds of row that can be two accounts of one event.
func sortOf(round scoring.Round) scoring.Kind {
	if round.Kind.IsRound() {
		return scoring.Bid
	}
	return round.Kind
}

// resembles reports whether two rows look like one event, entered with a slip on one of the phones.
func resembles(a, b scoring.Round) bool {
	switch {
	case a.Kind.HasBidder() && b.Kind.HasBidder():
		details := countTrue(a.Bidder == b.Bidder, sameContract(a, b), sameTrickCounts(a, b))
		return details == 3 || details >= 1 && sameSide(a, b)
	case a.Kind != b.Kind:
		return false
	case a.Kind.HasPoints():
		a.Note, a.WithPrevious = b.Note, b.WithPrevious
		return a.Equal(b)
	}
	return true
}

// hasResembled is resembles for anything that a row on the sheet has said.
func hasResembled(sheet *Row, round scoring.Round) bool {
	return slices.ContainsFunc(sheet.versions, func(version scoring.Round) bool { return resembles(version, round) })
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
	return slices.Equal(slices.Sorted(maps.Values(a.Tricks)), slices.Sorted(maps.Values(b.Tricks)))
}

// enteredTogether is also true where the time is not known, since counting a hand twice is the worse mistake.
func enteredTogether(phone, sheet *Row) bool {
	return phone.entry.Undated || phone.At.Sub(sheet.At).Abs() <= sameMoment
}

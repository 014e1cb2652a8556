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

// resembles reports whether two rows look like one event, entered with one slip.
func resembles(a, b scoring.Round) bool {
	switch {
	case a.Kind.HasBidder() && b.Kind.HasBidder():
		return sharedDetails(a, b) >= 3
	case a.Kind != b.Kind:
		return false
	case a.Kind.HasPoints():
		a.Note, a.WithPrevious = b.Note, b.WithPrevious
		return a.Equal(b)
	}
	return true
}

// sharedDetails is 4 for equal bids. A slip takes away one.
func sharedDetails(a, b scoring.Round) int {
	return countTrue(a.Bidder == b.Bidder, sameSide(a, b), sameContract(a, b), sameTrickCounts(a, b))
}

// mayBeOneHand reports whether the phone's row resembles anything that the sheet's has said. Different hands do that
// too, one time in twenty, so the times must also fit. Rows that were entered together may be two slips apart.
func mayBeOneHand(sheet, phone *Row) bool {
	together := enteredTogether(phone, sheet)
	// A row that has been corrected may hold another hand than the one that its time is from.
	timesTell := sheet.isNew() && phone.isNew() && phone.Round.Kind.IsRound() && len(sheet.versions) == 1
	if timesTell && !together && !mayBeLate(sheet, phone) {
		return false
	}
	return slices.ContainsFunc(sheet.versions, func(version scoring.Round) bool {
		twoSlips := together && version.Kind.HasBidder() && sameSide(version, phone.Round) && sharedDetails(version, phone.Round) >= 2
		return twoSlips || resembles(version, phone.Round)
	})
}

// mayBeLate reports whether the later of two rounds can be a late account of the earlier: no other hand came
// between them, someone was entering several at once to catch up, or the rounds beside them are alike too.
func mayBeLate(a, b *Row) bool {
	if b.At.Before(a.At) {
		a, b = b, a
	}
	alike := func(one, other *Row) bool { return one != nil && other != nil && resembles(one.Round, other.Round) }
	return b.moment-a.moment <= 1 || b.inBatch || alike(a.previous, b.previous) || alike(a.next, b.next)
}

// timing places a new round among the others.
type timing struct {
	// moment numbers the moments at which new rounds were entered, on either side.
	moment int
	// inBatch is set for one of several that its side entered at once.
	inBatch bool
	// previous and next are the new rounds beside it on its own side.
	previous, next *Row
}

// markMoments gives each new round its timing.
func markMoments(sides ...[]*Row) {
	var all []*Row
	for _, side := range sides {
		rounds := slices.DeleteFunc(slices.Clone(side), func(row *Row) bool { return !row.isNew() || !row.Round.Kind.IsRound() })
		for i := 1; i < len(rounds); i++ {
			rounds[i].previous, rounds[i-1].next = rounds[i-1], rounds[i]
			if enteredTogether(rounds[i], rounds[i-1]) {
				rounds[i].inBatch, rounds[i-1].inBatch = true, true
			}
		}
		all = append(all, rounds...)
	}
	slices.SortFunc(all, func(a, b *Row) int { return a.At.Compare(b.At) })
	for i := 1; i < len(all); i++ {
		all[i].moment = all[i-1].moment
		if !enteredTogether(all[i], all[i-1]) {
			all[i].moment++
		}
	}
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

// sameOccasion reports whether another phone saved a row at the moment of the phone's, or while that was being filled in.
func sameOccasion(sheet, phone *Row) bool {
	begun := phone.entry.Begun
	meanwhile := !begun.IsZero() && sheet.At.After(begun) && sheet.At.Before(phone.At)
	// A phone that has had its answer and plays on is at the next hand.
	playedOn := sheet.status == addedLater && sheet.by.ID == phone.by.ID
	return sheet.isNew() && !playedOn && (meanwhile || enteredTogether(sheet, phone))
}

// enteredTogether is also true where the time is not known, since counting a hand twice is the worse mistake.
func enteredTogether(a, b *Row) bool {
	return a.entry.Undated || b.entry.Undated || a.At.Sub(b.At).Abs() <= sameMoment
}

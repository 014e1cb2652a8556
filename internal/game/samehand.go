package game

import (
	"slices"
	"time"

	"amerikaner/internal/tables"
	"amerikaner/scoring"
)

// SameHand reports whether two rounds agree, although one may tell more: the trump, or the bid behind the other's points.
func SameHand(a, b scoring.Round, rules scoring.Rules) bool {
	return Covers(a, b, rules) || rules.Explains(b, a)
}

// Covers is SameHand, except that a saved round with only points does not cover one with a bid.
func Covers(saved, round scoring.Round, rules scoring.Rules) bool {
	return SameButForCards(saved, round) || rules.Explains(saved, round)
}

// WithDetails adds to a saved row what only a second phone has noted about its hand: the trump and the called card, or
// the bid behind its points. It leaves alone a row that the phone may not change. The time must be in the phone's zone.
func (g Game) WithDetails(key string, noted scoring.Round, phone tables.Phone, now time.Time) (Game, error) {
	if correction, needed := g.DetailsCorrection(key, noted, phone, now); needed {
		return g.Append(phone, now, correction)
	}
	return g, nil
}

// DetailsCorrection is the revision that WithDetails appends, if there is one.
func (g Game) DetailsCorrection(key string, noted scoring.Round, phone tables.Phone, now time.Time) (rev Revision, needed bool) {
	versions := g.Versions(key)
	if len(versions) == 0 || !newest(versions).Kind().HasRound() || !g.TakesRow(key, phone.Guest, now) {
		return Revision{}, false
	}
	row := g.Newest(key)
	if row.Round.Kind == scoring.Paper {
		// If the row has had this bid before, someone has taken it away on purpose.
		hadIt := slices.ContainsFunc(versions, func(v Revision) bool { return v.Round != nil && SameButForCards(*v.Round, noted) })
		return row.Next().With(noted), !hadIt && g.RulesAt(key).Explains(noted, *row.Round)
	}
	// After a correction, the cards may have been left out on purpose.
	withCards := KeepingCards(*row.Round, noted)
	return row.Next().With(withCards), len(versions) == 1 && !withCards.Equal(*row.Round)
}

// RulesAt is the rules that a row is scored by, with the deal of its line-up.
func (g Game) RulesAt(key string) scoring.Rules { return g.SeatingAt(Target{Key: key}).Rules }

// SameButForCards reports whether two rounds are equal, except that either may leave out the trump and the
// called card, which are optional.
func SameButForCards(a, b scoring.Round) bool { return a.WithCardsFrom(b).Equal(b.WithCardsFrom(a)) }

// KeepingCards fills in the trump and the called card that a round leaves out, if another round with the same bid has them.
func KeepingCards(round, other scoring.Round) scoring.Round {
	if round.Kind != other.Kind || round.Bidder != other.Bidder || round.Bid != other.Bid {
		return round
	}
	return round.WithCardsFrom(other)
}

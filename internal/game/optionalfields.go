package game

import (
	"cmp"
	"time"

	"amerikaner/internal/tables"
	"amerikaner/scoring"
)

// withCardsFrom fills in the trump and the called card from another round, where they were left out.
func withCardsFrom(round, other scoring.Round) scoring.Round {
	round.Trump = cmp.Or(round.Trump, other.Trump)
	round.Called = cmp.Or(round.Called, other.Called)
	return round
}

// SameButForCards reports whether two rounds are equal, except that either may leave out the trump and the
// called card, which are optional.
func SameButForCards(a, b scoring.Round) bool { return withCardsFrom(a, b).Equal(withCardsFrom(b, a)) }

// KeepingCards fills in the trump and the called card that a round leaves out, if another round with the same bid has them.
func KeepingCards(round, other scoring.Round) scoring.Round {
	if round.Kind != other.Kind || round.Bidder != other.Bidder || round.Bid != other.Bid {
		return round
	}
	return withCardsFrom(round, other)
}

// WithCardsNoted adds the trump and the called card to a saved row, when only a second phone has noted them. It leaves
// alone a row that has been corrected, or that the phone may not change. The time must be in the phone's zone.
func (g Game) WithCardsNoted(key string, noted scoring.Round, phone tables.Phone, now time.Time) (Game, error) {
	if correction, needed := g.CardsCorrection(key, noted, phone, now); needed {
		return g.Append(phone, now, correction)
	}
	return g, nil
}

// CardsCorrection is the revision that WithCardsNoted appends, if there is one.
func (g Game) CardsCorrection(key string, noted scoring.Round, phone tables.Phone, now time.Time) (rev Revision, needed bool) {
	versions := g.Versions(key)
	if len(versions) != 1 || !versions[0].Kind().HasRound() || !g.TakesRow(key, phone.Guest, now) {
		return Revision{}, false
	}
	saved := *versions[0].Round
	withCards := KeepingCards(saved, noted)
	return versions[0].Next().With(withCards), !withCards.Equal(saved)
}

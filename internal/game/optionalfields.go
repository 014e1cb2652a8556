package game

import (
	"cmp"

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

package ui

import "amerikaner/scoring"

// SuitSymbol returns ♠, ♥, ♦ or ♣, or ∅ for no trump.
func SuitSymbol(suit scoring.Suit) string {
	// The selector keeps phones from drawing the suit as an emoji.
	const asText = "\ufe0e"
	switch suit {
	case scoring.Spades:
		return "♠" + asText
	case scoring.Hearts:
		return "♥" + asText
	case scoring.Diamonds:
		return "♦" + asText
	case scoring.Clubs:
		return "♣" + asText
	}
	return "∅"
}

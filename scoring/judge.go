package scoring

import (
	"slices"
	"strings"

	"amerikaner/internal/refusal"
)

// Card is one card of the deck.
type Card struct {
	Suit Suit
	Rank Rank
}

func (c Card) String() string { return string(c.Suit) + "-" + string(c.Rank) }

// ParseCard reads what String writes. Judge checks that the card exists.
func ParseCard(text string) Card {
	suit, rank, _ := strings.Cut(text, "-")
	return Card{Suit(suit), Rank(rank)}
}

// Ground says why a card takes a trick.
type Ground string

// The grounds.
const (
	HighestOfSuit Ground = "highest_of_suit"
	OnlyTrump     Ground = "only_trump"
	HighestTrump  Ground = "highest_trump"
	LedTwo        Ground = "led_two"
)

// Ruling says who takes a trick. Cards are given by their place in it, from 0.
type Ruling struct {
	Winner int
	Ground Ground
	// Discards neither followed suit nor were trumps.
	Discards []int
	// LateTwo is set when a two would have won if it had been led.
	LateTwo bool
}

// Judge rules on the cards of a trick, in the order played. The error is a refusal.
func (r Rules) Judge(trump Suit, cards []Card) (Ruling, error) {
	if err := checkTrick(trump, cards); err != nil {
		return Ruling{}, err
	}
	if r.LowTwo && cards[0].Rank == "2" {
		return Ruling{Ground: LedTwo}, nil
	}
	ruling := Ruling{Ground: HighestOfSuit}
	trumps := 0
	for i, card := range cards {
		best := cards[ruling.Winner]
		higher := slices.Index(Ranks(), card.Rank) < slices.Index(Ranks(), best.Rank)
		beatsInSuit := card.Suit == best.Suit && higher
		isFirstTrump := card.Suit == trump && best.Suit != trump
		if beatsInSuit || isFirstTrump {
			ruling.Winner = i
		}
		if card.Suit == trump {
			trumps++
		} else if card.Suit != cards[0].Suit {
			ruling.Discards = append(ruling.Discards, i)
		}
		if r.LowTwo && card.Rank == "2" {
			ruling.LateTwo = true
		}
	}
	if trumps == 1 {
		ruling.Ground = OnlyTrump
	} else if trumps > 1 {
		ruling.Ground = HighestTrump
	}
	return ruling, nil
}

func checkTrick(trump Suit, cards []Card) error {
	if trump != NoTrump && !slices.Contains(Suits(), trump) {
		return refusal.Error{Code: BadTrump, Text: string(trump)}
	}
	if len(cards) == 0 || len(cards) > MaxPlayers {
		return refusal.Error{Code: CardCount, Got: len(cards), Max: MaxPlayers}
	}
	for i, card := range cards {
		if !slices.Contains(Suits(), card.Suit) || !slices.Contains(Ranks(), card.Rank) {
			return refusal.Error{Code: BadCard, Text: card.String()}
		}
		if slices.Contains(cards[:i], card) {
			return refusal.Error{Code: CardTwice, Text: card.String()}
		}
	}
	return nil
}

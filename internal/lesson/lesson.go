// Package lesson makes up the rounds and tricks that the rules page teaches with, to fit any table's rules.
// Their winners and points come from scoring, so that they cannot drift from the game.
package lesson

import (
	"cmp"
	"slices"
	"strings"

	"amerikaner/scoring"
)

// The seats in every example. The bidder sits left of the dealer, and so speaks first.
const (
	Bidder  = 0
	rival   = 1
	Partner = 2
)

// Trump is the same in every example.
const Trump = scoring.Spades

// PartnersHelp is how many tricks the bidder hopes for from the partner.
const PartnersHelp = 2

// A smaller hand has too little to count, and a larger one outgrows the lists of cards below.
const (
	smallestHand = 6
	largestHand  = 18
)

// A hand is the start of each of these lists. They have no twos, which some deals leave out.
const (
	// Each of these is the best of its suit once those before it, and the ace of trumps, are gone.
	winners = "spades-K spades-Q spades-J hearts-A spades-10 diamonds-A hearts-K spades-9 clubs-A diamonds-K " +
		"hearts-Q spades-8 clubs-K diamonds-Q hearts-J clubs-Q diamonds-J"
	losers = "spades-4 diamonds-8 clubs-9 hearts-6 diamonds-3 clubs-5 hearts-3 clubs-4"
)

// Pass is the Bid of someone who passes.
const Pass = 0

// Turn is what one player says in the bidding.
type Turn struct{ Seat, Bid int }

// Trick is a whole trick, led by the bidder, so that a card's place in it is its player's seat.
type Trick struct {
	Cards []scoring.Card
	scoring.Ruling
}

// Round is one round, as the bidder sees it.
type Round struct {
	// Hand is sorted as it is held. Sure are the cards in it that the bidder counts as tricks.
	Hand, Sure []scoring.Card
	Bidding    []Turn
	// Shown is the called card, or in a game for two the card that is turned for trump.
	Shown      scoring.Card
	FirstTrick Trick
	Line       scoring.Line
}

// WholeRound makes up a round from the hand to the points. It reports false for a deal that is too small or too large
// to draw, or that one deck cannot give.
func WholeRound(rules scoring.Rules, players int) (Round, bool) {
	if rules.Tricks < smallestHand || rules.Tricks > largestHand || rules.Cards(players) > scoring.FullDeck {
		return Round{}, false
	}
	r := Round{Line: Made(rules, players)}
	bid := r.Line.Round.Bid
	if scoring.HasPartners(players) {
		r.Sure = cards(winners)[:bid-PartnersHelp]
		r.FirstTrick = judged(rules, players, "spades-4 spades-7 spades-A spades-3 spades-6 spades-5")
		r.Shown = r.FirstTrick.Cards[Partner]
	} else {
		r.Sure = cards("spades-A " + winners)[:bid]
		r.FirstTrick = judged(rules, players, "spades-A spades-7")
		r.Shown = scoring.Card{Suit: Trump, Rank: "6"}
	}
	r.Hand = slices.Concat(r.Sure, cards(losers)[:rules.Tricks-len(r.Sure)])
	slices.SortFunc(r.Hand, asHeld)
	r.Bidding = bidding(rules, players, bid)
	return r, true
}

// bidding makes up the bidding. Another player bids too, if the lowest bid leaves room for that.
func bidding(rules scoring.Rules, players, bid int) []Turn {
	turns := make([]Turn, players)
	for seat := range turns {
		turns[seat] = Turn{seat, Pass}
	}
	if bid-2 < rules.LowestBid() {
		turns[Bidder].Bid = bid
		return turns
	}
	turns[Bidder].Bid, turns[rival].Bid = bid-2, bid-1
	return append(turns, Turn{Bidder, bid}, Turn{rival, Pass})
}

// PlainTrick is a trick with no trump in it.
func PlainTrick(rules scoring.Rules, players int) Trick {
	return judged(rules, players, "hearts-10 hearts-K clubs-A hearts-4 hearts-8 hearts-J")
}

// TrumpedTrick is a trick in which a small trump beats the high cards.
func TrumpedTrick(rules scoring.Rules, players int) Trick {
	return judged(rules, players, "diamonds-A spades-3 diamonds-K diamonds-6 diamonds-9 diamonds-4")
}

func judged(rules scoring.Rules, players int, list string) Trick {
	played := cards(list)[:players]
	ruling, _ := rules.Judge(Trump, played) // the lists in this file hold real cards, each once
	return Trick{played, ruling}
}

func cards(list string) []scoring.Card {
	var all []scoring.Card
	for card := range strings.FieldsSeq(list) {
		all = append(all, scoring.ParseCard(card))
	}
	return all
}

func asHeld(a, b scoring.Card) int {
	suits, ranks := scoring.Suits(), scoring.Ranks()
	return cmp.Or(
		slices.Index(suits, a.Suit)-slices.Index(suits, b.Suit),
		slices.Index(ranks, a.Rank)-slices.Index(ranks, b.Rank))
}

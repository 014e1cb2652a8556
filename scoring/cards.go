package scoring

// Suit is a suit of the deck, or NoTrump.
type Suit string

// The suits. NoTrump stands where a trump is asked for and there is none.
const (
	Spades   Suit = "spades"
	Hearts   Suit = "hearts"
	Diamonds Suit = "diamonds"
	Clubs    Suit = "clubs"
	NoTrump  Suit = "none"
)

// Suits lists the four suits.
func Suits() []Suit { return []Suit{Spades, Hearts, Diamonds, Clubs} }

// Rank is a card's value: A, K, Q, J, or 10 down to 2.
type Rank string

// Ranks lists the ranks, highest first.
func Ranks() []Rank {
	return []Rank{"A", "K", "Q", "J", "10", "9", "8", "7", "6", "5", "4", "3", "2"}
}

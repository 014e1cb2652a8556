// Package scoring holds every rule of Amerikaner: which rounds are legal, what they pay, who deals, and when a game
// ends. It knows seats, not names, and has no I/O, clock or wording.
//
// [Game.Check] checks a game's rows, and [Game.Sheet] scores them. Points are never stored. They leave this package
// together with their reason, so that a sheet and its explanation cannot disagree.
package scoring

import (
	"strconv"

	"amerikaner/internal/refusal"
)

// The number of players that can be dealt in.
const (
	MinPlayers = 2
	MaxPlayers = 6
)

// Shares says how a bid is split between bidder and partner.
type Shares string

// The ways to split a bid.
const (
	EqualShares  Shares = "equal"
	DoubleBidder Shares = "double_bidder"
	HalfPartner  Shares = "half_partner"
)

// FailedBid says what a failed number bid costs.
type FailedBid string

// The costs of a failed bid.
const (
	FailedCosts FailedBid = "minus"
	FailedFree  FailedBid = "zero"
)

// AllPassRule says what happens when nobody bids.
type AllPassRule string

// What can follow when nobody bids.
const (
	PassRedeals AllPassRule = "redeal"
	DealerBids  AllPassRule = "dealer_bids"
	PassMinus   AllPassRule = "minus_per_trick"
	PassPlus    AllPassRule = "plus_per_trick"
)

// TieRule says who wins when the highest totals are equal at the end.
type TieRule string

// The ways to settle a tie.
const (
	PlayOn      TieRule = "play_on"
	SharedWin   TieRule = "shared"
	BiddingSide TieRule = "bidding_side"
)

// TrumpRule says how the trump is chosen.
type TrumpRule string

// The ways to choose the trump.
const (
	TrumpLed   TrumpRule = "lead"
	TrumpNamed TrumpRule = "named"
)

// Deal is how the cards are handed out. A MinBid of 0 is no lowest bid.
type Deal struct {
	Tricks int `json:"tricks"`
	Kitty  int `json:"kitty"`
	MinBid int `json:"min_bid"`
}

// Rules are the house rules of one game. Their JSON names are public.
// Stored games lack any field added later, so its zero value must change no score.
// Give it omitempty too: an imported game is recognised by a hash of this JSON, which must stay the same.
type Rules struct {
	Deal
	Target          int         `json:"target"`
	Rounds          int         `json:"rounds"`
	Shares          Shares      `json:"shares"`
	FailedBid       FailedBid   `json:"failed_bid"`
	Amerikaner      int         `json:"amerikaner"`
	PairAmerikaner  int         `json:"pair_amerikaner"`
	Alone           bool        `json:"alone"`
	AllPass         AllPassRule `json:"all_pass"`
	Tie             TieRule     `json:"tie"`
	Trump           TrumpRule   `json:"trump"`
	Grand           bool        `json:"grand"`
	AmerikanerTrump bool        `json:"amerikaner_trump"`
	LowTwo          bool        `json:"low_two"`
	RedealNoFaces   bool        `json:"redeal_no_faces"`
	// Playing is how many are dealt in each round. 0 is everyone seated.
	Playing int `json:"playing,omitempty"`
}

// Deals lists the usual deals for a number of players, the default first.
// It is empty for a number that cannot play. Stored line-ups rely on these figures, so they must never change.
func Deals(players int) []Deal {
	switch players {
	case 2:
		return []Deal{dealOf(12, 0)}
	case 3:
		return []Deal{dealOf(17, 0), dealOf(16, 4)}
	case 4:
		return []Deal{dealOf(13, 0), dealOf(12, 4)}
	case 5:
		return []Deal{dealOf(10, 0), dealOf(10, 2)}
	case 6:
		return []Deal{dealOf(8, 0)}
	}
	return nil
}

func dealOf(tricks, kitty int) Deal {
	return Deal{Tricks: tricks, Kitty: kitty, MinBid: (tricks + 1) / 2}
}

// Defaults returns the rules of a table that has changed nothing. Players must be a number that can play.
func Defaults(players int) Rules {
	return Rules{
		Deal:       Deals(players)[0],
		Target:     52,
		Shares:     EqualShares,
		FailedBid:  FailedCosts,
		Amerikaner: 52,
		AllPass:    PassRedeals,
		Tie:        PlayOn,
		Trump:      TrumpLed,
	}
}

// NumberDealtIn is how many play each round, given the rule Playing and how many are seated.
func NumberDealtIn(playing, seated int) int {
	if playing == 0 {
		return seated
	}
	return min(playing, seated)
}

// UsualRules is Defaults for as many as UsualPlaying deals in. It refuses a number that cannot play.
func UsualRules(seated int) (Rules, error) {
	return ParseRules(seated, map[string]string{PlayingRule: strconv.Itoa(UsualPlaying(seated))})
}

// UsualPlaying is the rule Playing for a table that has not said: all play, unless they are too many.
func UsualPlaying(seated int) int {
	if seated > MaxPlayers {
		return BestNumber
	}
	return 0
}

// PlayingChoices lists the values of the rule Playing that are offered to some number seated, with 0 for all.
func PlayingChoices(seated int) []int {
	var choices []int
	for playing := BestNumber; playing < seated && playing <= MaxPlayers; playing++ {
		choices = append(choices, playing)
	}
	if seated >= MinPlayers && seated <= MaxPlayers {
		choices = append(choices, 0)
	}
	return choices
}

func (r Rules) checkPlaying(seated int) error {
	switch {
	case r.Playing != 0 && (r.Playing < MinPlayers || r.Playing > MaxPlayers):
		return refusal.Error{Code: BadPlaying, Got: r.Playing, Min: MinPlayers, Max: MaxPlayers}
	case NumberDealtIn(r.Playing, seated) > MaxPlayers:
		return refusal.Error{Code: NeedsPlaying, Got: seated, Max: MaxPlayers}
	}
	return nil
}

// FullDeck is the most cards that a deck has: 52, and three jokers.
const FullDeck = 55

// Cards is how many cards the deal takes.
func (d Deal) Cards(players int) int { return players*d.Tricks + d.Kitty }

// LowestBid is the smallest number that can be bid.
func (d Deal) LowestBid() int { return max(d.MinBid, 1) }

// UsualLowestBid is half the tricks, rounded up, whatever this table allows.
func (d Deal) UsualLowestBid() int { return dealOf(d.Tricks, 0).MinBid }

// PlaysAllPass reports whether a round is played out when nobody bids.
func (r Rules) PlaysAllPass() bool { return r.AllPass == PassMinus || r.AllPass == PassPlus }

// HasEnd reports whether a game ends by itself, without being stopped.
func (r Rules) HasEnd() bool { return r.Target > 0 || r.Rounds > 0 }

// IsForcedBid reports whether a contract is the one that the dealer must play when nobody bids.
func (r Rules) IsForcedBid(contract Round) bool {
	return r.AllPass == DealerBids && contract.Kind == Bid && contract.Bid == r.LowestBid()
}

// HasPartners reports whether a table of this size calls partners at all.
func HasPartners(players int) bool { return players > MinPlayers }

// allowsAlone reports whether the bidder can do without a partner on an ordinary bid.
func (r Rules) allowsAlone(players int) bool { return r.Alone || !HasPartners(players) }

// Allows reports whether the rules have this kind of row.
func (r Rules) Allows(kind Kind, players int) bool {
	switch kind {
	case Amerikaner:
		return r.Amerikaner > 0
	case PairAmerikaner:
		return r.PairAmerikaner > 0 && HasPartners(players)
	case AllPass:
		return r.PlaysAllPass()
	case Bid, Paper, Redeal, Adjustment, Lineup:
		return true
	}
	return false
}

// TrumpChoices lists what can be trump for a contract of this kind. It is empty where there never is one.
func (r Rules) TrumpChoices(kind Kind) []Suit {
	if !kind.HasBidder() || kind == Amerikaner && !r.AmerikanerTrump {
		return nil
	}
	if r.Grand {
		return append(Suits(), NoTrump)
	}
	return Suits()
}

// TrumpOf is a contract's trump: NoTrump if it never has one, and empty if the table has not noted it.
func (r Rules) TrumpOf(contract Round) Suit {
	if r.TrumpChoices(contract.Kind) == nil {
		return NoTrump
	}
	return contract.Trump
}

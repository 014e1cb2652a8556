package scoring

import (
	"fmt"

	"amerikaner/internal/refusal"
)

// Refused rules.
const (
	PlayerCount     refusal.Code = "player_count"
	UnknownRule     refusal.Code = "unknown_rule"
	BadChoice       refusal.Code = "bad_choice"
	BadNumber       refusal.Code = "bad_number"
	LowestAboveDeal refusal.Code = "lowest_above_deal"
	BadPlaying      refusal.Code = "bad_playing"
	NeedsPlaying    refusal.Code = "needs_playing"
)

// Refused line-ups, and rows that do not fit one.
const (
	TooManyInGame   refusal.Code = "too_many_in_game"
	SeatedTwice     refusal.Code = "seated_twice"
	NobodyToReplace refusal.Code = "nobody_to_replace"
	ReplacedStays   refusal.Code = "replaced_stays"
	ReplacedTwice   refusal.Code = "replaced_twice"
	NotSeated       refusal.Code = "not_seated"
	DealtInCount    refusal.Code = "dealt_in_count"
)

// Refused rows.
const (
	UnknownKind    refusal.Code = "unknown_kind"
	KindForbidden  refusal.Code = "kind_forbidden"
	MissingBid     refusal.Code = "missing_bid"
	NoSuchSeat     refusal.Code = "no_such_seat"
	BidTooLow      refusal.Code = "bid_too_low"
	BidTooHigh     refusal.Code = "bid_too_high"
	OwnPartner     refusal.Code = "own_partner"
	MissingPartner refusal.Code = "missing_partner"
	NoPartnerHere  refusal.Code = "no_partner_here"
	MissingTricks  refusal.Code = "missing_tricks"
	NegativeTricks refusal.Code = "negative_tricks"
	NotADefender   refusal.Code = "not_a_defender"
	TooManyTricks  refusal.Code = "too_many_tricks"
	TricksDontAdd  refusal.Code = "tricks_dont_add"
	BadTrump       refusal.Code = "bad_trump"
	BadCard        refusal.Code = "bad_card"
	BadPoints      refusal.Code = "bad_points"
	NoPoints       refusal.Code = "no_points"
	MissingPoints  refusal.Code = "missing_points"
	GameOver       refusal.Code = "game_over"
)

// Refused tricks.
const (
	CardCount refusal.Code = "card_count"
	CardTwice refusal.Code = "card_twice"
)

// RowError says which row of a sheet the rules refuse.
type RowError struct {
	// Position counts every row from 1. Round is its number among the rounds, or 0 if it is none.
	Position, Round int
	Err             error
	// Kind is the row's, and Played counts the rounds up to it. They place a row that has no number.
	Kind   Kind
	Played int
}

func (p RowError) Error() string { return fmt.Sprintf("row %d: %v", p.Position, p.Err) }

func (p RowError) Unwrap() error { return p.Err }

package scoring

import "fmt"

// Code names a reason for refusing rules, a row or a trick.
type Code string

// Refused rules.
const (
	PlayerCount     Code = "player_count"
	UnknownRule     Code = "unknown_rule"
	BadChoice       Code = "bad_choice"
	BadNumber       Code = "bad_number"
	LowestAboveDeal Code = "lowest_above_deal"
	BadPlaying      Code = "bad_playing"
	NeedsPlaying    Code = "needs_playing"
)

// Refused line-ups, and rows that do not fit one.
const (
	TooManyInGame   Code = "too_many_in_game"
	SeatedTwice     Code = "seated_twice"
	NobodyToReplace Code = "nobody_to_replace"
	ReplacedStays   Code = "replaced_stays"
	ReplacedTwice   Code = "replaced_twice"
	NotSeated       Code = "not_seated"
	DealtInCount    Code = "dealt_in_count"
)

// Refused rows.
const (
	UnknownKind    Code = "unknown_kind"
	KindForbidden  Code = "kind_forbidden"
	MissingBid     Code = "missing_bid"
	NoSuchSeat     Code = "no_such_seat"
	BidTooLow      Code = "bid_too_low"
	BidTooHigh     Code = "bid_too_high"
	OwnPartner     Code = "own_partner"
	MissingPartner Code = "missing_partner"
	NoPartnerHere  Code = "no_partner_here"
	MissingTricks  Code = "missing_tricks"
	NegativeTricks Code = "negative_tricks"
	NotADefender   Code = "not_a_defender"
	TooManyTricks  Code = "too_many_tricks"
	TricksDontAdd  Code = "tricks_dont_add"
	BadTrump       Code = "bad_trump"
	BadCard        Code = "bad_card"
	BadPoints      Code = "bad_points"
	NoPoints       Code = "no_points"
	GameOver       Code = "game_over"
)

// Refused tricks.
const (
	CardCount Code = "card_count"
	CardTwice Code = "card_twice"
)

// Problem is a refusal: a code, and whichever values that code needs. The views put it into words.
type Problem struct {
	Code          Code
	Kind          Kind
	Seat          int
	Got, Min, Max int
	// Rule is a rule's name, and Choices its allowed values.
	Rule, Choices string
	// Text is the input that could not be read.
	Text string
}

func (p Problem) Error() string { return "refused: " + string(p.Code) }

// RefusesInput marks the error as the fault of what was entered.
func (Problem) RefusesInput() {}

// RowProblem is a Problem with a row of a sheet.
type RowProblem struct {
	// Position counts every row from 1. Round is its number among the rounds, or 0 if it is none.
	Position, Round int
	Problem         Problem
	// Kind is the row's, and Played counts the rounds up to it. They place a row that has no number.
	Kind   Kind
	Played int
}

func (p RowProblem) Error() string { return fmt.Sprintf("row %d: %v", p.Position, p.Problem) }

// RefusesInput marks the error as the fault of what was entered.
func (RowProblem) RefusesInput() {}

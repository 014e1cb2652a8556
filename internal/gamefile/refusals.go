package gamefile

import (
	"fmt"

	"amerikaner/internal/refusal"
)

// The reasons for refusing any file, or a game file.
const (
	TooLarge        refusal.Code = "too_large"
	EmptyFile       refusal.Code = "empty_file"
	UnknownFormat   refusal.Code = "unknown_format"
	UploadGone      refusal.Code = "upload_gone"
	NoRoom          refusal.Code = "no_room"
	MatchGone       refusal.Code = "match_gone"
	BadJSON         refusal.Code = "bad_json"
	WrongType       refusal.Code = "wrong_type"
	NotAGameFile    refusal.Code = "not_a_game_file"
	TooManyGames    refusal.Code = "too_many_games"
	TooManyRows     refusal.Code = "too_many_rows_in_file"
	TooManyCells    refusal.Code = "too_many_cells"
	TextTooLong     refusal.Code = "text_too_long"
	GameTooLarge    refusal.Code = "game_too_large"
	ListTooLong     refusal.Code = "list_too_long"
	IDTwice         refusal.Code = "id_twice"
	NewerVersion    refusal.Code = "newer_version"
	UnknownPlayer   refusal.Code = "unknown_player"
	MissingField    refusal.Code = "missing_field"
	UnknownField    refusal.Code = "unknown_field"
	StrayField      refusal.Code = "stray_field"
	BadValue        refusal.Code = "bad_value"
	BadTime         refusal.Code = "bad_time"
	NotInADeal      refusal.Code = "not_in_a_deal"
	BadTournamentID refusal.Code = "bad_tournament_id"
	PlaceTwice      refusal.Code = "place_twice"
)

// The reasons for refusing a scoresheet.
const (
	NoScores         refusal.Code = "no_scores"
	BadCell          refusal.Code = "bad_cell"
	NumberWithNoName refusal.Code = "number_with_no_name"
	PointsOrTotals   refusal.Code = "points_or_totals"
	Bloated          refusal.Code = "bloated"
	BadQuote         refusal.Code = "bad_quote"
	WholeTable       refusal.Code = "whole_table"
	OutOfOrder       refusal.Code = "out_of_order"
	BadSettings      refusal.Code = "bad_settings"
	NoColumnFor      refusal.Code = "no_column_for"
	UnevenColumns    refusal.Code = "uneven_columns"
	FormulaNotSaved  refusal.Code = "formula_not_saved"
)

// The questions that must be answered before a game is imported.
const (
	UnsureIfSame refusal.Code = "same_game"
	UnsureStart  refusal.Code = "start"
	UnsureTarget refusal.Code = "target"
	UnsureDate   refusal.Code = "date"
)

// GameError says where in a file another error is.
type GameError struct {
	// Game and Row count from 1. Game is 0 for a lone scoresheet, and Row for the game as a whole.
	Game, Row int
	Names     []string
	// Key is the SheetNotes.Key of a game on a scoresheet.
	Key string
	Err error
}

// Error says where the error is, and what it is.
func (e GameError) Error() string { return fmt.Sprintf("game %d, row %d: %v", e.Game, e.Row, e.Err) }

// Unwrap returns the error without its place in the file.
func (e GameError) Unwrap() error { return e.Err }

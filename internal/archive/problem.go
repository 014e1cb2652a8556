package archive

import "fmt"

// Cause names a reason for refusing a file.
type Cause string

// The causes of a Problem with any file, or with a game file.
const (
	TooLarge      Cause = "too_large"
	EmptyFile     Cause = "empty_file"
	UnknownFormat Cause = "unknown_format"
	UploadGone    Cause = "upload_gone"
	NoRoom        Cause = "no_room"
	MatchGone     Cause = "match_gone"
	BadJSON       Cause = "bad_json"
	WrongType     Cause = "wrong_type"
	NotAGameFile  Cause = "not_a_game_file"
	TooManyGames  Cause = "too_many_games"
	TooManyCells  Cause = "too_many_cells"
	TextTooLong   Cause = "text_too_long"
	GameTooLarge  Cause = "game_too_large"
	IDTwice       Cause = "id_twice"
	NewerVersion  Cause = "newer_version"
	UnknownPlayer Cause = "unknown_player"
	MissingField  Cause = "missing_field"
	UnknownField  Cause = "unknown_field"
	StrayField    Cause = "stray_field"
	BadValue      Cause = "bad_value"
	NotInADeal    Cause = "not_in_a_deal"
)

// The causes of a Problem with a scoresheet.
const (
	NoScores         Cause = "no_scores"
	BadCell          Cause = "bad_cell"
	NumberWithNoName Cause = "number_with_no_name"
	PointsOrTotals   Cause = "points_or_totals"
	Bloated          Cause = "bloated"
	BadQuote         Cause = "bad_quote"
	WholeTable       Cause = "whole_table"
	UnevenColumns    Cause = "uneven_columns"
	FormulaNotSaved  Cause = "formula_not_saved"
)

// The questions that must be answered before a game is imported.
const (
	UnsureIfSame Cause = "same_game"
	UnsureStart  Cause = "start"
	UnsureTarget Cause = "target"
	UnsureDate   Cause = "date"
)

// Problem is a file that cannot be read. The views put it into words.
type Problem struct {
	Cause Cause
	// Text is the name, field or value at fault, and Line is where it stands, if that is known.
	Text string
	Line int
}

func (p Problem) Error() string { return fmt.Sprintf("refused: %s %s", p.Cause, p.Text) }

// RefusesInput makes game.IsRefusal true of it.
func (Problem) RefusesInput() {}

// GameError says where in a file another error is.
type GameError struct {
	// Game and Row count from 1. Game is 0 for a lone scoresheet, and Row for the game as a whole.
	Game, Row int
	Names     []string
	// Key is the SheetNotes.Key of a game on a scoresheet.
	Key string
	Err error
}

func (e GameError) Error() string { return fmt.Sprintf("game %d, row %d: %v", e.Game, e.Row, e.Err) }

func (e GameError) Unwrap() error { return e.Err }

func (c Cause) Error() string { return string(c) }

// Is lets errors.Is look for a Cause, whatever the details.
func (p Problem) Is(target error) bool { return target == p.Cause }

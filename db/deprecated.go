package db

import (
	"time"

	"amerikaner/internal/game"
	"amerikaner/scoring"
)

// Deprecated: these types have moved to internal/game.
type (
	Cause      = game.Cause
	Collection = game.Collection
	Game       = game.Game
	Phone      = game.Phone
	Player     = game.Player
	Presence   = game.Presence
	Refusal    = game.Refusal
	Revision   = game.Revision
	Search     = game.Search
	Setup      = game.Setup
	Table      = game.Table
)

// Deprecated: these constants have moved to internal/game.
const (
	SetupKey = game.SetupKey

	InHistory = game.InHistory
	InBin     = game.InBin
	Lookalike = game.Lookalike

	NameMissing    = game.NameMissing
	NameTooLong    = game.NameTooLong
	NameTwice      = game.NameTwice
	NameTaken      = game.NameTaken
	SatTogether    = game.SatTogether
	NoteTooLong    = game.NoteTooLong
	ReasonMissing  = game.ReasonMissing
	BadDate        = game.BadDate
	BadDealer      = game.BadDealer
	BadForm        = game.BadForm
	BadLink        = game.BadLink
	NotANumber     = game.NotANumber
	TooManyRows    = game.TooManyRows
	TooManyChanges = game.TooManyChanges
)

// Deprecated: these errors have moved to internal/game.
var (
	ErrNotFound = game.ErrNotFound
	ErrConflict = game.ErrConflict
)

// Deprecated: use game.BinMark.
func BinMark(games []Game) string { return game.BinMark(games) }

// Deprecated: use game.CheckLabel.
func CheckLabel(name string) error { return game.CheckLabel(name) }

// Deprecated: use game.CheckNames.
func CheckNames(names ...string) error { return game.CheckNames(names...) }

// Deprecated: use game.CheckNote.
func CheckNote(note string) error { return game.CheckNote(note) }

// Deprecated: use game.Compose.
func Compose(setup Setup, rounds []scoring.Round, at time.Time) Game {
	return game.Compose(setup, rounds, at)
}

// Deprecated: use game.Fold.
func Fold(text string) string { return game.Fold(text) }

// Deprecated: use game.FromLog.
func FromLog(log []Revision) (Game, bool) { return game.FromLog(log) }

// Deprecated: use game.IsContentID.
func IsContentID(fileID string) bool { return game.IsContentID(fileID) }

// Deprecated: use game.IsRoundKey.
func IsRoundKey(key string) bool { return game.IsRoundKey(key) }

// Deprecated: use game.NewID.
func NewGameID() string { return game.NewID() }

// Deprecated: use game.NewRowKey.
func NewRowKey() string { return game.NewRowKey() }

// Deprecated: use game.Replay.
func Replay(log []Revision) Game { return game.Replay(log) }

// Deprecated: use game.Tidy.
func Tidy(text string) string { return game.Tidy(text) }

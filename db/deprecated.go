package db

import (
	"context"
	"crypto/rand"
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

// Deprecated: use Invitation, which knows guest links too.
func (s *Store) InvitedTable(ctx context.Context, invite string) (Table, error) {
	return first(listTables(ctx, s.readers, `WHERE invite = ?`, invite))
}

// Deprecated: use ReplaceLink, which can be repeated.
func (s *Store) ReplaceInvite(ctx context.Context, table int64) error {
	return s.update(ctx, "replace an invite", `UPDATE households SET invite = ? WHERE id = ?`, rand.Text(), table)
}

// Deprecated: use ReplaceLink, which can be repeated.
func (s *Store) ReplaceWatch(ctx context.Context, table int64, id string) error {
	return s.update(ctx, "replace a read-only link",
		`UPDATE games SET watch = ? WHERE household_id = ? AND public_id = ?`, rand.Text(), table, id)
}

// Deprecated: use StartRematch, which returns the ID. That is the game's RematchID, unless an earlier rematch has been binned.
func (s *Store) Rematch(ctx context.Context, phone Phone, seen Game, date string) error {
	_, err := s.StartRematch(ctx, phone, seen, date, s.now().Location())
	return err
}

// Deprecated: use Rename, which notices a name that has changed meanwhile.
func (s *Store) RenamePlayer(ctx context.Context, table, player int64, name string) error {
	return s.renameUnseen(ctx, Phone{TableID: table}, game.Rename{Kind: game.APlayer, Subject: player, To: name})
}

// Deprecated: use Rename, which notices a name that has changed meanwhile.
func (s *Store) RenameTable(ctx context.Context, table int64, name string) error {
	return s.renameUnseen(ctx, Phone{TableID: table}, game.Rename{Kind: game.ATable, Subject: table, To: name})
}

// Deprecated: use Rename, which notices a name that has changed meanwhile.
func (s *Store) NamePhone(ctx context.Context, phone Phone, name string) error {
	return s.renameUnseen(ctx, phone, game.Rename{Kind: game.APhone, Subject: phone.ID, To: name})
}

func (s *Store) renameUnseen(ctx context.Context, by Phone, r game.Rename) error {
	return s.write(ctx, "rename", func(tx *transaction) (err error) {
		r.From, err = currentName(ctx, tx, by.TableID, r)
		if err != nil {
			return err
		}
		return s.rename(ctx, tx, by, r)
	})
}

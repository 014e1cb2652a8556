package web

import (
	"context"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/merge"
	"amerikaner/internal/tables"
	"amerikaner/internal/tournament"
	"amerikaner/scoring/stats"
)

// Store is what the handlers that also run on a phone read and write. It is a db.Store on the server, where each method is
// described, and a phonestore.Store on a phone.
type Store interface {
	// Which tables a device sits at.
	PhoneFor(ctx context.Context, device string, table int64) (tables.Phone, error)
	PhoneBeside(ctx context.Context, device string, player int64) (tables.Phone, error)
	PhoneInSeason(ctx context.Context, device string, season int64) (tables.Phone, error)
	PhonesOf(ctx context.Context, device string) ([]tables.Phone, error)
	ChooseTable(ctx context.Context, phone tables.Phone) error

	// A table.
	Table(ctx context.Context, id int64) (tables.Table, error)
	Phones(ctx context.Context, table int64) ([]tables.Phone, error)
	Players(ctx context.Context, table int64) ([]tables.Player, error)
	Spellings(ctx context.Context, table int64) (history.Spellings, error)
	Seasons(ctx context.Context, table int64) ([]history.Season, error)
	NameChanges(ctx context.Context, table int64) ([]history.NameChange, error)
	Tournaments(ctx context.Context, table int64) ([]tournament.Tournament, error)
	Rename(ctx context.Context, by tables.Phone, renames ...tables.Rename) error

	// Its history.
	Find(ctx context.Context, filter history.Filter) ([]game.Game, error)
	Count(ctx context.Context, filter history.Filter) (int, error)
	Evenings(ctx context.Context, filter history.Filter) ([]string, error)
	Extras(ctx context.Context, table int64, games []game.Game) (map[string]history.Extras, error)
	Tally(ctx context.Context, table int64, period history.Period) (stats.Tally, error)

	// One game.
	Game(ctx context.Context, device, id string) (game.Game, tables.Phone, error)
	State(ctx context.Context, g game.Game) (merge.State, error)
	Renames(ctx context.Context, g game.Scored) ([]tables.Rename, error)
	RematchOf(ctx context.Context, g game.Game) (game.Game, error)
	StartGame(ctx context.Context, device string, table int64, id string, setup game.Setup, zone *time.Location) error
	StartRematch(ctx context.Context, phone tables.Phone, seen game.Game, date string, zone *time.Location) (id string, err error)
	Write(ctx context.Context, g game.Game, write merge.Write, from merge.Sender) (merge.Result, error)
}

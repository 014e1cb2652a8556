package handlers

import (
	"context"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/merge"
	"amerikaner/scoring"
	"amerikaner/scoring/stats"
)

// store is what the routes in routes.go read and write. It is a db.Store on the server, where each method is
// described, and a phonestore.Store on a phone.
type store interface {
	tableReader
	gameReader
	historyReader
	writer
}

type tableReader interface {
	PhoneFor(ctx context.Context, device string, table int64) (game.Phone, error)
	PhoneAt(ctx context.Context, device string, table int64) (game.Phone, error)
	PhoneBeside(ctx context.Context, device string, player int64) (game.Phone, error)
	PhoneInSeason(ctx context.Context, device string, season int64) (game.Phone, error)
	PhonesOf(ctx context.Context, device string) ([]game.Phone, error)
	TablesOf(ctx context.Context, device string) ([]game.Table, error)
	Table(ctx context.Context, id int64) (game.Table, error)
	Phones(ctx context.Context, table int64) ([]game.Phone, error)
	Players(ctx context.Context, table int64) ([]game.Player, error)
	Seasons(ctx context.Context, table int64) ([]game.Season, error)
	OpenQuestions(ctx context.Context, table int64) (int, error)
}

type gameReader interface {
	Game(ctx context.Context, device, id string) (game.Game, game.Phone, error)
	GameEvenIfBinned(ctx context.Context, device, id string) (game.Game, game.Phone, error)
	RematchOf(ctx context.Context, g game.Game) (game.Game, error)
	Renames(ctx context.Context, g game.Scored) ([]game.Rename, error)
	LeftOut(ctx context.Context, g game.Game) ([]merge.LeftOut, map[int64]game.Phone, error)
	MergeState(ctx context.Context, g game.Game) (merge.State, error)
}

type historyReader interface {
	AllGames(ctx context.Context, table int64) ([]game.Game, error)
	GamesIn(ctx context.Context, table int64, period stats.Period) ([]game.Game, error)
	HasMoreGames(ctx context.Context, table int64, period stats.Period, than int) (bool, error)
	RecentGames(ctx context.Context, table int64, count int) ([]game.Game, error)
	LastStarted(ctx context.Context, table int64, count int) ([]game.Game, error)
	LastEnded(ctx context.Context, table int64, count int) ([]game.Game, error)
	GamesInProgress(ctx context.Context, table int64) ([]game.Game, error)
	DisputedGames(ctx context.Context, table int64) ([]game.Game, error)
	Bin(ctx context.Context, table int64) ([]game.Game, error)
	History(ctx context.Context, table int64, search game.Search, count int) (found []game.Game, more bool, err error)
	Years(ctx context.Context, table int64) ([]string, error)
	Evenings(ctx context.Context, table int64, count int) ([]string, error)
	Export(ctx context.Context, table int64) (game.Collection, error)
}

type writer interface {
	StartGameAt(ctx context.Context, device string, table int64, id string, setup game.Setup, zone *time.Location) error
	StartRematch(ctx context.Context, phone game.Phone, seen game.Game, date string, zone *time.Location) (id string, err error)
	Save(ctx context.Context, phone game.Phone, seen game.Game, rev game.Revision) error
	SaveTogether(ctx context.Context, phone game.Phone, seen game.Game, revisions ...game.Revision) error
	Withdraw(ctx context.Context, phone game.Phone, seen game.Game, sent game.Revision) (keyUsed bool, err error)
	SetOpenBid(ctx context.Context, seen game.Game, key string, bid *scoring.Round) error
	Merge(ctx context.Context, g game.Game, step func(merge.State) (merge.State, error)) (changed bool, err error)
	Rename(ctx context.Context, by game.Phone, renames ...game.Rename) error
	ChooseTable(ctx context.Context, phone game.Phone) error
}

package db

import (
	"context"

	"amerikaner/internal/game"
)

// GamesInProgress returns all of a table's games that are not over, the last changed first.
// It reads a game that is over only once, if that was stored before the database kept track.
func (s *Store) GamesInProgress(ctx context.Context, table int64) ([]game.Game, error) {
	games, err := loadGames(ctx, s.readers, table, `binned = 0 AND ended IS NOT 1`+lastChangedFirst)
	var playing []game.Game
	var ended []int64
	for _, g := range games {
		if g.Sheet().Over() {
			ended = append(ended, g.Serial)
		} else {
			playing = append(playing, g)
		}
	}
	if len(ended) > 0 {
		_ = s.markEnded(ctx, ended) // a page must open on a full disk too, and the next one tries again
	}
	return playing, err
}

// markEnded leaves alone a game that has been written to since it was read, since that is no longer NULL.
func (s *Store) markEnded(ctx context.Context, serials []int64) error {
	wanted, err := asJSON(serials)
	if err != nil {
		return err
	}
	return s.update(ctx, "mark games as over", `UPDATE games SET ended = 1 WHERE ended IS NULL AND id IN (SELECT value FROM json_each(?))`, wanted)
}

// LastEnded returns the games that are over and were last changed, newest first.
// After an upgrade it knows the older games only once GamesInProgress has been called.
func (s *Store) LastEnded(ctx context.Context, table int64, count int) ([]game.Game, error) {
	return loadGames(ctx, s.readers, table, `binned = 0 AND ended = 1`+lastChangedFirst+` LIMIT ?`, count)
}

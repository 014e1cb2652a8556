package db

import (
	"context"

	"amerikaner/internal/game"
)

// Export returns all that a table has, except its bin. The zero table has nothing.
func (s *Store) Export(ctx context.Context, table int64) (game.Collection, error) {
	if table == 0 {
		return game.Collection{}, nil
	}
	name, err := first(list(ctx, s.readers, only[string], `SELECT name FROM households WHERE id = ?`, table))
	if err != nil {
		return game.Collection{}, err
	}
	// A log may still name a deleted player. Whoever imports it should not be offered them.
	retired, err := list(ctx, s.readers, only[string],
		`SELECT name FROM players WHERE household_id = ? AND (retired OR deleted) AND merged_into IS NULL`, table)
	if err != nil {
		return game.Collection{}, err
	}
	seasons, err := s.Seasons(ctx, table)
	if err != nil {
		return game.Collection{}, err
	}
	games, err := s.AllGames(ctx, table)
	return game.Collection{Games: games, TableName: name, Retired: retired, Colours: game.ColoursByName(games), Seasons: seasons}, err
}

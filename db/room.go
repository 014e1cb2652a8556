package db

import (
	"context"

	"amerikaner/internal/game"
)

// TableSize is about how many bytes of the disk a table takes, with its bin. Its quota is limits.TableBytes.
//
// The triggers in the migration named "room" keep the count. A new kind of row that a table owns needs its own there.
func (s *Store) TableSize(ctx context.Context, table int64) (bytes int64, err error) {
	return tableSize(ctx, s.readers, table)
}

func tableSize(ctx context.Context, q querier, table int64) (int64, error) {
	return first(list(ctx, q, only[int64], `SELECT size FROM households WHERE id = ?`, table))
}

// gameSize is the size of a game's own row and its indexes.
func gameSize(g game.Game) int64 { return int64(300 + 6*len(g.FileID)) }

// revisionSize counts a whole page more for a long revision, since SQLite gives it one of its own. A note of 500 "<"
// is 3 kB as JSON, and takes 4.6 kB.
func revisionSize(rev game.Revision, content string) int64 {
	const fixed, longest, page = 50, 900, 4096
	bytes := int64(2*len(rev.Key) + len(rev.Before) + len(content))
	if bytes > longest {
		return fixed + bytes + page
	}
	return fixed + bytes
}

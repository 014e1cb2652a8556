package db

import (
	"context"
	"database/sql"
	"errors"

	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/limits"
	"amerikaner/internal/merge"
	"amerikaner/internal/tables"
)

// tableSize is about how many bytes of the disk a table takes, with its bin, or 0 if it does not exist. Its quota is
// limits.TableBytes.
//
// The triggers in the migration named "quota" keep the count. A new kind of row that a table owns needs its own.
func tableSize(ctx context.Context, q querier, table int64) (int64, error) {
	return first(list(ctx, q, only[int64], `SELECT coalesce(max(size), 0) FROM households WHERE id = ?`, table))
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

// CheckRoom is refused if a table has reached its quota. It is for refusing early: the writes check for themselves.
func (s *Store) CheckRoom(ctx context.Context, table int64) error {
	return checkRoom(ctx, s.readers, table)
}

// checkRoom comes before something new is begun at a table. A table that has not been made yet is 0.
func checkRoom(ctx context.Context, q querier, table int64) error {
	size, err := tableSize(ctx, q, table)
	if err == nil && size >= limits.TableBytes {
		return tables.Full
	}
	return err
}

// CheckRoomFor is refused if a collection's Games, with what comes along, would take a table past its quota.
func (s *Store) CheckRoomFor(ctx context.Context, table int64, c history.Collection) error {
	// nameSize is at least what the triggers count for a rename with its two phones, or for a spelling.
	const nameSize = 800
	added := int64(nameSize * (len(c.Renames) + len(c.Remembered)))
	for _, g := range c.Games {
		leftOut, _ := asJSON(c.Extras[g.FileID].LeftOut) // plain data cannot fail
		added += sizeOnceStored(g) + int64(len(leftOut.String))
	}
	size, err := tableSize(ctx, s.readers, table)
	if err == nil && added > 0 && size+added > limits.TableBytes {
		return tables.NoRoomForGames
	}
	return err
}

// sizeOnceStored is right but for a few bytes, since the players may have no IDs yet.
func sizeOnceStored(g game.Game) int64 {
	size := gameSize(g)
	for _, rev := range g.Log {
		content, _ := asJSON(rev.Round) // plain data cannot fail
		if rev.Kind() == game.SetupChange {
			content, _ = asJSON(storedSetup{Setup: *rev.Setup, Seats: tables.IDsOf(rev.Setup.Players)})
		}
		size += revisionSize(rev, content.String)
	}
	return size
}

// isPastReserve reports whether a table of this size may grow no more.
func isPastReserve(size int64) bool { return size >= limits.TableBytes+limits.TableReserve }

// withinReserve runs a write, and refuses it if it has added to a table that had used up its reserve.
func withinReserve(ctx context.Context, tx *transaction, table int64, do func(*transaction) error) error {
	before, err := tableSize(ctx, tx, table)
	if err != nil {
		return err
	}
	if err := do(tx); err != nil || !isPastReserve(before) {
		return err
	}
	after, err := tableSize(ctx, tx, table)
	if err == nil && after > before {
		return tables.Full
	}
	return err
}

// checkRoomToPlay is withinReserve for a write to a game, but lets a game in progress be finished at any size.
// That too is bounded: any game can be ended, and only a few games of ordinary length can be played on.
func checkRoomToPlay(ctx context.Context, q querier, before, after merge.State) error {
	added := len(after.Game.Log) - len(before.Game.Log)
	if added == 0 && after.Received.SameAs(before.Received) {
		return nil
	}
	size, err := tableSize(ctx, q, before.Game.TableID)
	if err != nil || !isPastReserve(size) {
		return err
	}
	if before.Game.IsOver() || after.Second != nil || len(after.Received.Disputed) > 0 {
		return tables.Full
	}
	if added == 1 && after.Game.IsOver() {
		return nil
	}
	playing, err := first(list(ctx, q, only[int], `SELECT count(*) FROM games WHERE household_id = ? AND ended IS NOT 1`, before.Game.TableID))
	if err == nil && (playing > limits.GamesPastReserve || len(after.Game.Log) > limits.RevisionsPastReserve) {
		return tables.Full
	}
	return err
}

// founderFor returns the founder of a table that a device starts: that of the first table where it is a member, or none.
//
// Any member can start a table, and can make a member of another browser. So neither a quota for each table nor a
// limit for each device bounds the disk. A limit on the tables with one founder does.
func founderFor(ctx context.Context, tx *transaction, device string) (founder sql.NullInt64, err error) {
	founder, err = first(list(ctx, tx, only[sql.NullInt64], `
		SELECT coalesce(founder, households.id) FROM phones JOIN households ON households.id = household_id
		WHERE device = ? AND NOT guest ORDER BY phones.id LIMIT 1`, device))
	if errors.Is(err, game.ErrNotFound) {
		return founder, nil
	}
	if err != nil {
		return founder, err
	}
	count, err := first(list(ctx, tx, only[int], `SELECT count(*) FROM households WHERE id = ?1 OR founder = ?1`, founder))
	if err == nil && count >= limits.RelatedTables {
		return founder, tables.NoRoomForTable
	}
	return founder, err
}

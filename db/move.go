package db

import (
	"context"
	"errors"
	"slices"
	"strings"

	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/offline/replica"
	"amerikaner/internal/tables"
)

// MoveGame moves a game to another table where the device is a member, or to tables.NewTable, and returns it as it is there.
//
// It is an import at one table and a deletion at the other, in one write. So the game gets a new address and a new
// read-only link, and its players are found or added by name. The original stays in the bin, where rounds that still
// wait on some phone can reach it, and are asked about.
func (s *Store) MoveGame(ctx context.Context, device string, seen game.Game, table int64) (moved game.Game, err error) {
	err = s.writeFor(ctx, device, table, "move a game", func(tx *transaction, table int64) error {
		g, err := loadGame(ctx, tx, seen.TableID, seen.ID)
		if err != nil {
			return err
		}
		from, err := phoneAt(ctx, tx, device, g.TableID)
		if err != nil {
			return err
		}
		to, err := s.phoneToMoveTo(ctx, tx, device, table)
		switch {
		case err != nil:
			return err
		case from.Guest || to.Guest:
			return game.MembersOnly
		case from.TableID == to.TableID:
			return tables.NoOtherTable
		case g.Tournament.ID != "":
			return tables.MovesHeat
		case g.Disputed:
			return tables.MovesDisputed
		}
		if err := checkRoom(ctx, tx, to.TableID); err != nil {
			return err
		}
		tx.changesOnly(from.TableID)
		tx.changesOnly(to.TableID)
		moved, err = copyGame(ctx, tx, g, from, to)
		if err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, `UPDATE games SET binned = 1 WHERE id = ?`, g.Serial); err != nil {
			return err
		}
		return unlistIdlePlayers(ctx, tx, g)
	})
	return moved, err
}

func (s *Store) phoneToMoveTo(ctx context.Context, tx *transaction, device string, table int64) (tables.Phone, error) {
	if table == tables.NewTable {
		return s.addTable(ctx, tx, device, "")
	}
	phone, err := phoneAt(ctx, tx, device, table)
	if errors.Is(err, game.ErrNotFound) {
		return phone, tables.NoOtherTable
	}
	return phone, err
}

// copyGame imports a game, with its open bid. From and to are the same device at the two tables.
func copyGame(ctx context.Context, tx *transaction, g game.Game, from, to tables.Phone) (game.Game, error) {
	if err := binEarlierCopy(ctx, tx, g, to.TableID); err != nil {
		return game.Game{}, err
	}
	g.ID = game.NewID()
	g.Log = slices.Clone(g.Log)
	for i, rev := range g.Log {
		if rev.Phone.ID == from.ID {
			g.Log[i].Phone = tables.Phone{} // an import credits these to the phone that imports
		}
	}
	g.TableID = to.TableID
	in, err := beginImport(ctx, tx, to, history.Collection{Games: []game.Game{g}})
	if err != nil {
		return game.Game{}, err
	}
	if err := in.store(ctx, tx, g); err != nil {
		return game.Game{}, err
	}
	if err := in.finish(ctx, tx); err != nil {
		return game.Game{}, err
	}
	return loadGame(ctx, tx, to.TableID, g.ID)
}

// binEarlierCopy makes room at a table that has had the game before, as when it is moved back. That copy goes in the
// bin, and gives up its FileID. It is refused if the copy is in the history and has changes that the game lacks.
func binEarlierCopy(ctx context.Context, tx *transaction, g game.Game, table int64) error {
	earlier, err := first(loadGames(ctx, tx, table, `file_id = ?`, g.FileID))
	if err != nil && !errors.Is(err, game.ErrNotFound) {
		return err
	}
	if err == nil && !earlier.Binned && !strings.HasPrefix(replica.LogHash(g), replica.LogHash(earlier)) {
		return tables.HasOtherVersion
	}
	_, err = tx.ExecContext(ctx, `UPDATE games SET binned = 1, file_id = ? WHERE household_id = ? AND file_id = ?`, game.NewID(), table, g.FileID)
	return err
}

// unlistIdlePlayers deletes those of a binned game's players who have no game in the history. They come back with the game.
func unlistIdlePlayers(ctx context.Context, tx *transaction, g game.Game) error {
	for _, p := range g.Players {
		played, err := playedIn(ctx, tx, g.TableID, p.ID)
		if err == nil && played != history.InHistory {
			err = unlistPlayer(ctx, tx, g.TableID, p.ID)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

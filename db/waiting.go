package db

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/merge"
	"amerikaner/internal/replica"
)

// ReceiveWaiting merges a game that has waited on a phone. It returns the game's table, if that has changed.
// Now is in the phone's zone, and behind is how far its clock is behind. Receiving a game again changes nothing.
func (s *Store) ReceiveWaiting(ctx context.Context, device string, w replica.Waiting, now time.Time, behind time.Duration) (changed int64, err error) {
	err = s.write(ctx, "receive a waiting game", func(tx *transaction) error {
		changed = 0 // the transaction may be run twice
		phone, err := s.sitDown(ctx, tx, device, w.Game.Table)
		if errors.Is(err, game.ErrNotFound) {
			return game.Refusal{Cause: game.NotAtTheTable}
		}
		if err != nil {
			return err
		}
		own, err := readCopy(ctx, tx, phone.TableID, w, behind)
		if err != nil {
			return err
		}
		from := merge.Sender{Phone: phone, Now: now}
		g, merged, err := s.mergeCopy(ctx, tx, own, w, from)
		if err != nil {
			return err
		}
		if merged || w.OwnBid {
			changed = phone.TableID
		}
		return errors.Join(keepBid(ctx, tx, g, w, from), noteRematch(ctx, tx, g, w.Follows))
	})
	return changed, err
}

// readCopy checks a phone's log, and gives it the table's players and the server's clock.
func readCopy(ctx context.Context, tx *transaction, table int64, w replica.Waiting, behind time.Duration) (merge.Copy, error) {
	players, err := listPlayers(ctx, tx, table)
	if err != nil {
		return merge.Copy{}, err
	}
	renames, err := loadRenames(ctx, tx, table, 0)
	if err != nil {
		return merge.Copy{}, err
	}
	log := w.Game.Revisions(replica.People{
		Player: func(p replica.Player) game.Player { return whoIs(p, players, renames) },
		Phone:  func(replica.Phone) game.Phone { return game.Phone{} }, // all is credited to the one that sends it
	})
	for i, rev := range log {
		if i >= w.Seen {
			log[i].At = rev.At.Add(behind)
		}
		if rev.Setup == nil {
			continue
		}
		if err := game.CheckNames(rev.Setup.Names()...); err != nil { // two may have become one player since
			return merge.Copy{}, err
		}
	}
	g, sound := game.FromLog(log)
	if !sound || game.CheckID(w.Game.ID) != nil || w.Game.FileID == "" || game.CheckNote(w.Game.FileID) != nil {
		return merge.Copy{}, game.Refusal{Cause: game.BadPush}
	}
	g.ID, g.FileID, g.SmallHours = w.Game.ID, w.Game.FileID, w.Game.SmallHours
	return merge.Copy{Game: g, Receipts: w.Game.Ledger.Receipts}, nil
}

// whoIs follows a player through renames and merges. Anyone else goes by name: one whom the phone has added,
// and one whose ID a restored database has given to another.
func whoIs(named replica.Player, players []replica.TablePlayer, renames []game.Rename) game.Player {
	find := func(id int64) int {
		return slices.IndexFunc(players, func(p replica.TablePlayer) bool { return p.ID == id })
	}
	hadTheName := func(r game.Rename) bool {
		return r.Kind == game.APlayer && r.Subject == named.ID && r.From == named.Name
	}
	switch i := find(named.ID); {
	case i >= 0 && players[i].MergedInto != 0:
		return players[find(players[i].MergedInto)].Player
	case i >= 0 && (players[i].Name == named.Name || slices.ContainsFunc(renames, hadTheName)):
		return players[i].Player
	}
	return game.Player{Name: game.Tidy(named.Name)}
}

// mergeCopy returns the game that the copy has become, or become part of. Where its ID is another game's, it takes a spare one.
func (s *Store) mergeCopy(ctx context.Context, tx *transaction, own merge.Copy, w replica.Waiting, from merge.Sender) (g game.Game, changed bool, err error) {
	table := from.Phone.TableID
	// It may have been saved as a file and imported, and then has another ID in its address.
	imported, err := list(ctx, tx, only[string], `SELECT public_id FROM games WHERE household_id = ? AND file_id = ?`, table, own.Game.FileID)
	if err != nil {
		return game.Game{}, false, err
	}
	if len(imported) > 0 {
		own.Game.ID = imported[0]
	}
	for _, own := range []merge.Copy{own, own.UnderSpareID(from)} {
		id := own.Game.ID
		state, _, err := loadState(ctx, tx, table, id)
		switch {
		case errors.Is(err, game.ErrNotFound):
			changed, err = true, startCopy(ctx, tx, own, from)
			if errors.Is(err, game.ErrConflict) {
				continue
			}
		case err != nil:
		case w.Seen == 0 && !own.IsOf(state, from):
			continue
		default:
			changed, err = s.merge(ctx, tx, state.Game, func(state merge.State) (merge.State, error) { return state.ReceiveCopy(own, from) })
		}
		if err != nil {
			return game.Game{}, false, err
		}
		g, err = loadGameEvenIfBinned(ctx, tx, table, id)
		return g, changed, err
	}
	return game.Game{}, false, game.Refusal{Cause: game.BadPush}
}

// startCopy is ErrConflict if the game's ID is taken at another table.
func startCopy(ctx context.Context, tx *transaction, own merge.Copy, from merge.Sender) error {
	table := from.Phone.TableID
	erased, err := list(ctx, tx, only[int64], `SELECT change FROM erased_games WHERE household_id = ? AND public_id = ?`, table, own.Game.ID)
	if err != nil || len(erased) > 0 {
		return cmp.Or(err, error(game.Refusal{Cause: game.GameErased}))
	}
	started, err := own.Start(from)
	if err != nil {
		return err
	}
	if err := insertGame(ctx, tx, started.Game); err != nil {
		return err
	}
	ledger, err := asJSON(started.Ledger)
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `INSERT INTO ledgers (game_id, waiting, content) SELECT id, 0, ? FROM games WHERE public_id = ?`, ledger, own.Game.ID)
	return err
}

// keepBid stores the phone's open bid, if nothing has happened that it has not seen. One that does not fit is dropped.
func keepBid(ctx context.Context, tx *transaction, g game.Game, w replica.Waiting, from merge.Sender) error {
	if !w.OwnBid || w.Game.Bid == nil || len(g.Log) != len(w.Game.Log) || g.OpenBid != nil {
		return nil
	}
	bid := w.Game.Bid.Round
	bid.DealtIn = w.Game.Bid.DealtIn
	content, unfit := openBidContent(g, &bid)
	if unfit == nil && g.AwaitsBid(w.Game.Bid.Key) && g.TakesRounds(from.Phone.Guest, from.Now) {
		_, err := tx.ExecContext(ctx, `UPDATE games SET open_bid = ? WHERE id = ?`, content, g.Serial)
		return err
	}
	return nil
}

// noteRematch makes a game the rematch of the one that it follows, unless that has another outside the bin.
func noteRematch(ctx context.Context, tx *transaction, g game.Game, follows string) error {
	if follows == "" {
		return nil
	}
	_, err := tx.ExecContext(ctx, `
		UPDATE games SET rematch = ?1 WHERE household_id = ?2 AND public_id = ?3 AND public_id != ?1 AND NOT EXISTS (
			SELECT 1 FROM games AS next WHERE next.binned = 0 AND next.public_id = coalesce(games.rematch, ?4))`,
		g.ID, g.TableID, follows, game.Game{ID: follows}.RematchID())
	return err
}

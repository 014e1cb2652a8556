package db

import (
	"context"
	"errors"
	"slices"

	"amerikaner/internal/game"
	"amerikaner/internal/merge"
	"amerikaner/internal/offline/replica"
	"amerikaner/internal/tables"
)

// mergeDuplicate merges a copy into another game, after a member has said that the two are one.
func (s *Store) mergeDuplicate(ctx context.Context, tx *transaction, own merge.Copy, id string, incoming incomingGame) (result replica.SyncResult, err error) {
	from := incoming.from
	result = replica.SyncResult{Table: from.Phone.TableID, ID: id}
	known, err := loadGameEvenIfBinned(ctx, tx, result.Table, id)
	if err != nil {
		return result, err
	}
	rewritten, reseated, samePeople := own.As(known)
	if !samePeople {
		return result, replica.OtherPeople
	}
	result.Reseated = reseated
	result.Changed, err = s.mergeIn(ctx, tx, incoming.ahead, known, rewritten, from)
	if err != nil || own.Seen == 0 || own.Game.ID == id {
		return result, err
	}
	// The server may have the copy under its own ID too, from before it had any rounds. That empty game goes in the bin.
	begun, err := loadGame(ctx, tx, result.Table, own.Game.ID)
	if errors.Is(err, game.ErrNotFound) || err == nil && len(begun.Rows) > 0 {
		return result, nil
	}
	if err == nil {
		_, err = tx.ExecContext(ctx, `UPDATE games SET binned = 1 WHERE id = ?`, begun.Serial)
	}
	return result, err
}

// readCopy checks a phone's log, and replaces its players and phones with the table's own.
func readCopy(incoming incomingGame) (merge.Copy, error) {
	table := incoming.table
	w := incoming.Unsent
	log := w.Game.Revisions(replica.People{
		Player: func(p replica.Player) tables.Player {
			if index := table.WhoIs(p.ID, p.Name); index >= 0 {
				return table.Players[index].Player
			}
			return tables.Player{Name: tables.Tidy(p.Name)}
		},
		Phone: func(p replica.Phone) tables.Phone {
			if index := slices.IndexFunc(table.Phones, func(own tables.Phone) bool { return own.ID == p.ID && own.Number == p.Number }); index >= 0 {
				return table.Phones[index]
			}
			return tables.Phone{}
		},
	})
	for _, rev := range log {
		if rev.Setup == nil {
			continue
		}
		if err := tables.CheckNames(rev.Setup.Names()...); err != nil { // two may have become one player since
			return merge.Copy{}, err
		}
	}
	g, err := game.FromLog(log)
	if err != nil {
		return merge.Copy{}, err
	}
	if game.CheckID(w.Game.ID) != nil || w.Game.FileID == "" || game.CheckNote(w.Game.FileID) != nil {
		return merge.Copy{}, game.BadPush
	}
	g.ID = w.Game.ID
	g.FileID = w.Game.FileID
	g.SmallHours = w.Game.SmallHours
	g.Tournament = w.Game.Tournament
	g.Binned = w.Game.Binned
	return merge.Copy{Game: g, Seen: w.Seen, Behind: incoming.behind, SentBack: w.SentBack, Receipts: w.Game.Received.Receipts, Disputes: w.Game.Received.Disputed}, nil
}

// errOthersID means that a different game already has the copy's ID.
var errOthersID = errors.New("the ID is another game's")

// mergeCopy returns the ID of the game that the copy has become, or become part of.
func (s *Store) mergeCopy(ctx context.Context, tx *transaction, own merge.Copy, incoming incomingGame, said approvals) (id string, changed bool, err error) {
	from := incoming.from
	// It may have been saved as a file and imported, and then has another ID in its address.
	imported, err := list(ctx, tx, only[string], `SELECT public_id FROM games WHERE household_id = ? AND file_id = ?`, from.Phone.TableID, own.Game.FileID)
	if err != nil {
		return "", false, err
	}
	if len(imported) > 0 {
		own.Game.ID = imported[0]
	}
	changed, err = s.mergeUnderItsID(ctx, tx, own, incoming, said)
	// Every phone gives the rematch of a game the same ID. Say Anne's rematch arrived on Friday and was erased, and
	// Kari's arrives on Sunday. Hers is a new game under an erased ID, so it gets a spare ID and is not refused.
	mayBeAnother := incoming.Follows != "" && own.Seen == 0 && errors.Is(err, replica.GameErased)
	if mayBeAnother || errors.Is(err, errOthersID) {
		spare := merge.SpareID(own.Game.FileID, from.Phone)
		own.Game.ID = spare
		own.Game.FileID = spare
		changed, err = s.mergeUnderItsID(ctx, tx, own, incoming, said)
	}
	return own.Game.ID, changed, err
}

func (s *Store) mergeUnderItsID(ctx context.Context, tx *transaction, own merge.Copy, incoming incomingGame, said approvals) (changed bool, err error) {
	from := incoming.from
	exists, err := first(list(ctx, tx, only[bool],
		`SELECT EXISTS (SELECT 1 FROM games WHERE household_id = ? AND public_id = ?)`, from.Phone.TableID, own.Game.ID))
	if err == nil && !exists {
		err = startCopy(ctx, tx, own, from)
	}
	if err != nil {
		return false, err
	}
	known, err := loadGameEvenIfBinned(ctx, tx, from.Phone.TableID, own.Game.ID)
	if err != nil {
		return false, err
	}
	state, err := loadState(ctx, tx, known)
	if err != nil {
		return false, err
	}
	if !own.IsOf(state, from) {
		return false, errOthersID
	}
	// Anne and Kari may each have begun the same game on their own phone, and only its rounds can show that.
	// So look for a duplicate when a game is new, and again if the server has had it only with no rows.
	if !exists || len(known.Rows) == 0 {
		if err := said.askIfDuplicate(ctx, tx, own, incoming); err != nil {
			return false, err
		}
	}
	if exists {
		return s.mergeIn(ctx, tx, incoming.ahead, known, own, from)
	}
	_, err = s.writeIn(ctx, tx, known, own, from) // a new game has nothing to be compared with
	return true, err
}

func startCopy(ctx context.Context, tx *transaction, own merge.Copy, from merge.Sender) error {
	erased, err := list(ctx, tx, only[int64], `SELECT change FROM erased_games WHERE household_id = ? AND public_id = ?`, from.Phone.TableID, own.Game.ID)
	if err != nil {
		return err
	}
	if len(erased) > 0 {
		return replica.GameErased
	}
	started, err := own.Start(from)
	if err != nil {
		return err
	}
	started.Game.Tournament, err = placeToReturnTo(ctx, tx, own.Game, from.Phone)
	if err != nil {
		return err
	}
	err = insertGame(ctx, tx, started.Game)
	if errors.Is(err, game.ErrConflict) { // at another table
		return errOthersID
	}
	if err != nil {
		return err
	}
	return storeReceived(ctx, tx, own.Game.ID, started.Received)
}

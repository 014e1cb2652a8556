package db

import (
	"context"
	"errors"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/limits"
	"amerikaner/internal/merge"
	"amerikaner/internal/offline/replica"
	"amerikaner/internal/refusal"
	"amerikaner/internal/tables"
)

// ReceiveUnsent merges a game that has waited on a phone, or keeps it back until a member has answered a question.
// Receiving a game again changes nothing.
func (s *Store) ReceiveUnsent(ctx context.Context, from replica.Origin, w replica.Unsent) (replica.SyncResult, error) {
	if named := w.Game.Players; len(named) > limits.Players {
		return replica.SyncResult{}, refusal.Error{Code: tables.TooManyPlayers, Text: named[limits.Players].Name}
	}
	at, _ := s.PhoneFor(ctx, from.Device, w.Game.Table) // phoneAndTableOf looks again, and reports a failure
	return s.receiveOrAsk(ctx, at.TableID, func(tx *transaction) (incomingGame, error) {
		phone, table, err := s.phoneAndTableOf(ctx, tx, from.Device, w.Game)
		if err != nil {
			return incomingGame{}, err
		}
		incoming := incomingGame{Unsent: w, table: table, from: merge.Sender{Phone: phone, Now: from.Now}, behind: from.Behind}
		// After a restore, the game's player IDs may be other people's here. The phone's snapshot says who they are.
		snapshot, found := from.Snapshots[table.ID]
		if found && snapshot.Table.Made == table.Made && snapshot.CheckSize() == nil {
			incoming.Game, err = replica.Match(snapshot.Table, table).Translate(w.Game)
		}
		return incoming, err
	})
}

// incomingGame is an unsent game on its way in, with the table as it is now and the phone that sent it.
type incomingGame struct {
	replica.Unsent
	table  replica.Table
	from   merge.Sender
	behind time.Duration
	ahead  *mergeAhead
}

// receiveOrAsk receives the game that prepare returns. If a member must answer a question first, it stores only the
// question, with the latest version of the game inside it, so that the answer can take effect at once.
//
// There are two questions. "One game or two?" is asked if another phone seems to have begun the same game
// (merge.Copy.MayBe). "Should this count?" is asked if a guest has sent something that a guest may no longer change.
func (s *Store) receiveOrAsk(ctx context.Context, table int64, prepare func(*transaction) (incomingGame, error)) (result replica.SyncResult, err error) {
	err = s.writeMerging(ctx, table, "receive a waiting game", func(tx *transaction, ahead *mergeAhead) error {
		incoming, err := prepare(tx)
		if err == nil {
			incoming.ahead = ahead
			result, err = s.receive(ctx, tx, incoming)
		}
		return err
	})
	question, found := errors.AsType[mustAsk](err)
	if !found && !game.IsForbidden(err) {
		return result, err
	}
	result = replica.SyncResult{Pending: replica.AskingAMember}
	if question.duplicateOf != "" {
		result.Pending = replica.AskingOneOrTwo
	}
	return result, s.writeAt(ctx, table, "ask about a waiting game", func(tx *transaction) error {
		incoming, err := prepare(tx)
		if err != nil {
			return err
		}
		return requestApproval(ctx, tx, incoming, question.duplicateOf)
	})
}

func (s *Store) receive(ctx context.Context, tx *transaction, incoming incomingGame) (result replica.SyncResult, err error) {
	result = replica.SyncResult{Table: incoming.table.ID, ID: incoming.Game.ID, Changed: true}
	if incoming.OnlyBid() {
		// Take the bid and ignore the log. If a restore has cut the game from 8 rounds to 5, the phone's log would put
		// rounds 6 to 8 back before anyone had asked for that.
		return result, s.keepBid(ctx, tx, incoming.Game.ID, incoming.Unsent, incoming.from)
	}
	said, err := approvalsOf(ctx, tx, incoming)
	if err != nil {
		return result, err
	}
	switch said.toGuest(incoming.Unsent) {
	case no:
		return replica.SyncResult{Pending: replica.Declined}, nil
	case yes:
		incoming.from.Phone.Guest = false
	}
	own, err := readCopy(incoming)
	if err != nil {
		return result, err
	}
	if duplicateOf := said.oneGameWith(); duplicateOf != "" {
		result, err = s.mergeDuplicate(ctx, tx, own, duplicateOf, incoming)
	} else {
		result.ID, result.Changed, err = s.mergeCopy(ctx, tx, own, incoming, said)
		if err == nil {
			err = s.keepBid(ctx, tx, result.ID, incoming.Unsent, incoming.from)
		}
	}
	if err != nil {
		return result, err
	}
	_, err = tx.ExecContext(ctx, `DELETE FROM questions WHERE household_id = ? AND phone_id = ? AND public_id = ? AND answer = ''`,
		incoming.table.ID, incoming.from.Phone.ID, incoming.Game.ID)
	return result, errors.Join(err, noteRematch(ctx, tx, result.ID, incoming.Follows, incoming.from))
}

// phoneAndTableOf finds an unsent game's table, and the device's phone there. It makes the table if the phone had none.
func (s *Store) phoneAndTableOf(ctx context.Context, tx *transaction, device string, g replica.Game) (tables.Phone, replica.Table, error) {
	phone, err := s.phoneOrNewTable(ctx, tx, device, g.Table)
	var table replica.Table
	if err == nil {
		table, err = copyOfTable(ctx, tx, phone)
	}
	isAnother := err == nil && g.Table != tables.OwnTable && g.TableMade != table.Made
	if isAnother || errors.Is(err, game.ErrNotFound) {
		err = replica.NotAtTheTable
	}
	return phone, table, err
}

// keepBid passes on the phone's open bid, if it has one that the server may not have.
func (s *Store) keepBid(ctx context.Context, tx *transaction, id string, w replica.Unsent, from merge.Sender) error {
	if !w.OwnBid && !w.SentBack || w.Game.Bid == nil {
		return nil
	}
	g, err := loadGameEvenIfBinned(ctx, tx, from.Phone.TableID, id)
	if err != nil {
		return err
	}
	_, err = s.writeIn(ctx, tx, g, merge.UnsentBid{PinnedBid: *w.Game.Bid, LogLength: len(w.Game.Log)}, from)
	return err
}

// noteRematch makes a game the rematch of the one that it follows, unless that has another outside the bin.
func noteRematch(ctx context.Context, tx *transaction, id, follows string, from merge.Sender) error {
	if follows == "" {
		return nil
	}
	table := from.Phone.TableID
	before, err := loadGameEvenIfBinned(ctx, tx, table, merge.SpareID(follows, from.Phone))
	if errors.Is(err, game.ErrNotFound) {
		before, err = loadGameEvenIfBinned(ctx, tx, table, follows)
	}
	if errors.Is(err, game.ErrNotFound) {
		return nil
	}
	if err != nil || before.ID == id || !before.IsOver() {
		return err
	}
	if before.ID != follows && id == (game.Game{ID: follows}).RematchID() {
		// Say Anne's and Kari's phones each began a game with the ID "abc". Kari's came second, and got a spare ID.
		// Her rematch still has the ID that follows from "abc", so Anne's game would show it as its own rematch.
		// To prevent that, point Anne's game at a rematch that does not exist.
		_, err := tx.ExecContext(ctx, `UPDATE games SET rematch = ? WHERE household_id = ? AND public_id = ? AND rematch IS NULL`, game.NewID(), table, follows)
		if err != nil {
			return err
		}
	}
	if _, err := rematchOf(ctx, tx, before); !errors.Is(err, game.ErrNotFound) {
		return err
	}
	_, err = tx.ExecContext(ctx, `UPDATE games SET rematch = ? WHERE id = ?`, id, before.Serial)
	return err
}

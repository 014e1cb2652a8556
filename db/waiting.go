package db

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"amerikaner/internal/game"
	"amerikaner/internal/limits"
	"amerikaner/internal/merge"
	"amerikaner/internal/refusal"
	"amerikaner/internal/replica"
	"amerikaner/internal/tables"
)

// ReceiveWaiting merges a game that has waited on a phone, or keeps it back until a member has answered a question.
// Receiving a game again changes nothing.
func (s *Store) ReceiveWaiting(ctx context.Context, from replica.Origin, w replica.Waiting) (replica.Arrival, error) {
	if named := w.Game.Players; len(named) > limits.Players {
		return replica.Arrival{}, refusal.Error{Code: tables.TooManyPlayers, Text: named[limits.Players].Name}
	}
	return s.receiveOrAsk(ctx, func(tx *transaction) (delivery, error) {
		phone, table, err := s.placeOf(ctx, tx, from.Device, w.Game)
		d := delivery{Waiting: w, table: table, from: merge.Sender{Phone: phone, Now: from.Now}, behind: from.Behind}
		if former, found := from.Formers[table.ID]; err == nil && found && former.Table.Made == table.Made && former.CheckSize() == nil {
			d.Game, err = replica.Match(former.Table, table).Translate(w.Game)
		}
		return d, err
	})
}

func (s *Store) receive(ctx context.Context, tx *transaction, d delivery) (arrival replica.Arrival, err error) {
	arrival = replica.Arrival{Table: d.table.ID, ID: d.Game.ID, Changed: true}
	if d.OnlyBid() { // its log is left out, or it would undo a restore unasked
		return arrival, s.keepBid(ctx, tx, d.Game.ID, d.Waiting, d.from)
	}
	said, err := answersAbout(ctx, tx, d)
	if err != nil {
		return arrival, err
	}
	switch said.toGuest(d.Waiting) {
	case no:
		return replica.Arrival{Held: replica.Declined}, nil
	case yes:
		d.from.Phone.Guest = false
	}
	own, err := readCopy(d)
	if err != nil {
		return arrival, err
	}
	if twin := said.oneGameWith(); twin != "" {
		arrival, err = s.mergeTwin(ctx, tx, own, twin, d.from)
	} else if arrival.ID, arrival.Changed, err = s.mergeCopy(ctx, tx, own, d, said); err == nil {
		err = s.keepBid(ctx, tx, arrival.ID, d.Waiting, d.from)
	}
	if err != nil {
		return arrival, err
	}
	_, err = tx.ExecContext(ctx, `DELETE FROM questions WHERE household_id = ? AND phone_id = ? AND public_id = ? AND answer = ''`,
		d.table.ID, d.from.Phone.ID, d.Game.ID)
	return arrival, errors.Join(err, noteRematch(ctx, tx, arrival.ID, d.Follows, d.from))
}

// mergeDuplicate merges a copy into another game, after a member has said that the two are one.
func (s *Store) mergeTwin(ctx context.Context, tx *transaction, own merge.Copy, id string, from merge.Sender) (arrival replica.Arrival, err error) {
	arrival = replica.Arrival{Table: from.Phone.TableID, ID: id}
	known, err := loadGameEvenIfBinned(ctx, tx, arrival.Table, id)
	if err != nil {
		return arrival, err
	}
	twin, reseated, samePeople := own.As(known)
	if !samePeople {
		return arrival, replica.OtherPeople
	}
	arrival.Reseated = reseated
	arrival.Changed, err = s.writeIn(ctx, tx, known, twin, from)
	if err != nil || own.Seen == 0 || own.Game.ID == id {
		return arrival, err
	}
	// The server may have the copy under its own ID too, from before it had any rounds. That empty game goes in the
	// bin.
	begun, err := loadGame(ctx, tx, arrival.Table, own.Game.ID)
	if errors.Is(err, game.ErrNotFound) || err == nil && len(begun.Rows) > 0 {
		return arrival, nil
	}
	if err == nil {
		_, err = tx.ExecContext(ctx, `UPDATE games SET binned = 1 WHERE id = ?`, begun.Serial)
	}
	return arrival, err
}

// phoneAndTableOf finds a waiting game's table, and the device's phone there. It makes the table if the phone had
// none.
func (s *Store) placeOf(ctx context.Context, tx *transaction, device string, g replica.Game) (tables.Phone, replica.Table, error) {
	phone, err := s.sitDown(ctx, tx, device, g.Table)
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

// readCopy checks a phone's log, and replaces its players and phones with the table's own.
func readCopy(d delivery) (merge.Copy, error) {
	table, w := d.table, d.Waiting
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
	g.ID, g.FileID, g.SmallHours = w.Game.ID, w.Game.FileID, w.Game.SmallHours
	g.Binned = w.Game.Binned
	return merge.Copy{Game: g, Seen: w.Seen, Behind: d.behind, SentBack: w.SentBack, Receipts: w.Game.Ledger.Receipts, Disputes: w.Game.Ledger.Waiting}, nil
}

// errOthersID is for a copy whose ID is another game's.
var errOthersID = errors.New("the ID is another game's")

// mergeCopy returns the ID of the game that the copy has become, or become part of.
func (s *Store) mergeCopy(ctx context.Context, tx *transaction, own merge.Copy, d delivery, said answers) (id string, changed bool, err error) {
	from := d.from
	// It may have been saved as a file and imported, and then has another ID in its address.
	imported, err := list(ctx, tx, only[string], `SELECT public_id FROM games WHERE household_id = ? AND file_id = ?`, from.Phone.TableID, own.Game.FileID)
	if err != nil {
		return "", false, err
	}
	if len(imported) > 0 {
		own.Game.ID = imported[0]
	}
	changed, err = s.mergeUnderItsID(ctx, tx, own, d, said)
	// Two phones give a rematch the same ID, so the one that was erased may have been another.
	mayBeAnother := d.Follows != "" && own.Seen == 0 && errors.Is(err, errErased)
	if mayBeAnother || errors.Is(err, errOthersID) {
		spare := merge.SpareID(own.Game.FileID, from.Phone)
		own.Game.ID, own.Game.FileID = spare, spare
		changed, err = s.mergeUnderItsID(ctx, tx, own, d, said)
	}
	return own.Game.ID, changed, err
}

func (s *Store) mergeUnderItsID(ctx context.Context, tx *transaction, own merge.Copy, d delivery, said answers) (changed bool, err error) {
	from := d.from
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
	// Two phones can each have begun the game, so its first rounds are looked at, whenever they come.
	if !exists || len(known.Rows) == 0 {
		if err := said.askIfTwin(ctx, tx, own, d); err != nil {
			return false, err
		}
	}
	changed, err = s.writeIn(ctx, tx, known, own, from)
	return changed || !exists, err
}

var errErased error = replica.GameErased

func startCopy(ctx context.Context, tx *transaction, own merge.Copy, from merge.Sender) error {
	erased, err := list(ctx, tx, only[int64], `SELECT change FROM erased_games WHERE household_id = ? AND public_id = ?`, from.Phone.TableID, own.Game.ID)
	if err != nil || len(erased) > 0 {
		return cmp.Or(err, errErased)
	}
	started, err := own.Start(from)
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
	return storeLedger(ctx, tx, own.Game.ID, started.Ledger)
}

// keepBid passes on the phone's open bid, if it has one that the server may not have.
func (s *Store) keepBid(ctx context.Context, tx *transaction, id string, w replica.Waiting, from merge.Sender) error {
	if !w.OwnBid && !w.SentBack || w.Game.Bid == nil {
		return nil
	}
	g, err := loadGameEvenIfBinned(ctx, tx, from.Phone.TableID, id)
	if err != nil {
		return err
	}
	_, err = s.writeIn(ctx, tx, g, merge.WaitingBid{PinnedBid: *w.Game.Bid, LogLength: len(w.Game.Log)}, from)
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
		// The other game under that ID would take this one for its own rematch. An ID that no game has prevents that.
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

package db

import (
	"context"
	"crypto/rand"
	"database/sql"
	"encoding/json"
	"errors"

	"amerikaner/scoring"
)

// StartGame starts a game at the device's current table, which it makes if there is none.
// Starting the same game twice changes nothing; another game under its ID is ErrConflict.
func (s *Store) StartGame(ctx context.Context, device, id string, setup Setup) error {
	if !gameIDPattern.MatchString(id) {
		return Refusal{Cause: BadForm}
	}
	if err := setup.Check(); err != nil {
		return err
	}
	return s.write(ctx, "start a game", func(tx *transaction) error {
		phone, err := s.sitDown(ctx, tx, device)
		if err != nil {
			return err
		}
		started, err := loadGame(ctx, tx, phone.TableID, id)
		if errors.Is(err, ErrNotFound) {
			return s.insertNewGame(ctx, tx, phone, id, setup)
		}
		if err == nil && !started.Log[0].Setup.Equal(setup) {
			return ErrConflict
		}
		return err
	})
}

// Rematch starts the game that follows a finished one, unless it has been started: the same seats and
// rules, with the deal moved on.
func (s *Store) Rematch(ctx context.Context, phone Phone, seen Game, date string) error {
	return s.change(ctx, "start a rematch", seen, func(tx *transaction, g Game) error {
		err := mustMatch(tx.ExecContext(ctx,
			`UPDATE games SET binned = 0 WHERE household_id = ? AND public_id = ?`, g.TableID, g.RematchID()))
		if !errors.Is(err, ErrNotFound) {
			return err
		}
		sheet := g.Sheet()
		if !sheet.Over() {
			return ErrConflict
		}
		setup := Setup{Players: g.Players, Rules: g.Rules, FirstDealer: sheet.Dealer, Date: date}
		return s.insertNewGame(ctx, tx, phone, g.RematchID(), setup)
	})
}

// Save appends a revision. Saving what is already there succeeds and changes nothing. The error is
// ErrConflict if someone else wrote that revision first, or else a Refusal or one of scoring's problems.
func (s *Store) Save(ctx context.Context, phone Phone, seen Game, rev Revision) error {
	return s.change(ctx, "save a revision", seen, func(tx *transaction, g Game) error {
		_, err := s.appendRevision(ctx, tx, phone, g, rev)
		return err
	})
}

// Withdraw takes back a round that a phone may or may not have got through with. If it has not arrived,
// it is saved and removed, so that it cannot turn up late. It reports whether the round's key is used
// up by this. Another phone's row under that key is left alone.
func (s *Store) Withdraw(ctx context.Context, phone Phone, seen Game, rev Revision) (keyUsed bool, err error) {
	err = s.change(ctx, "withdraw a round", seen, func(tx *transaction, g Game) error {
		if isNew, refused := g.accept(rev); isNew && refused == nil && rev.Number == 1 {
			if g, err = s.appendRevision(ctx, tx, phone, g, rev); err != nil {
				return err
			}
		}
		versions := g.Versions(rev.Key)
		if rev.Number != 1 || len(versions) == 0 || versions[0].Phone.ID != phone.ID || !repeats(rev, versions[0]) {
			return nil
		}
		if keyUsed = len(versions) == 1 || versions[len(versions)-1].Removal(); len(versions) == 1 {
			_, err = s.appendRevision(ctx, tx, phone, g, Revision{Key: rev.Key, Number: 2})
		}
		return err
	})
	return keyUsed, err
}

// SetOpenBid stores the bid of the round with this key, or clears it for nil.
// One that comes after its round was saved is ignored.
func (s *Store) SetOpenBid(ctx context.Context, seen Game, key string, bid *scoring.Round) error {
	return s.change(ctx, "store the open bid", seen, func(tx *transaction, g Game) error {
		if key != g.NextKey() || g.Sheet().Over() {
			return nil
		}
		var content sql.NullString
		if bid != nil {
			err := g.Rules.CheckContract(len(g.Players), *bid)
			if err != nil {
				return err
			}
			if content, err = encode(storedBid{After: g.lastRoundKey(), Key: key, Round: *bid}); err != nil {
				return err
			}
		}
		_, err := tx.ExecContext(ctx, `UPDATE games SET open_bid = ? WHERE id = ?`, content, g.serial)
		return err
	})
}

// change runs do on the game as it is inside the transaction. A log only grows, so the game as it was
// seen will do if the log is no longer. That keeps the one writer's turn short.
func (s *Store) change(ctx context.Context, action string, seen Game, do func(*transaction, Game) error) error {
	return s.write(ctx, action, func(tx *transaction) error {
		revisions, err := first(list(ctx, tx, only[int], `
			SELECT (SELECT max(sequence) + 1 FROM revisions WHERE game_id = games.id) FROM games
			WHERE household_id = ? AND id = ? AND binned = 0`, seen.TableID, seen.serial))
		if err == nil && revisions != len(seen.Log) {
			seen, err = loadGame(ctx, tx, seen.TableID, seen.ID)
		}
		if err != nil {
			return err
		}
		return do(tx, seen)
	})
}

func (s *Store) appendRevision(ctx context.Context, tx *transaction, phone Phone, g Game, rev Revision) (Game, error) {
	if isNew, err := g.accept(rev); err != nil || !isNew {
		return g, err
	}
	rev.At, rev.Phone = s.now(), phone
	if err := insertRevision(ctx, tx, g, len(g.Log), rev); err != nil {
		return g, err
	}
	g = g.With(rev)
	_, err := tx.ExecContext(ctx, `UPDATE games SET played_on = ?, changed_at = ? WHERE id = ?`,
		g.Date, rev.At.UnixMilli(), g.serial)
	return g, err
}

func (s *Store) insertNewGame(ctx context.Context, tx *transaction, phone Phone, id string, setup Setup) error {
	g := Replay([]Revision{{Key: SetupKey, Number: 1, Setup: &setup, At: s.now(), Phone: phone}})
	g.ID, g.FileID, g.TableID = id, id, phone.TableID
	return insertGame(ctx, tx, g)
}

// insertGame stores a game with its whole log. An ID that is taken is ErrConflict.
func insertGame(ctx context.Context, tx *transaction, g Game) (err error) {
	g.serial, err = first(list(ctx, tx, only[int64], `
		INSERT INTO games (household_id, public_id, file_id, watch, played_on, started_at, changed_at)
		VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING id`,
		g.TableID, g.ID, g.FileID, rand.Text(), g.Date, g.StartedAt().UnixMilli(), g.Log[len(g.Log)-1].At.UnixMilli()))
	if errors.Is(err, ErrNotFound) {
		return ErrConflict
	}
	for sequence := 0; err == nil && sequence < len(g.Log); sequence++ {
		err = insertRevision(ctx, tx, g, sequence, g.Log[sequence])
	}
	return err
}

func insertRevision(ctx context.Context, tx *transaction, g Game, sequence int, rev Revision) (err error) {
	var content sql.NullString
	switch {
	case rev.Round != nil:
		content, err = encode(rev.Round)
	case rev.Setup != nil:
		stored := storedSetup{Setup: *rev.Setup}
		if stored.Seats, err = seatPlayers(ctx, tx, g.TableID, rev.Setup.Players); err == nil {
			content, err = encode(stored)
		}
	}
	if err != nil {
		return err
	}
	if rev.Number > 1 {
		rev.Before = ""
	}
	_, err = tx.ExecContext(ctx, `
		INSERT INTO revisions (game_id, sequence, row_key, number, before_key, content, restores, phone_id, made_at)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		g.serial, sequence, rev.Key, rev.Number, rev.Before, content, rev.Restores, rev.Phone.ID, rev.At.UnixMilli())
	return err
}

func encode(content any) (sql.NullString, error) {
	text, err := json.Marshal(content)
	return sql.NullString{String: string(text), Valid: true}, err
}

package phonestore

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/merge"
	"amerikaner/internal/replica"
	"amerikaner/scoring"
)

// StartGameAt starts a game. Starting the same game twice changes nothing.
func (s *Store) StartGameAt(ctx context.Context, device string, table int64, id string, setup game.Setup, zone *time.Location) error {
	if err := cmp.Or(game.CheckID(id), setup.Check()); err != nil {
		return err
	}
	phone, err := s.PhoneFor(ctx, device, table)
	if err != nil {
		return err
	}
	if phone.ID == 0 {
		phone = ownTable().me()
	}
	started, err := s.state(id)
	switch g := started.Game; {
	case errors.Is(err, game.ErrNotFound):
		return s.begin(game.Start(id, setup, phone, s.now()).BegunIn(zone), "")
	case err == nil && (g.Binned || g.TableID != phone.TableID || !g.StartedAs(setup)):
		return game.ErrConflict
	}
	return err
}

// StartRematch starts the game that follows a finished one, and returns its ID.
func (s *Store) StartRematch(ctx context.Context, phone game.Phone, seen game.Game, date string, zone *time.Location) (string, error) {
	g, err := s.current(seen.ID)
	if err != nil {
		return "", err
	}
	if started, err := s.RematchOf(ctx, g); !errors.Is(err, game.ErrNotFound) {
		return started.ID, err
	}
	setup, err := g.Score().Rematch(date)
	if err != nil {
		return "", err
	}
	id, err := s.rematchID(g)
	if err != nil {
		return "", err
	}
	return id, s.begin(game.Start(id, setup, phone, s.now()).BegunIn(zone), g.ID)
}

// firstOwnSerial is above every serial that a server gives.
const firstOwnSerial = 1 << 40

func (s *Store) begin(g game.Game, follows string) error {
	g.Serial = firstOwnSerial
	for _, w := range s.waiting {
		g.Serial = max(g.Serial, w.Game.Serial+1)
	}
	return s.keep(replica.Waiting{Follows: follows}, merge.State{Game: g})
}

// Save appends a revision, if the game accepts it.
func (s *Store) Save(_ context.Context, phone game.Phone, seen game.Game, rev game.Revision) error {
	return s.append(phone, seen, func(game.Game) ([]game.Revision, error) { return []game.Revision{rev}, nil })
}

// SaveTogether appends several revisions, all or none, to the game as it was seen.
func (s *Store) SaveTogether(_ context.Context, phone game.Phone, seen game.Game, revisions ...game.Revision) error {
	return s.append(phone, seen, func(g game.Game) ([]game.Revision, error) {
		if len(g.Log) != len(seen.Log) {
			return nil, game.ErrConflict
		}
		return revisions, nil
	})
}

// Withdraw takes back a round that the phone has sent.
func (s *Store) Withdraw(_ context.Context, phone game.Phone, seen game.Game, sent game.Revision) (keyUsed bool, err error) {
	err = s.append(phone, seen, func(g game.Game) ([]game.Revision, error) {
		withdrawal := g.Withdraw(phone, sent)
		keyUsed = withdrawal.KeyUsed
		return withdrawal.Revisions, nil
	})
	return keyUsed, err
}

// append adds the revisions that follow from the game as it is now.
func (s *Store) append(phone game.Phone, seen game.Game, next func(game.Game) ([]game.Revision, error)) error {
	_, err := s.change(seen.ID, func(state merge.State) (merge.State, error) {
		if state.Game.Binned {
			return state, game.ErrNotFound
		}
		revisions, err := next(state.Game)
		if err == nil {
			state.Game, err = state.Game.Append(phone, s.now(), revisions...)
		}
		return state, err
	})
	return err
}

// Merge runs a step of the merge. Only the server can keep a comparison or settle one, since it is for the whole table.
func (s *Store) Merge(_ context.Context, g game.Game, step func(merge.State) (merge.State, error)) (changed bool, err error) {
	return s.change(g.ID, func(before merge.State) (merge.State, error) {
		after, err := step(before)
		samePush := func(a, b merge.Push) bool { return a.ID() == b.ID() && len(a.Entries) == len(b.Entries) }
		if err == nil && !slices.EqualFunc(before.Ledger.Waiting, after.Ledger.Waiting, samePush) {
			err = game.ErrNeedsServer
		}
		return after, err
	})
}

// change stores what a step makes of a game, and reports whether that was anything new.
func (s *Store) change(id string, step func(merge.State) (merge.State, error)) (changed bool, err error) {
	before, err := s.state(id)
	if err != nil {
		return false, err
	}
	after, err := step(before)
	if err != nil || len(after.Game.Log) == len(before.Game.Log) && len(after.Ledger.Receipts) == len(before.Ledger.Receipts) {
		return false, err
	}
	w, err := s.held(id)
	if err != nil {
		return false, err
	}
	return true, s.keep(w, after)
}

// SetOpenBid stores the bid of the round with this key, or clears it for nil.
func (s *Store) SetOpenBid(_ context.Context, seen game.Game, key string, bid *scoring.Round) error {
	g, err := s.current(seen.ID)
	if err != nil || !g.AwaitsBid(key) {
		return err
	}
	w, err := s.held(seen.ID)
	if err != nil {
		return err
	}
	w.Game.Bid, w.OwnBid = nil, true
	if bid != nil {
		pinned, err := g.PinBid(*bid)
		if err != nil {
			return err
		}
		w.Game.Bid = &pinned
	}
	return s.shelve(w)
}

// keep makes a game wait as it is now.
func (s *Store) keep(w replica.Waiting, now merge.State) error {
	t := *cmp.Or(s.table(now.Game.TableID), ownTable())
	t.Players = slices.Clone(t.Players)
	kept := replica.GameOf(t.seat(now.Game))
	kept.Rematch, kept.Bid, kept.Ledger = w.Game.Rematch, w.Game.Bid, now.Ledger
	kept.TableMade = t.Made
	w.Game = kept
	return s.shelve(w)
}

// shelve changes nothing in memory unless it is on the shelf.
func (s *Store) shelve(w replica.Waiting) error {
	w.Refused = "" // the change may be what it took
	if err := s.shelf.Put(map[string]string{WaitingPrefix + w.Game.ID: encode(w)}); err != nil {
		return err
	}
	if index := s.waitingAs(w.Game.ID); index >= 0 {
		s.waiting[index] = w
	} else {
		s.waiting = append(s.waiting, w)
	}
	s.arrange()
	return nil
}

package phonestore

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/merge"
	"amerikaner/internal/offline/replica"
	"amerikaner/internal/tables"
)

// StartGame starts a game. Starting the same game twice changes nothing.
func (s *Store) StartGame(ctx context.Context, device string, table int64, id string, setup game.Setup, zone *time.Location) error {
	if err := cmp.Or(game.CheckID(id), setup.Check()); err != nil {
		return err
	}
	if table == tables.NewTable {
		return game.ErrNeedsServer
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
func (s *Store) StartRematch(ctx context.Context, phone tables.Phone, seen game.Game, date string, zone *time.Location) (string, error) {
	g, err := s.current(seen.ID)
	if err != nil {
		return "", err
	}
	if started, err := s.RematchOf(ctx, g); !errors.Is(err, game.ErrNotFound) {
		return started.ID, err
	}
	setup, err := g.Score().Rematch(date, s.now().In(zone))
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
	for _, w := range s.unsent {
		g.Serial = max(g.Serial, w.Game.Serial+1)
	}
	return s.keep(replica.Unsent{Follows: follows}, merge.State{Game: g})
}

// Write applies a write to a game as it is now, and makes the result wait for the server.
func (s *Store) Write(_ context.Context, g game.Game, write merge.Write, from merge.Sender) (merge.Result, error) {
	before, err := s.state(g.ID)
	if err != nil {
		return merge.Result{}, err
	}
	result, err := before.Apply(write, from)
	if err != nil || !result.Changed {
		return result, err
	}
	w, err := s.asUnsent(g.ID)
	if err != nil {
		return merge.Result{}, err
	}
	w.OwnBid = w.OwnBid || result.Game.Bid != before.Game.Bid
	return result, s.keep(w, result.State)
}

// keep stores a game's new state as waiting for the server.
func (s *Store) keep(w replica.Unsent, now merge.State) error {
	t := *cmp.Or(s.table(now.Game.TableID), ownTable())
	t.Players = slices.Clone(t.Players)
	kept := replica.GameOf(t.seat(now.Game))
	kept.Rematch = w.Game.Rematch
	kept.Received = now.Received
	kept.TableMade = t.Made
	w.Game = kept
	return s.putUnsent(w)
}

// putUnsent stores an unsent game. If that fails, nothing changes in memory either.
func (s *Store) putUnsent(w replica.Unsent) error {
	// If the server refused the game and Kari has now corrected round 3, that may have fixed it. So it no longer
	// counts as refused until the server has seen it again.
	w.Refused = ""
	if err := s.storage.Put(map[string]string{UnsentPrefix + w.Game.ID: encode(w)}); err != nil {
		return err
	}
	if index := s.unsentIndex(w.Game.ID); index >= 0 {
		s.unsent[index] = w
	} else {
		s.unsent = append(s.unsent, w)
	}
	s.arrange()
	return nil
}

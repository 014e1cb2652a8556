package phonestore

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"amerikaner/internal/game"
	"amerikaner/internal/merge"
	"amerikaner/internal/offline/replica"
	"amerikaner/internal/tables"
)

// unsentIndex is the index of a game among the unsent ones, or -1.
func (s *Store) unsentIndex(id string) int {
	return slices.IndexFunc(s.unsent, func(w replica.Unsent) bool { return w.Game.ID == id })
}

// read fetches those of the copy's games that have not been read yet, all at once.
func (s *Store) read(ids ...string) error {
	var keys []string
	for _, id := range ids {
		if _, known := s.games[id]; !known && s.unsentIndex(id) < 0 {
			keys = append(keys, GamePrefix+id)
		}
	}
	if len(keys) == 0 {
		return nil
	}
	games, err := decode[replica.Game](s.storage.Get(keys))
	for _, g := range games {
		s.games[g.ID] = g
	}
	return err
}

// asUnsent returns a game's Unsent record. For a game with no unsent changes, it makes one from the copy.
func (s *Store) asUnsent(id string) (replica.Unsent, error) {
	if index := s.unsentIndex(id); index >= 0 {
		return s.unsent[index], nil
	}
	if err := s.read(id); err != nil {
		return replica.Unsent{}, err
	}
	g, found := s.games[id]
	if !found {
		return replica.Unsent{}, game.ErrNotFound
	}
	return replica.Unsent{Game: g, Seen: len(g.Log)}, nil
}

// state reads a game at one of the phone's tables, also if it is in the bin.
func (s *Store) state(id string) (merge.State, error) {
	w, err := s.asUnsent(id)
	if err != nil {
		return merge.State{}, err
	}
	t := s.tableOf(w.Game)
	if t == nil {
		return merge.State{}, game.ErrNotFound
	}
	g := w.Game.Replay(t.people())
	g.Shared = max(w.Seen, 1)
	return merge.State{Game: g, Received: w.Game.Received, Phones: t.phones, Offline: true}, nil
}

// current reads a game that is not in the bin.
func (s *Store) current(id string) (game.Game, error) {
	state, err := s.state(id)
	if state.Game.Binned {
		return game.Game{}, game.ErrNotFound
	}
	return state.Game, err
}

// Game returns a game, also from the bin, and the phone's membership of its table.
func (s *Store) Game(_ context.Context, _, id string) (game.Game, tables.Phone, error) {
	state, err := s.state(id)
	if err != nil {
		return state.Game, tables.Phone{}, err
	}
	return state.Game, s.table(state.Game.TableID).me(), nil
}

// State returns a game together with what has become of the entries that were pushed to it.
func (s *Store) State(_ context.Context, g game.Game) (merge.State, error) { return s.state(g.ID) }

// RematchOf returns the game that follows a finished one.
func (s *Store) RematchOf(_ context.Context, g game.Game) (game.Game, error) {
	if index := slices.IndexFunc(s.unsent, func(w replica.Unsent) bool { return w.Follows == g.ID }); index >= 0 {
		return s.current(s.unsent[index].Game.ID)
	}
	w, err := s.asUnsent(g.ID)
	if err != nil {
		return game.Game{}, err
	}
	return s.current(cmp.Or(w.Game.Rematch, g.RematchID()))
}

// rematchID uses the game's RematchID only once, as the server does.
func (s *Store) rematchID(g game.Game) (string, error) {
	w, err := s.asUnsent(g.ID)
	if err != nil {
		return "", err
	}
	_, err = s.asUnsent(g.RematchID())
	isFree := errors.Is(err, game.ErrNotFound)
	if err != nil && !isFree {
		return "", err
	}
	if isFree && w.Game.Rematch == "" {
		return g.RematchID(), nil
	}
	return game.NewID(), nil
}

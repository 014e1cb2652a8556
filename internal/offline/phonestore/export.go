package phonestore

import (
	"cmp"
	"context"

	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/merge"
)

// Extras gives what a table keeps about some of its games besides their logs, by FileID.
func (s *Store) Extras(_ context.Context, table int64, games []game.Game) (map[string]history.Extras, error) {
	fileIDs := history.FileIDs(games)
	extras := map[string]history.Extras{}
	for _, g := range games {
		w, err := s.asUnsent(g.ID)
		if err != nil {
			return nil, err
		}
		rematch := cmp.Or(w.Game.Rematch, g.RematchID())
		for _, later := range s.unsent {
			if later.Follows == g.ID {
				rematch = later.Game.ID
			}
		}
		state := merge.State{Game: g, Received: w.Game.Received, Phones: s.table(table).phones}
		extras[g.FileID] = history.Extras{LeftOut: state.RowsLeftOut(), Rematch: fileIDs[rematch]}
	}
	return extras, nil
}

// NameChanges lists all of a table's renames, oldest first.
func (s *Store) NameChanges(_ context.Context, table int64) ([]history.NameChange, error) {
	t := s.table(table)
	if t == nil {
		return nil, nil
	}
	names := map[int64]string{}
	for _, p := range t.Players {
		names[p.ID] = p.Name
	}
	return history.NameChanges(t.Renames, names, t.phones), nil
}

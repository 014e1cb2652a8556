package db

import (
	"cmp"
	"context"
	"errors"
	"math"

	"amerikaner/internal/game"
	"amerikaner/internal/history"
)

// Extras gives what a table keeps about some of its games besides their logs, by FileID. It names a rematch only if
// that is among the games.
func (s *Store) Extras(ctx context.Context, table int64, games []game.Game) (map[string]history.Extras, error) {
	type record struct {
		id, rematch string
		hasRows     bool
	}
	records, err := list(ctx, s.readers, func(r *record) []any { return []any{&r.id, &r.rematch, &r.hasRows} }, `
		SELECT public_id, coalesce(rematch, ''), coalesce(waiting OR instr(content, '"left_out"'), 0)
		FROM games LEFT JOIN ledgers ON game_id = id WHERE household_id = ?`, table)
	if err != nil {
		return nil, err
	}
	byID := make(map[string]record, len(records))
	for _, r := range records {
		byID[r.id] = r
	}
	fileIDs := history.FileIDs(games)
	extras := map[string]history.Extras{}
	for _, g := range games {
		own := history.Extras{Rematch: fileIDs[cmp.Or(byID[g.ID].rematch, g.RematchID())]}
		if byID[g.ID].hasRows {
			own.LeftOut, err = s.rowsLeftOut(ctx, g)
			if err != nil {
				return nil, err
			}
		}
		extras[g.FileID] = own
	}
	return extras, nil
}

// rowsLeftOut gives none if they are damaged or have just been erased, so that the rest can still be exported.
func (s *Store) rowsLeftOut(ctx context.Context, g game.Game) ([]history.LeftOutRow, error) {
	state, err := s.State(ctx, g)
	if isDamage(err) || errors.Is(err, game.ErrNotFound) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	rows := state.RowsLeftOut()
	// Someone may have joined since the game was read.
	if len(state.Game.Players) > len(g.Players) {
		for i, row := range rows {
			if row.Names == nil {
				rows[i].Names = state.Game.Names()
			}
		}
	}
	return rows, nil
}

// NameChanges lists all of a table's renames, oldest first.
func (s *Store) NameChanges(ctx context.Context, table int64) ([]history.NameChange, error) {
	return loadNameChanges(ctx, s.readers, table)
}

func loadNameChanges(ctx context.Context, q querier, table int64) ([]history.NameChange, error) {
	renames, renamesErr := loadRenames(ctx, q, table, math.MinInt64)
	players, playersErr := listPlayers(ctx, q, table)
	phones, phonesErr := phonesByID(ctx, q, table)
	names := make(map[int64]string, len(players))
	for _, p := range players {
		names[p.ID] = p.Name
	}
	return history.NameChanges(renames, names, phones), errors.Join(renamesErr, playersErr, phonesErr)
}

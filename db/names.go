package db

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/refusal"
	"amerikaner/internal/tables"
)

// Rename changes names at a phone's table, all or none. A new name holds in every game at once, and touches no row.
// One that has been changed to something else since it was seen is a conflict.
func (s *Store) Rename(ctx context.Context, by tables.Phone, renames ...tables.Rename) error {
	return s.writeAt(ctx, by.TableID, "rename", func(tx *transaction) error {
		for _, r := range renames {
			if err := s.rename(ctx, tx, by, r); err != nil {
				return err
			}
		}
		return nil
	})
}

func (s *Store) rename(ctx context.Context, tx *transaction, by tables.Phone, r tables.Rename) error {
	current, err := currentName(ctx, tx, by.TableID, r)
	if err != nil || current == r.To {
		return err
	}
	if err := r.Check(); err != nil {
		return err
	}
	if current != r.From {
		return errors.Join(game.ErrConflict, refusal.Error{Code: tables.NameChanged, Text: current})
	}
	var player, phone sql.NullInt64
	switch r.Kind {
	case tables.ATable:
		// No game's log names the table, so this is not logged.
		return mustMatch(tx.ExecContext(ctx, `UPDATE households SET name = ? WHERE id = ?`, r.To, r.Subject))
	case tables.APhone:
		phone = sql.NullInt64{Int64: r.Subject, Valid: true}
		_, err = tx.ExecContext(ctx, `UPDATE phones SET name = ? WHERE id = ?`, r.To, r.Subject)
	case tables.APlayer:
		player = sql.NullInt64{Int64: r.Subject, Valid: true}
		err = setPlayerName(ctx, tx, by.TableID, r)
	}
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `
		INSERT INTO renames (household_id, player_id, phone_id, old_name, new_name, by_phone_id, made_at) VALUES (?, ?, ?, ?, ?, ?, ?)`,
		by.TableID, player, phone, r.From, r.To, by.ID, s.now().UnixMilli())
	return err
}

// currentName is ErrNotFound for a subject that is not at the table.
func currentName(ctx context.Context, q querier, table int64, r tables.Rename) (string, error) {
	queries := map[tables.Named]string{
		tables.ATable:  `SELECT name FROM households WHERE id = ? AND id = ?`,
		tables.APhone:  `SELECT name FROM phones WHERE id = ? AND household_id = ?`,
		tables.APlayer: `SELECT name FROM players WHERE id = ? AND household_id = ? AND merged_into IS NULL`,
	}
	return first(list(ctx, q, only[string], queries[r.Kind], r.Subject, table))
}

func setPlayerName(ctx context.Context, tx *transaction, table int64, r tables.Rename) error {
	if err := freeName(ctx, tx, table, r); err != nil {
		return err
	}
	others, err := list(ctx, tx, only[string],
		`SELECT name FROM players WHERE household_id = ? AND name_key = ? AND id != ?`, table, tables.Fold(r.To), r.Subject)
	if err != nil {
		return err
	}
	if len(others) > 0 {
		return refusal.Error{Code: tables.NameTaken, Text: others[0]}
	}
	_, err = tx.ExecContext(ctx, `UPDATE players SET name = ?, name_key = ? WHERE id = ?`, r.To, tables.Fold(r.To), r.Subject)
	return err
}

// renameRecord is a row of the table renames.
type renameRecord struct {
	tables.Rename
	byPhoneID, madeAt int64
}

// Renames lists the changes of name that belong in a game's change log, oldest first.
func (s *Store) Renames(ctx context.Context, g game.Scored) ([]tables.Rename, error) {
	renames, err := loadRenames(ctx, s.readers, g.TableID, g.StartedAt().UnixMilli())
	return g.Concerning(renames), err
}

func loadRenames(ctx context.Context, q querier, table, since int64) ([]tables.Rename, error) {
	records, err := list(ctx, q, func(r *renameRecord) []any {
		return []any{&r.ID, &r.Kind, &r.Subject, &r.From, &r.To, &r.byPhoneID, &r.madeAt}
	}, `SELECT id, iif(player_id IS NULL, ?, ?), coalesce(player_id, phone_id), old_name, new_name, by_phone_id, made_at
		FROM renames WHERE household_id = ? AND made_at >= ? ORDER BY made_at, id`, tables.APhone, tables.APlayer, table, since)
	if err != nil || len(records) == 0 {
		return nil, err
	}
	phones, err := phonesByID(ctx, q, table)
	var renames []tables.Rename
	for _, record := range records {
		record.By = phones[record.byPhoneID]
		record.At = time.UnixMilli(record.madeAt).UTC()
		renames = append(renames, record.Rename)
	}
	return renames, err
}

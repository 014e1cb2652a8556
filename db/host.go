package db

import (
	"context"
	"database/sql"

	"amerikaner/internal/tables"
)

// HostedTables lists the tables for the host's page, with the one that played last first. It gives no invites.
func (s *Store) HostedTables(ctx context.Context) ([]tables.Hosted, error) {
	return list(ctx, s.readers, func(t *tables.Hosted) []any {
		return []any{&t.ID, &t.Name, new(sql.NullString), &t.Regulars, &t.Phones, &t.Games, &t.Bytes, &t.LastGame}
	}, `SELECT *, (SELECT size FROM households WHERE id = listed.id),
			(SELECT coalesce(max(played_on), '') FROM games WHERE household_id = listed.id AND binned = 0) AS last_game
		FROM (`+selectTables(isListed)+`WHERE `+isRealTable+`) AS listed ORDER BY last_game DESC, id`)
}

// OpenForHost returns a table with its invite, for the host to pass on. The members are told, and asked to look over the phones.
func (s *Store) OpenForHost(ctx context.Context, id int64) (table tables.Table, err error) {
	err = s.writeAt(ctx, id, "give a table a way back in", func(tx *transaction) error {
		table, err = first(listTables(ctx, tx, `WHERE id = ? AND `+isRealTable, id))
		if err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `
			UPDATE households SET opened_by_host_at = ?1 WHERE id = ?2;
			UPDATE phones SET asked_to_review = ?3 WHERE household_id = ?2 AND device IS NOT NULL AND NOT guest`,
			s.now().UnixMilli(), id, tables.AfterHostsInvite)
		return err
	})
	return table, err
}

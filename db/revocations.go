package db

import (
	"context"
	"crypto/rand"

	"amerikaner/internal/tables"
)

// revocation takes some access to a table away. It is done in the same way when someone asks for it,
// and again after a restore to a time before it. Its JSON is stored in the data folder.
type revocation struct {
	ID string `json:"id"`
	// Another database can have a table with the same ID, but not one made in the same millisecond.
	Table     int64 `json:"table"`
	TableMade int64 `json:"table_made"`
	// Device is a phone that is taken from the table.
	Device string `json:"device,omitempty"`
	// Link is the secret of a link that is replaced, and NewLink what it becomes.
	Link    string `json:"link,omitempty"`
	NewLink string `json:"new_link,omitempty"`
	// GameLinks replaces the read-only link of every game.
	GameLinks bool `json:"game_links,omitempty"`
	// Recovery takes the place of the hash of the table's recovery key.
	Recovery string `json:"recovery,omitempty"`
}

func listRevocations(ctx context.Context, q querier) ([]revocation, error) {
	return list(ctx, q, func(r *revocation) []any {
		return []any{&r.ID, &r.Table, &r.TableMade, &r.Device, &r.Link, &r.NewLink, &r.GameLinks, &r.Recovery}
	}, `SELECT id, household_id, table_made, device, link, new_link, game_links, recovery FROM revocations ORDER BY rowid`)
}

// writeRevoking is writeEvenIfFull for a transaction that calls revoke. It succeeds only once the revocations are in
// their file too.
func (s *Store) writeRevoking(ctx context.Context, table int64, action string, do func(tx *transaction) error) error {
	return s.inTurn(ctx, table, func() error {
		if err := s.writeInTurn(ctx, table, action, do); err != nil {
			return err
		}
		return s.copyRevocations(ctx)
	})
}

// revoke makes new revocations at a table.
func revoke(ctx context.Context, tx *transaction, table int64, revocations ...revocation) error {
	made, err := first(list(ctx, tx, only[int64], `SELECT created_at FROM households WHERE id = ?`, table))
	if err != nil {
		return err
	}
	for _, r := range revocations {
		r.ID = rand.Text()
		r.Table = table
		r.TableMade = made
		if err := r.apply(ctx, tx); err != nil {
			return err
		}
	}
	return nil
}

func (r revocation) apply(ctx context.Context, tx *transaction) error {
	_, err := tx.ExecContext(ctx, `
		INSERT INTO revocations (id, household_id, table_made, device, link, new_link, game_links, recovery) VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
		r.ID, r.Table, r.TableMade, r.Device, r.Link, r.NewLink, r.GameLinks, r.Recovery)
	if err != nil {
		return err
	}
	tables, err := list(ctx, tx, only[int64], `SELECT id FROM households WHERE id = ? AND created_at = ?`, r.Table, r.TableMade)
	if err != nil || len(tables) == 0 {
		return err
	}
	switch {
	case r.Device != "":
		_, err = tx.ExecContext(ctx, `UPDATE phones SET device = NULL WHERE household_id = ? AND device = ?`, r.Table, r.Device)
	case r.Recovery != "":
		_, err = tx.ExecContext(ctx, `UPDATE households SET recovery = ?, recovery_declined = 0 WHERE id = ?`, r.Recovery, r.Table)
	case r.GameLinks:
		err = replaceGameLinks(ctx, tx, r.Table)
	default:
		_, err = tx.ExecContext(ctx, `
			UPDATE households SET invite = ?1 WHERE id = ?2 AND invite = ?3;
			UPDATE households SET guest_invite = ?1 WHERE id = ?2 AND guest_invite = ?3;
			UPDATE households SET board = ?1 WHERE id = ?2 AND board = ?3;
			UPDATE games SET watch = ?1 WHERE household_id = ?2 AND watch = ?3`, r.NewLink, r.Table, r.Link)
	}
	return err
}

func replaceGameLinks(ctx context.Context, tx *transaction, table int64) error {
	serials, err := list(ctx, tx, only[int64], `SELECT id FROM games WHERE household_id = ?`, table)
	if err != nil {
		return err
	}
	for _, serial := range serials {
		if _, err := tx.ExecContext(ctx, `UPDATE games SET watch = ? WHERE id = ?`, rand.Text(), serial); err != nil {
			return err
		}
	}
	return nil
}

func replaceAllLinks(ctx context.Context, tx *transaction, table int64) error {
	type links struct{ invite, guest, board string }
	old, err := first(list(ctx, tx, func(l *links) []any { return []any{&l.invite, &l.guest, &l.board} },
		`SELECT invite, guest_invite, board FROM households WHERE id = ?`, table))
	if err != nil {
		return err
	}
	return revoke(ctx, tx, table,
		revocation{Link: old.invite, NewLink: rand.Text()},
		revocation{Link: old.guest, NewLink: rand.Text()},
		revocation{Link: old.board, NewLink: tables.NewBoardSecret()},
		revocation{GameLinks: true})
}

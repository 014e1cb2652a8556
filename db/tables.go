package db

import (
	"context"
	"crypto/rand"

	"amerikaner/internal/game"
)

const selectTables = `
	SELECT id, name, invite,
		(SELECT coalesce(group_concat(name, ', '), '') FROM
			(SELECT name FROM players WHERE household_id = households.id AND merged_into IS NULL ORDER BY id LIMIT 4)),
		(SELECT count(*) FROM phones WHERE household_id = households.id AND device IS NOT NULL),
		(SELECT count(*) FROM games WHERE household_id = households.id AND binned = 0)
	FROM households `

func (s *Store) tables(ctx context.Context, where string, args ...any) ([]game.Table, error) {
	return list(ctx, s.readers, func(t *game.Table) []any {
		return []any{&t.ID, &t.Name, &t.Invite, &t.Regulars, &t.Phones, &t.Games}
	}, selectTables+where, args...)
}

// Table returns a table by its ID.
func (s *Store) Table(ctx context.Context, id int64) (game.Table, error) {
	return first(s.tables(ctx, `WHERE id = ?`, id))
}

// InvitedTable returns the table that an invite leads to.
func (s *Store) InvitedTable(ctx context.Context, invite string) (game.Table, error) {
	return first(s.tables(ctx, `WHERE invite = ?`, invite))
}

// TablesOf lists the tables that a device sits at.
func (s *Store) TablesOf(ctx context.Context, device string) ([]game.Table, error) {
	return s.tables(ctx, `WHERE id IN (SELECT household_id FROM phones WHERE device = ?) ORDER BY id`, device)
}

// AllTables is for whoever runs the server.
func (s *Store) AllTables(ctx context.Context) ([]game.Table, error) {
	return s.tables(ctx, `ORDER BY id`)
}

// AddTable makes a new, empty table the device's current one. If the device has a table of that name,
// it takes the form to have been sent twice, and chooses that one.
func (s *Store) AddTable(ctx context.Context, device, name string) error {
	if err := game.CheckNames(name); err != nil {
		return err
	}
	return s.write(ctx, "add a table", func(tx *transaction) error {
		same, err := list(ctx, tx, only[int64],
			`SELECT id FROM households WHERE name = ? AND id IN (SELECT household_id FROM phones WHERE device = ?)`, name, device)
		if err != nil {
			return err
		}
		if len(same) > 0 {
			_, err = s.addPhone(ctx, tx, same[0], device)
		} else {
			_, err = s.addTable(ctx, tx, device, name)
		}
		return err
	})
}

func (s *Store) addTable(ctx context.Context, tx *transaction, device, name string) (game.Phone, error) {
	table, err := first(list(ctx, tx, only[int64],
		`INSERT INTO households (name, invite, created_at) VALUES (?, ?, ?) RETURNING id`, name, rand.Text(), s.now().UnixMilli()))
	if err != nil {
		return game.Phone{}, err
	}
	return s.addPhone(ctx, tx, table, device)
}

// RenameTable sets a table's name, which may be empty.
func (s *Store) RenameTable(ctx context.Context, table int64, name string) error {
	if err := game.CheckLabel(name); err != nil {
		return err
	}
	return s.update(ctx, "rename a table", `UPDATE households SET name = ? WHERE id = ?`, name, table)
}

// ReplaceInvite stops the old invite from working. Phones that have joined stay.
func (s *Store) ReplaceInvite(ctx context.Context, table int64) error {
	return s.update(ctx, "replace an invite", `UPDATE households SET invite = ? WHERE id = ?`, rand.Text(), table)
}

// ReplaceWatch stops a game's old read-only link from working.
func (s *Store) ReplaceWatch(ctx context.Context, table int64, id string) error {
	return s.update(ctx, "replace a read-only link",
		`UPDATE games SET watch = ? WHERE household_id = ? AND public_id = ?`, rand.Text(), table, id)
}

func replaceAllLinks(ctx context.Context, tx *transaction, table int64) error {
	serials, err := list(ctx, tx, only[int64], `SELECT id FROM games WHERE household_id = ?`, table)
	if err != nil {
		return err
	}
	for _, serial := range serials {
		if _, err := tx.ExecContext(ctx, `UPDATE games SET watch = ? WHERE id = ?`, rand.Text(), serial); err != nil {
			return err
		}
	}
	_, err = tx.ExecContext(ctx, `UPDATE households SET invite = ? WHERE id = ?`, rand.Text(), table)
	return err
}

// WatchedGame returns the game that a read-only link shows.
func (s *Store) WatchedGame(ctx context.Context, watch string) (game.Game, error) {
	table, err := first(list(ctx, s.readers, only[int64], `SELECT household_id FROM games WHERE watch = ?`, watch))
	if err != nil {
		return game.Game{}, err
	}
	return first(loadGames(ctx, s.readers, table, `binned = 0 AND watch = ?`, watch))
}

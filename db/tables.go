package db

import (
	"cmp"
	"context"
	"crypto/rand"
	"strconv"

	"amerikaner/internal/tables"
)

// selectTables takes the condition for a player to be named among the regulars.
func selectTables(listed string) string {
	return `
	SELECT id, name, invite,
		(SELECT coalesce(group_concat(name, ', '), '') FROM
			(SELECT name FROM players WHERE household_id = households.id AND ` + listed + ` ORDER BY id LIMIT ` + strconv.Itoa(tables.RegularsNamed) + `)),
		(SELECT count(*) FROM phones WHERE household_id = households.id AND device IS NOT NULL),
		(SELECT count(*) FROM games WHERE household_id = households.id AND binned = 0)
	FROM households `
}

func tableColumns(t *tables.Table) []any {
	return []any{&t.ID, &t.Name, &t.Invite, &t.Regulars, &t.Phones, &t.Games}
}

func listTables(ctx context.Context, q querier, where string, args ...any) ([]tables.Table, error) {
	return list(ctx, q, tableColumns, selectTables(isListed)+where, args...)
}

// Table returns a table by its ID.
func (s *Store) Table(ctx context.Context, id int64) (tables.Table, error) {
	return first(listTables(ctx, s.readers, `WHERE id = ?`, id))
}

// AllTables is for whoever runs the server. It uses only what every format has, since a command can read a database
// that has not been migrated.
func (s *Store) AllTables(ctx context.Context) ([]tables.Table, error) {
	return list(ctx, s.readers, tableColumns, selectTables(`merged_into IS NULL`)+`WHERE `+isRealTable+` ORDER BY id`)
}

// AddTable makes a new, empty table the device's current one. If the device has made one of that name and
// nobody has used it yet, it takes the form to have been sent twice, and chooses that one.
func (s *Store) AddTable(ctx context.Context, device, name string) error {
	if err := cmp.Or(tables.CheckLabel(name), tables.CheckVisible(name)); err != nil {
		return err
	}
	return s.writeFor(ctx, device, tables.CurrentTable, "add a table", func(tx *transaction, _ int64) error {
		unused, err := list(ctx, tx, only[int64], `
			SELECT households.id FROM households JOIN phones ON household_id = households.id
			WHERE device = ? AND households.name = ?
				AND (SELECT count(*) FROM phones WHERE household_id = households.id) = 1
				AND NOT EXISTS (SELECT 1 FROM games WHERE household_id = households.id)`, device, name)
		if err != nil {
			return err
		}
		if len(unused) > 0 {
			_, err = s.addPhone(ctx, tx, device, tables.Phone{TableID: unused[0]})
		} else {
			_, err = s.addTable(ctx, tx, device, name)
		}
		return err
	})
}

func (s *Store) addTable(ctx context.Context, tx *transaction, device, name string) (tables.Phone, error) {
	founder, err := founderFor(ctx, tx, device)
	if err != nil {
		return tables.Phone{}, err
	}
	table, err := first(list(ctx, tx, only[int64], `
		INSERT INTO households (name, invite, guest_invite, board, created_at, founder) VALUES (?, ?, ?, ?, ?, ?) RETURNING id`,
		name, rand.Text(), rand.Text(), tables.NewBoardSecret(), s.now().UnixMilli(), founder))
	if err != nil {
		return tables.Phone{}, err
	}
	return s.addPhone(ctx, tx, device, tables.Phone{TableID: table})
}

package db

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
)

// Phone is a device's place at one table.
type Phone struct {
	ID, TableID int64
	// Number tells phones apart until they are given a Name.
	Number int
	Name   string
}

const selectPhones = `SELECT id, household_id, number, name FROM phones `

func phoneColumns(p *Phone) []any { return []any{&p.ID, &p.TableID, &p.Number, &p.Name} }

// CurrentPhone returns the device's place at its current table, or ErrNotFound if it sits at none.
func (s *Store) CurrentPhone(ctx context.Context, device string) (Phone, error) {
	return currentPhone(ctx, s.readers, device)
}

func currentPhone(ctx context.Context, q querier, device string) (Phone, error) {
	return first(list(ctx, q, phoneColumns, selectPhones+`WHERE device = ? ORDER BY chosen DESC LIMIT 1`, device))
}

func phonesByID(ctx context.Context, q querier, table int64) (map[int64]Phone, error) {
	phones, err := list(ctx, q, phoneColumns, selectPhones+`WHERE household_id = ?`, table)
	byID := make(map[int64]Phone, len(phones))
	for _, p := range phones {
		byID[p.ID] = p
	}
	return byID, err
}

// sitDown returns the device's current phone, at a new table if it has none.
func (s *Store) sitDown(ctx context.Context, tx *sql.Tx, device string) (Phone, error) {
	phone, err := currentPhone(ctx, tx, device)
	if errors.Is(err, ErrNotFound) {
		return s.addTable(ctx, tx, device)
	}
	return phone, err
}

func (s *Store) addTable(ctx context.Context, tx *sql.Tx, device string) (Phone, error) {
	table, err := first(list(ctx, tx, only[int64],
		`INSERT INTO households (invite, created_at) VALUES (?, ?) RETURNING id`, rand.Text(), s.now().UnixMilli()))
	if err != nil {
		return Phone{}, err
	}
	return s.addPhone(ctx, tx, table, device)
}

// addPhone seats a device at a table, if it is not there already, and makes that its current table.
func (s *Store) addPhone(ctx context.Context, tx *sql.Tx, table int64, device string) (Phone, error) {
	return first(list(ctx, tx, phoneColumns, `
		INSERT INTO phones (household_id, device, number, joined_at, chosen) VALUES (?1, ?2,
			(SELECT coalesce(max(number), 0) + 1 FROM phones WHERE household_id = ?1), ?3,
			(SELECT coalesce(max(chosen), 0) + 1 FROM phones WHERE device = ?2))
		ON CONFLICT DO UPDATE SET chosen = excluded.chosen
		RETURNING id, household_id, number, name`, table, device, s.now().UnixMilli()))
}

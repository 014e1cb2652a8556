package db

import (
	"context"
	"errors"

	"amerikaner/internal/game"
)

const selectPhones = `SELECT id, household_id, number, name, joined_at FROM phones `

func phoneColumns(p *game.Phone) []any {
	return []any{&p.ID, &p.TableID, &p.Number, &p.Name, &p.JoinedAt}
}

// CurrentPhone returns the device's place at its current table, or ErrNotFound if it sits at none.
func (s *Store) CurrentPhone(ctx context.Context, device string) (game.Phone, error) {
	return currentPhone(ctx, s.readers, device)
}

func currentPhone(ctx context.Context, q querier, device string) (game.Phone, error) {
	return first(list(ctx, q, phoneColumns, selectPhones+`WHERE device = ? ORDER BY chosen DESC LIMIT 1`, device))
}

func phonesByID(ctx context.Context, q querier, table int64) (map[int64]game.Phone, error) {
	phones, err := list(ctx, q, phoneColumns, selectPhones+`WHERE household_id = ?`, table)
	byID := make(map[int64]game.Phone, len(phones))
	for _, p := range phones {
		byID[p.ID] = p
	}
	return byID, err
}

// sitDown returns the device's current phone, at a new table if it has none.
func (s *Store) sitDown(ctx context.Context, tx *transaction, device string) (game.Phone, error) {
	phone, err := currentPhone(ctx, tx, device)
	if errors.Is(err, game.ErrNotFound) {
		return s.addTable(ctx, tx, device, "")
	}
	return phone, err
}

// addPhone seats a device at a table, if it is not there already, and makes that its current table.
func (s *Store) addPhone(ctx context.Context, tx *transaction, table int64, device string) (game.Phone, error) {
	return first(list(ctx, tx, phoneColumns, `
		INSERT INTO phones (household_id, device, number, joined_at, chosen) VALUES (?1, ?2,
			(SELECT coalesce(max(number), 0) + 1 FROM phones WHERE household_id = ?1), ?3,
			(SELECT coalesce(max(chosen), 0) + 1 FROM phones WHERE device = ?2))
		ON CONFLICT DO UPDATE SET chosen = excluded.chosen
		RETURNING id, household_id, number, name, joined_at`, table, device, s.now().UnixMilli()))
}

// PhoneAt returns the device's place at a table, or ErrNotFound.
func (s *Store) PhoneAt(ctx context.Context, device string, table int64) (game.Phone, error) {
	return first(list(ctx, s.readers, phoneColumns, selectPhones+`WHERE device = ? AND household_id = ?`, device, table))
}

// Phones lists the phones that sit at a table.
func (s *Store) Phones(ctx context.Context, table int64) ([]game.Phone, error) {
	return list(ctx, s.readers, phoneColumns, selectPhones+`WHERE household_id = ? AND device IS NOT NULL ORDER BY id`, table)
}

// Join seats a device at the table that an invite leads to, and makes that its current table.
// An empty name keeps the one that the phone has.
func (s *Store) Join(ctx context.Context, device, invite, name string) error {
	if err := game.CheckLabel(name); err != nil {
		return err
	}
	return s.write(ctx, "join a table", func(tx *transaction) error {
		table, err := first(list(ctx, tx, only[int64], `SELECT id FROM households WHERE invite = ?`, invite))
		if err != nil {
			return err
		}
		phone, err := s.addPhone(ctx, tx, table, device)
		if err == nil && name != "" {
			_, err = tx.ExecContext(ctx, `UPDATE phones SET name = ? WHERE id = ?`, name, phone.ID)
		}
		return err
	})
}

// ChooseTable makes the phone's table its device's current one.
func (s *Store) ChooseTable(ctx context.Context, phone game.Phone) error {
	return s.update(ctx, "choose a table", `
		UPDATE phones SET chosen = (SELECT max(chosen) + 1 FROM phones AS own WHERE own.device = phones.device)
		WHERE id = ? AND device IS NOT NULL`, phone.ID)
}

// NamePhone sets what the change log calls a phone, past changes included.
func (s *Store) NamePhone(ctx context.Context, phone game.Phone, name string) error {
	if err := game.CheckLabel(name); err != nil {
		return err
	}
	return s.update(ctx, "name a phone", `UPDATE phones SET name = ? WHERE id = ?`, name, phone.ID)
}

// RemovePhone takes a phone from the table of the phone that asks. Unless that is the phone itself,
// every link is replaced too, since the removed phone has seen them.
func (s *Store) RemovePhone(ctx context.Context, by game.Phone, id int64) error {
	return s.write(ctx, "remove a phone", func(tx *transaction) error {
		err := mustMatch(tx.ExecContext(ctx, `UPDATE phones SET device = NULL WHERE id = ? AND household_id = ?`, id, by.TableID))
		if err != nil || id == by.ID {
			return err
		}
		return replaceAllLinks(ctx, tx, by.TableID)
	})
}

package db

import (
	"cmp"
	"context"
	"errors"

	"amerikaner/internal/game"
	"amerikaner/internal/limits"
	"amerikaner/internal/tables"
)

const selectPhones = `SELECT id, household_id, number, name, joined_at, guest FROM phones `

func phoneColumns(p *tables.Phone) []any {
	return []any{&p.ID, &p.TableID, &p.Number, &p.Name, &p.JoinedAt, &p.Guest}
}

func currentPhone(ctx context.Context, q querier, device string) (tables.Phone, error) {
	return first(list(ctx, q, phoneColumns, selectPhones+`WHERE device = ? ORDER BY chosen DESC LIMIT 1`, device))
}

func phonesByID(ctx context.Context, q querier, table int64) (map[int64]tables.Phone, error) {
	phones, err := list(ctx, q, phoneColumns, selectPhones+`WHERE household_id = ?`, table)
	byID := make(map[int64]tables.Phone, len(phones))
	for _, p := range phones {
		byID[p.ID] = p
	}
	return byID, err
}

// PhoneFor returns the device's membership of a table, or ErrNotFound. It also takes tables.CurrentTable and tables.OwnTable,
// and for those gives the zero phone if the table has not been made yet.
func (s *Store) PhoneFor(ctx context.Context, device string, table int64) (tables.Phone, error) {
	return phoneFor(ctx, s.readers, device, table)
}

func phoneFor(ctx context.Context, q querier, device string, table int64) (phone tables.Phone, err error) {
	switch table {
	case tables.CurrentTable:
		phone, err = currentPhone(ctx, q, device)
	case tables.OwnTable:
		phone, err = first(list(ctx, q, phoneColumns, selectPhones+`WHERE device = ? AND number = 1 ORDER BY id LIMIT 1`, device))
	default:
		return phoneAt(ctx, q, device, table)
	}
	if errors.Is(err, game.ErrNotFound) {
		return tables.Phone{}, nil
	}
	return phone, err
}

// phoneOrNewTable is phoneFor, but makes the table if the device has none.
func (s *Store) phoneOrNewTable(ctx context.Context, tx *transaction, device string, table int64) (tables.Phone, error) {
	phone, err := phoneFor(ctx, tx, device, table)
	if err == nil && phone.ID == 0 {
		return s.addTable(ctx, tx, device, "")
	}
	return phone, err
}

// PhonesOf lists the device's memberships of all its tables, the current one first.
func (s *Store) PhonesOf(ctx context.Context, device string) ([]tables.Phone, error) {
	return list(ctx, s.readers, phoneColumns, selectPhones+`WHERE device = ? ORDER BY chosen DESC`, device)
}

// addPhone seats a device at a table, and makes that its current table. A device that is there already can go from
// guest to member, but never the other way. If some member has yet to review the table's phones after a restore or the
// host's invite, a new member is asked to review them too.
func (s *Store) addPhone(ctx context.Context, tx *transaction, device string, p tables.Phone) (tables.Phone, error) {
	return first(list(ctx, tx, phoneColumns, `
		INSERT INTO phones (household_id, device, name, guest, joined_at, number, chosen, asked_to_review) VALUES (?1, ?2, ?3, ?4, ?5,
			(SELECT coalesce(max(number), 0) + 1 FROM phones WHERE household_id = ?1),
			(SELECT coalesce(max(chosen), 0) + 1 FROM phones WHERE device = ?2),
			(SELECT coalesce(max(asked_to_review), 0) FROM phones WHERE NOT ?4 AND household_id = ?1 AND device IS NOT NULL AND asked_to_review != ?6))
		ON CONFLICT DO UPDATE SET chosen = excluded.chosen, guest = guest AND excluded.guest
		RETURNING id, household_id, number, name, joined_at, guest`, p.TableID, device, p.Name, p.Guest, s.now().UnixMilli(), tables.AfterRecovery))
}

func phoneAt(ctx context.Context, q querier, device string, table int64) (tables.Phone, error) {
	return first(list(ctx, q, phoneColumns, selectPhones+`WHERE device = ? AND household_id = ?`, device, table))
}

func phoneAtGame(ctx context.Context, q querier, device, id string) (tables.Phone, error) {
	return first(list(ctx, q, phoneColumns, selectPhones+`
		WHERE device = ? AND household_id = (SELECT household_id FROM games WHERE public_id = ?)`, device, id))
}

// PhoneBeside returns the device's membership of a player's table, or ErrNotFound.
func (s *Store) PhoneBeside(ctx context.Context, device string, player int64) (tables.Phone, error) {
	return first(list(ctx, s.readers, phoneColumns,
		selectPhones+`WHERE device = ? AND household_id = (SELECT household_id FROM players WHERE id = ?)`, device, player))
}

// PhoneInSeason returns the device's membership of a season's table, or ErrNotFound.
func (s *Store) PhoneInSeason(ctx context.Context, device string, season int64) (tables.Phone, error) {
	return first(list(ctx, s.readers, phoneColumns,
		selectPhones+`WHERE device = ? AND household_id = (SELECT household_id FROM seasons WHERE id = ?)`, device, season))
}

// Phones lists the phones that sit at a table.
func (s *Store) Phones(ctx context.Context, table int64) ([]tables.Phone, error) {
	return seatedPhones(ctx, s.readers, table)
}

func seatedPhones(ctx context.Context, q querier, table int64) ([]tables.Phone, error) {
	return list(ctx, q, phoneColumns, selectPhones+`WHERE household_id = ? AND device IS NOT NULL ORDER BY id`, table)
}

// Join seats a device at the table that an invite, a guest link or a recovery key leads to, and makes that its current table.
// An empty name keeps the one that the phone has.
func (s *Store) Join(ctx context.Context, device, invite, name string) error {
	if err := cmp.Or(tables.CheckLabel(name), tables.CheckVisible(name)); err != nil {
		return err
	}
	invited, err := s.Invitation(ctx, invite)
	if err != nil {
		return err
	}
	// A full table must be able to replace a lost phone, or nobody could make room there.
	write := s.writeAt
	joined, err := first(list(ctx, s.readers, only[int], `SELECT count(*) FROM phones WHERE household_id = ? AND joined_at != 0`, invited.Table.ID))
	if err == nil && joined < limits.PhonesPastReserve {
		write = s.writeEvenIfFull
	}
	return write(ctx, invited.Table.ID, "join a table", func(tx *transaction) error {
		invited, err := invitation(ctx, tx, invite) // it may have been replaced meanwhile
		if err != nil {
			return err
		}
		phone, err := s.addPhone(ctx, tx, device, tables.Phone{TableID: invited.Table.ID, Name: name, Guest: invited.Guest})
		if err == nil && invited.ByKey {
			err = noteRecovery(ctx, tx, phone, invite)
		}
		if err != nil || name == "" {
			return err
		}
		return s.rename(ctx, tx, phone, tables.Rename{Kind: tables.APhone, Subject: phone.ID, From: phone.Name, To: name})
	})
}

// ChooseTable makes the phone's table its device's current one.
func (s *Store) ChooseTable(ctx context.Context, phone tables.Phone) error {
	return s.updateAt(ctx, phone.TableID, "choose a table", `
		UPDATE phones SET chosen = (SELECT max(chosen) + 1 FROM phones AS own WHERE own.device = phones.device)
		WHERE id = ? AND device IS NOT NULL`, phone.ID)
}

// Promote makes a member of a guest.
func (s *Store) Promote(ctx context.Context, table, phone int64) error {
	return s.updateAt(ctx, table, "promote a guest", `UPDATE phones SET guest = 0 WHERE id = ? AND household_id = ? AND device IS NOT NULL`, phone, table)
}

// RemovePhone takes a phone from the table of the phone that asks. Unless that is the phone itself,
// every link is replaced too, since the removed phone has seen them. Either may cancel the recovery key. Removing it again changes nothing.
// It is refused if only guests would be left.
func (s *Store) RemovePhone(ctx context.Context, by tables.Phone, id int64) error {
	return s.writeRevoking(ctx, by.TableID, "remove a phone", func(tx *transaction) error {
		device, err := first(list(ctx, tx, only[string], `SELECT coalesce(device, '') FROM phones WHERE id = ? AND household_id = ?`, id, by.TableID))
		if err != nil || device == "" {
			return err
		}
		phones, err := seatedPhones(ctx, tx, by.TableID)
		if err != nil {
			return err
		}
		if err := tables.CheckLeaving(phones, id); err != nil {
			return err
		}
		err = revoke(ctx, tx, by.TableID, revocation{Device: device})
		if err != nil || len(phones) == 1 { // the last phone may need the key to come back
			return err
		}
		if err := cancelKeyIfAstray(ctx, tx, by.TableID); err != nil || id == by.ID {
			return err
		}
		_, err = tx.ExecContext(ctx, `UPDATE phones SET asked_to_review = 0 WHERE id = ? AND asked_to_review = ?`, by.ID, tables.AfterRecovery)
		return errors.Join(err, replaceAllLinks(ctx, tx, by.TableID))
	})
}

package db

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"strings"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/tables"
)

// cancelled begins what is stored in place of the hash of a key that has been cancelled.
const cancelled = "cancelled "

// hashOfKey needs no salt or slow hash, since a key is long and random.
func hashOfKey(key string) string {
	hash := sha256.Sum256([]byte(key))
	return hex.EncodeToString(hash[:])
}

// storedRecovery is a table's columns for its recovery.
type storedRecovery struct {
	hash         string
	declined     bool
	openedByHost int64
}

func recoveryOf(ctx context.Context, q querier, table int64) (storedRecovery, error) {
	return first(list(ctx, q, func(r *storedRecovery) []any { return []any{&r.hash, &r.declined, &r.openedByHost} },
		`SELECT recovery, recovery_declined, opened_by_host_at FROM households WHERE id = ?`, table))
}

func (r storedRecovery) key() tables.KeyState {
	switch {
	case r.hash == "":
		return tables.NoKey
	case strings.HasPrefix(r.hash, cancelled):
		return tables.KeyCancelled
	}
	return tables.HasKey
}

func (r storedRecovery) version() string { return hashOfKey(r.hash)[:8] }

// Recovery returns the state of a table's ways back in.
func (s *Store) Recovery(ctx context.Context, table int64) (tables.Recovery, error) {
	stored, err := recoveryOf(ctx, s.readers, table)
	if err != nil {
		return tables.Recovery{}, err
	}
	recovery := tables.Recovery{Key: stored.key(), Version: stored.version()}
	recovery.Holders, err = list(ctx, s.readers, phoneColumns,
		selectPhones+`WHERE household_id = ? AND recovery = ? AND recovery != '' ORDER BY id`, table, stored.hash)
	if stored.openedByHost != 0 {
		recovery.OpenedByHost = time.UnixMilli(stored.openedByHost)
	}
	return recovery, err
}

// SetRecoveryKey gives the phone's table a key, in place of any that it had. Setting the same key again changes nothing.
// It is ErrConflict if seen is neither empty nor the Version that the table's Recovery has now.
func (s *Store) SetRecoveryKey(ctx context.Context, by tables.Phone, key, seen string) error {
	hash := hashOfKey(key)
	return s.writeRevoking(ctx, by.TableID, "make a recovery key", func(tx *transaction) error {
		stored, err := recoveryOf(ctx, tx, by.TableID)
		if err != nil || stored.hash == hash {
			return err
		}
		if seen != "" && seen != stored.version() {
			return game.ErrConflict
		}
		if err := noteKeyHolder(ctx, tx, by, hash); err != nil {
			return err
		}
		return withinReserve(ctx, tx, by.TableID, func(tx *transaction) error {
			return revoke(ctx, tx, by.TableID, revocation{Recovery: hash})
		})
	})
}

// noteKeyHolder records that a phone has seen a key. It is ErrNotFound if the phone has been removed meanwhile.
func noteKeyHolder(ctx context.Context, tx *transaction, phone tables.Phone, hash string) error {
	return mustMatch(tx.ExecContext(ctx, `UPDATE phones SET recovery = ? WHERE id = ? AND device IS NOT NULL`, hash, phone.ID))
}

// noteRecovery follows a join by the recovery key. If the table has other phones, the new one is asked whether one is lost.
func noteRecovery(ctx context.Context, tx *transaction, phone tables.Phone, key string) error {
	_, err := tx.ExecContext(ctx, `
		UPDATE phones SET asked_to_review = ?1 WHERE id = ?2 AND asked_to_review = ?3
			AND EXISTS (SELECT 1 FROM phones WHERE household_id = ?4 AND id != ?2 AND device IS NOT NULL)`,
		tables.AfterRecovery, phone.ID, tables.NoReview, phone.TableID)
	if err != nil {
		return err
	}
	return noteKeyHolder(ctx, tx, phone, hashOfKey(key))
}

// cancelKeyIfAstray follows when a phone leaves or is removed. The key stays only if every phone that has seen it is still at the
// table. A key that is newer than a restored backup has no known holder, so it goes too.
func cancelKeyIfAstray(ctx context.Context, tx *transaction, table int64) error {
	isSafe, err := first(list(ctx, tx, only[bool], `
		SELECT count(*) > 0 AND count(*) = count(device) FROM phones
		WHERE household_id = ?1 AND recovery = (SELECT recovery FROM households WHERE id = ?1)`, table))
	if err != nil || isSafe {
		return err
	}
	return cancelKey(ctx, tx, table)
}

func cancelKey(ctx context.Context, tx *transaction, table int64) error {
	stored, err := recoveryOf(ctx, tx, table)
	if err != nil || stored.key() != tables.HasKey {
		return err
	}
	// The random part gives it a new version, so that an old form cannot bring the key back.
	return revoke(ctx, tx, table, revocation{Recovery: cancelled + rand.Text()})
}

// DeclineRecoveryKey stops the home page from offering a table a key, until one is made and cancelled.
func (s *Store) DeclineRecoveryKey(ctx context.Context, table int64) error {
	return s.updateAt(ctx, table, "decline a recovery key", `UPDATE households SET recovery_declined = 1 WHERE id = ?`, table)
}

// Reminders returns what the home page has to tell a phone. A key is offered if the last one was cancelled, or if the
// table has finished a game and would be lost with one phone.
func (s *Store) Reminders(ctx context.Context, phone tables.Phone) (tables.Reminders, error) {
	if phone.Guest {
		return tables.Reminders{}, nil
	}
	stored, err := recoveryOf(ctx, s.readers, phone.TableID)
	if err != nil {
		return tables.Reminders{}, err
	}
	var atRisk bool
	review, err := first(list(ctx, s.readers, func(r *tables.Review) []any { return []any{r, &atRisk} }, `
		SELECT asked_to_review,
			(SELECT count(*) FROM phones WHERE household_id = ?1 AND device IS NOT NULL AND NOT guest) = 1
			AND EXISTS (SELECT 1 FROM games WHERE household_id = ?1 AND binned = 0 AND ended)
		FROM phones WHERE id = ?2`, phone.TableID, phone.ID))
	key := stored.key()
	needsKey := key == tables.KeyCancelled || key == tables.NoKey && atRisk
	return tables.Reminders{Review: review, OfferKey: needsKey && !stored.declined, Key: key}, err
}

package db

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"amerikaner/internal/offline/replica"
	"amerikaner/internal/tables"
)

// cursor says how far a phone has come in a table's changes: the token of a run (see beginRun), and a count of changes.
type cursor struct {
	token   string
	changes int64
	// tableMade and joinedAt identify the table and the phone's membership. A cursor from an older release has neither.
	tableMade, joinedAt int64
}

// toldToJoin replaces the token once a phone has been told that a restore has lost its membership.
const toldToJoin = "unseated"

func parseCursor(text string) (c cursor) {
	token, numbers, _ := strings.Cut(text, ".")
	c.token = token
	_, _ = fmt.Sscanf(numbers, "%d.%d.%d", &c.changes, &c.tableMade, &c.joinedAt) // what cannot be read is 0
	return c
}

func (c cursor) String() string {
	return fmt.Sprintf("%s.%d.%d.%d", c.token, c.changes, c.tableMade, c.joinedAt)
}

// RestoredTables lists those that a device's copy must fetch again, since the database has been restored.
func (s *Store) RestoredTables(ctx context.Context, device string, cursors map[int64]string) ([]int64, error) {
	phones, err := s.PhonesOf(ctx, device)
	if err != nil {
		return nil, err
	}
	update, _, err := s.followCursors(ctx, device, phones, cursors)
	return update.Restored, err
}

// followCursors works out for each of a device's cursors whether the table has been restored, or the phone removed
// from it. For the other tables, from has the count of changes to go on from. A table that the database says nothing
// about stays on the phone, since the browser may only have dropped its cookie.
func (s *Store) followCursors(ctx context.Context, device string, phones []tables.Phone, cursors map[int64]string) (update replica.Update, from map[int64]int64, err error) {
	update.Cursors = map[int64]string{}
	from = map[int64]int64{}
	for table, text := range cursors {
		sent := parseCursor(text)
		known, err := s.whatIsKnownOf(ctx, device, table, sent)
		if err != nil {
			return update, nil, err
		}
		isStale := text != "" && !known.run
		seated := slices.ContainsFunc(phones, func(p tables.Phone) bool { return p.TableID == table })
		switch {
		case isStale && (seated || !known.table):
			update.Restored = append(update.Restored, table)
			update.Cursors[table] = ""
		case seated:
			from[table] = sent.changes
		case known.departure && (!isStale || known.membership):
			update.Removed = append(update.Removed, table)
		case isStale && sent.token != toldToJoin:
			// It is sent no games, so it cannot tell which are lost. Its cursor stays stale until it has joined again.
			sent.token = toldToJoin
			update.MustRejoin = append(update.MustRejoin, table)
			update.Cursors[table] = sent.String()
		}
	}
	// The phone must ask once more, and send its snapshot of the table.
	update.More = len(update.Restored)+len(update.MustRejoin) > 0
	return update, from, nil
}

// knownOfCursor says which of the things that a cursor refers to are in the database.
type knownOfCursor struct{ run, table, membership, departure bool }

func (s *Store) whatIsKnownOf(ctx context.Context, device string, table int64, sent cursor) (knownOfCursor, error) {
	return first(list(ctx, s.readers, func(k *knownOfCursor) []any { return []any{&k.run, &k.table, &k.membership, &k.departure} }, `
		SELECT EXISTS (SELECT 1 FROM runs WHERE token = ?2 AND changes >= ?3),
			EXISTS (SELECT 1 FROM households WHERE id = ?1 AND ?4 IN (0, created_at)),
			?5 = 0 OR EXISTS (SELECT 1 FROM phones WHERE household_id = ?1 AND joined_at = ?5),
			EXISTS (SELECT 1 FROM departures WHERE household_id = ?1 AND device = ?6)`,
		table, sent.token, sent.changes, sent.tableMade, sent.joinedAt, device))
}

package db

import (
	"cmp"
	"context"
	"time"

	"amerikaner/internal/limits"
)

// A change to one table uses writeAt, or updateAt for one statement, or writeFor if the table may have to be made first.
// A change that needs long work before its transaction does that work in inTurn, and then calls writeInTurn.

// inTurn runs do once a table's earlier writes are done. So a table has at most one write waiting for the writer,
// however many it sends, and do can take many transactions with none of the table's other writes in between.
// A table that has not been made yet is 0, and waits for nothing.
func (s *Store) inTurn(ctx context.Context, table int64, do func() error) error {
	if table == 0 {
		return do()
	}
	done, err := s.turns.Take(ctx, table)
	if err != nil {
		return err
	}
	defer done()
	if s.turns.Length(table) > limits.WritesWaiting {
		time.Sleep(limits.FloodPause)
	}
	return do()
}

// writeAt is write for a change to one table. It waits for the table's turn, and keeps it within its reserve.
func (s *Store) writeAt(ctx context.Context, table int64, action string, do func(*transaction) error) error {
	return s.writeEvenIfFull(ctx, table, action, func(tx *transaction) error { return withinReserve(ctx, tx, table, do) })
}

// writeEvenIfFull is writeAt for what a table must be able to do at any size.
func (s *Store) writeEvenIfFull(ctx context.Context, table int64, action string, do func(*transaction) error) error {
	return s.inTurn(ctx, table, func() error { return s.writeInTurn(ctx, table, action, do) })
}

// writeInTurn is write for a caller that has the table's turn.
func (s *Store) writeInTurn(ctx context.Context, table int64, action string, do func(*transaction) error) error {
	return s.write(ctx, action, func(tx *transaction) error {
		if table != 0 {
			tx.changesOnly(table)
		}
		return do(tx)
	})
}

// updateAt is writeAt for one statement. It is ErrNotFound if that matches no row.
func (s *Store) updateAt(ctx context.Context, table int64, action, statement string, args ...any) error {
	return s.writeAt(ctx, table, action, func(tx *transaction) error { return mustMatch(tx.ExecContext(ctx, statement, args...)) })
}

// writeFor is writeAt for a table that a device has asked for, which may be such as tables.CurrentTable. It gives do
// the table's ID if the device sits there, and otherwise what was asked for. A stranger never takes a table's turn.
func (s *Store) writeFor(ctx context.Context, device string, asked int64, action string, do func(tx *transaction, table int64) error) error {
	phone, _ := s.PhoneFor(ctx, device, asked) // do looks again, and reports a failure
	return s.writeAt(ctx, phone.TableID, action, func(tx *transaction) error { return do(tx, cmp.Or(phone.TableID, asked)) })
}

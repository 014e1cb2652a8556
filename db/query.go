package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"amerikaner/internal/game"

	sqlite3 "modernc.org/sqlite/lib"
)

// querier is the readers' pool or a transaction.
type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	setAside() *setAside
}

// write runs do in one transaction, and once more if the files were read-only.
// Inside it, use only tx: the writer has a single connection.
func (s *Store) write(ctx context.Context, action string, do func(tx *transaction) error) error {
	var changed []int64
	defer func() { s.cache.forget(changed) }()
	attempt := func() error {
		return s.writer.inTransaction(ctx, func(tx *transaction) error {
			err := do(tx)
			changed = tx.tables
			return err
		})
	}
	err := attempt()
	if resultCode(err) == sqlite3.SQLITE_READONLY {
		// SQLite keeps treating a file as read-only until every connection to it has been closed.
		// This is not done for a full disk, where the connections could not be opened again.
		s.readers.dropConnections()
		s.writer.dropConnections()
		err = attempt()
	}
	if err != nil {
		return fmt.Errorf("%s: %w", action, blameDisk(err))
	}
	s.backedUp.Store(false)
	s.idle.Reset(idleAfter)
	return nil
}

// update is a write of one statement. It is ErrNotFound if that matches no row.
func (s *Store) update(ctx context.Context, action, statement string, args ...any) error {
	return s.write(ctx, action, func(tx *transaction) error { return mustMatch(tx.ExecContext(ctx, statement, args...)) })
}

var errWrongType = errors.New("a stored value has the wrong type")

// list runs a query and reads each row into the fields that columns picks from a new T.
func list[T any](ctx context.Context, q querier, columns func(*T) []any, query string, args ...any) ([]T, error) {
	// A query that can be cancelled starts two goroutines to watch for it, which costs more than most of these take.
	rows, err := q.QueryContext(context.WithoutCancel(ctx), query, args...)
	if err != nil {
		return nil, err
	}
	defer func() { _ = rows.Close() }()
	var all []T
	for rows.Next() {
		var item T
		if err := rows.Scan(columns(&item)...); err != nil {
			return nil, fmt.Errorf("%w: %w", errWrongType, err)
		}
		all = append(all, item)
	}
	return all, rows.Err()
}

// first takes a list's results and returns its first item, or ErrNotFound.
func first[T any](all []T, err error) (T, error) {
	var none T
	if err != nil {
		return none, err
	}
	if len(all) == 0 {
		return none, game.ErrNotFound
	}
	return all[0], nil
}

// only is the columns of a query for a single value.
func only[T any](value *T) []any { return []any{value} }

// mustMatch takes a statement's results and returns ErrNotFound if it matched no row.
func mustMatch(result sql.Result, err error) error {
	if err != nil {
		return err
	}
	count, err := result.RowsAffected()
	if err == nil && count == 0 {
		return game.ErrNotFound
	}
	return err
}

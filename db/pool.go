package db

import (
	"context"
	"database/sql"
	"net/url"
	"path/filepath"
	"strings"
	"sync"
)

// pool is a set of connections that prepares each statement once. Parsing SQL would otherwise take a third of a save.
// Every statement is a constant in this package, so the cache cannot grow without bound.
type pool struct {
	*sql.DB
	statements sync.Map
	aside      *setAside
}

func (p *pool) setAside() *setAside { return p.aside }

// openPool takes an absolute path. It goes through a URL, so that ? and # in a folder's name stay part of it.
func openPool(path, options string, size int) (*pool, error) {
	name := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: options}
	connections, err := sql.Open("sqlite", name.String())
	if err != nil {
		return nil, err
	}
	connections.SetMaxOpenConns(size)
	connections.SetMaxIdleConns(size)
	return &pool{DB: connections, aside: newSetAside()}, nil
}

// dropConnections closes those that are not in use. New ones are opened as they are needed.
func (p *pool) dropConnections() {
	p.SetMaxIdleConns(0)
	p.SetMaxIdleConns(p.Stats().MaxOpenConnections)
}

func (p *pool) prepared(query string) *sql.Stmt {
	known, _ := p.statements.Load(query)
	statement, _ := known.(*sql.Stmt)
	return statement
}

// prepare ignores a failure, since running the statement will fail in the same way and report it.
func (p *pool) prepare(ctx context.Context, query string) {
	statement, err := p.PrepareContext(ctx, query)
	if err != nil {
		return
	}
	if _, alreadyPrepared := p.statements.LoadOrStore(query, statement); alreadyPrepared {
		_ = statement.Close()
	}
}

func (p *pool) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	if statement := p.prepared(query); statement != nil {
		return statement.QueryContext(ctx, args...)
	}
	p.prepare(ctx, query)
	return p.DB.QueryContext(ctx, query, args...)
}

// transaction uses its pool's prepared statements. The pool cannot prepare a new one while the transaction
// holds its only connection. So the transaction prepares its own, and the pool does the same afterwards.
type transaction struct {
	tx         *sql.Tx
	pool       *pool
	statements map[string]*sql.Stmt
	tables     []int64
}

// changesOnly promises that the transaction changes no other tables than those given here, so that the others keep
// their cached games.
func (t *transaction) changesOnly(table int64) { t.tables = append(t.tables, table) }

func (t *transaction) setAside() *setAside { return t.pool.aside }

func (p *pool) inTransaction(ctx context.Context, do func(*transaction) error) error {
	tx, err := p.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	t := &transaction{tx: tx, pool: p, statements: map[string]*sql.Stmt{}}
	defer func() {
		_ = tx.Rollback()
		for query := range t.statements {
			if p.prepared(query) == nil {
				p.prepare(ctx, query)
			}
		}
	}()
	if err := do(t); err != nil {
		return err
	}
	return tx.Commit()
}

func (t *transaction) statement(ctx context.Context, query string) (*sql.Stmt, error) {
	if statement, known := t.statements[query]; known {
		return statement, nil
	}
	statement, err := t.prepare(ctx, query)
	if err != nil {
		return nil, err
	}
	t.statements[query] = statement
	return statement, nil
}

func (t *transaction) prepare(ctx context.Context, query string) (*sql.Stmt, error) {
	if shared := t.pool.prepared(query); shared != nil {
		return t.tx.StmtContext(ctx, shared), nil
	}
	return t.tx.PrepareContext(ctx, query)
}

func (t *transaction) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	statement, err := t.statement(ctx, query)
	if err != nil {
		return nil, err
	}
	return statement.QueryContext(ctx, args...)
}

func (t *transaction) ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error) {
	statement, err := t.statement(ctx, query)
	if err != nil {
		return nil, err
	}
	return statement.ExecContext(context.WithoutCancel(ctx), args...) // as in list, to spare the goroutines
}

package db

import (
	"context"
	"database/sql"
	"net/url"
	"path/filepath"
	"strings"
	"sync"
)

// pool is connections that prepare each statement once. Parsing SQL would otherwise be a third of a save.
// Statements are constants in this package, so there is only so much to remember.
type pool struct {
	*sql.DB
	statements sync.Map
}

// openPool takes an absolute path. It goes through a URL, so that ? and # in a folder's name stay part of it.
func openPool(path, options string, size int) (*pool, error) {
	name := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: options}
	connections, err := sql.Open("sqlite", name.String())
	if err != nil {
		return nil, err
	}
	connections.SetMaxOpenConns(size)
	connections.SetMaxIdleConns(size)
	return &pool{DB: connections}, nil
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

// prepare leaves a failure to be reported when the statement is run.
func (p *pool) prepare(ctx context.Context, query string) {
	if statement, err := p.PrepareContext(ctx, query); err == nil {
		if _, twice := p.statements.LoadOrStore(query, statement); twice {
			_ = statement.Close()
		}
	}
}

func (p *pool) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	if statement := p.prepared(query); statement != nil {
		return statement.QueryContext(ctx, args...)
	}
	p.prepare(ctx, query)
	return p.DB.QueryContext(ctx, query, args...)
}

// transaction uses its pool's prepared statements. It holds the pool's only connection, so those that
// are new are prepared for itself, and for the pool once it has ended.
type transaction struct {
	tx         *sql.Tx
	pool       *pool
	statements map[string]*sql.Stmt
}

func (p *pool) inTransaction(ctx context.Context, do func(*transaction) error) error {
	tx, err := p.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	t := &transaction{tx: tx, pool: p, statements: map[string]*sql.Stmt{}}
	defer func() {
		_ = tx.Rollback()
		for query := range t.statements {
			if _, known := p.statements.Load(query); !known {
				p.prepare(ctx, query)
			}
		}
	}()
	if err := do(t); err != nil {
		return err
	}
	return tx.Commit()
}

func (t *transaction) statement(ctx context.Context, query string) (statement *sql.Stmt, err error) {
	if statement = t.statements[query]; statement != nil {
		return statement, nil
	}
	if shared := t.pool.prepared(query); shared != nil {
		statement = t.tx.StmtContext(ctx, shared)
	} else if statement, err = t.tx.PrepareContext(ctx, query); err != nil {
		return nil, err
	}
	t.statements[query] = statement
	return statement, nil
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
	return statement.ExecContext(context.WithoutCancel(ctx), args...) // see list
}

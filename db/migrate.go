package db

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// applicationID marks the file as ours. The first migration sets it.
const applicationID = 0x414D4B52

//go:embed migrations/*.sql
var migrationFiles embed.FS

// migrate brings the file up to date. PRAGMA user_version counts the migrations that it has had.
func migrate(ctx context.Context, path string, scripts fs.FS) error {
	names := migrationNames(scripts)
	version, err := storedVersion(ctx, path, len(names))
	if err != nil || version == len(names) {
		return err
	}
	// Create the file before SQLite does, so that only its owner can read the cookie key in it.
	// SQLite gives its other files the same mode.
	if file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600); err == nil {
		_ = file.Close()
	}
	if version == 0 {
		return applyMigrations(ctx, path, scripts, version)
	}
	backup, err := backUpBeforeMigrating(ctx, path, version)
	if err != nil {
		return fmt.Errorf("back up before upgrading: %w", err)
	}
	err = applyMigrations(ctx, path, scripts, version)
	// A server that fails again and again must not fill the disk with copies of a database that is as it was.
	// The version is read again, since the failure may have come after the commit.
	if now, readErr := storedVersion(ctx, path, len(names)); readErr == nil && now == version {
		return errors.Join(err, os.Remove(backup))
	}
	return err
}

// applyMigrations applies those after a version, all or none.
func applyMigrations(ctx context.Context, path string, scripts fs.FS, version int) error {
	names := migrationNames(scripts)
	// Foreign keys stay off: with them on, rebuilding a parent table would delete its children.
	connections, err := openPool(path, "_busy_timeout=5000&_journal_mode=WAL&_txlock=immediate&_dqs=0"+flushOnMacOS, 1)
	if err != nil {
		return err
	}
	err = connections.inTransaction(ctx, func(tx *transaction) error {
		for _, name := range names[version:] {
			if err := applyMigration(ctx, tx, scripts, name); err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
		}
		_, err := tx.ExecContext(ctx, fmt.Sprintf("PRAGMA user_version = %d", len(names)))
		return err
	})
	return errors.Join(err, connections.Close())
}

// backUpBeforeMigrating replaces no earlier backup, which may hold games that a restored database does not have.
func backUpBeforeMigrating(ctx context.Context, path string, version int) (backup string, err error) {
	backup, err = freeBackupPath(path, fmt.Sprintf("format-%d", version), func(string) bool { return false })
	if err != nil {
		return "", err
	}
	connections, err := openPool(path, readerOptions, 1)
	if err != nil {
		return "", err
	}
	return backup, errors.Join(copyDatabase(ctx, connections, backup, checkAllowingDamage), connections.Close())
}

func migrationNames(scripts fs.FS) []string {
	names, _ := fs.Glob(scripts, "migrations/*.sql") // the pattern is well formed
	return names
}

// storedVersion refuses a file from a newer program, or from another. It only reads, so such a file is left untouched.
func storedVersion(ctx context.Context, path string, known int) (int, error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	}
	connections, err := openPool(path, readerOptions, 1)
	if err != nil {
		return 0, err
	}
	type header struct{ version, application, objects int }
	stored, err := first(list(ctx, connections, func(h *header) []any { return []any{&h.version, &h.application, &h.objects} },
		`SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema) FROM pragma_user_version, pragma_application_id`))
	switch {
	case stored.application != applicationID && stored.objects > 0:
		err = errors.New("the file is another program's database")
	case stored.version > known:
		err = fmt.Errorf("%w (it has format %d, and this program knows %d)", ErrNewer, stored.version, known)
	}
	return stored.version, errors.Join(err, connections.Close())
}

func applyMigration(ctx context.Context, tx *transaction, scripts fs.FS, name string) error {
	script, err := fs.ReadFile(scripts, name)
	if err != nil {
		return err
	}
	if _, err := tx.ExecContext(ctx, string(script)); err != nil {
		return err
	}
	broken, err := list(ctx, tx, only[string], `SELECT DISTINCT "table" FROM pragma_foreign_key_check`)
	if err == nil && len(broken) > 0 {
		return fmt.Errorf("broken references in %v", broken)
	}
	return err
}

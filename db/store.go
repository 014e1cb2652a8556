// Package db stores tables, players and games in one SQLite file. It holds all the SQL.
//
// SQLite runs in WAL mode, with one writer connection and a few readers. Every query is limited to one table's data,
// and what belongs to another table is game.ErrNotFound. Migrations are the numbered files in the folder migrations.
// Upgrade modernc.org/libc only together with the driver, which needs one exact version of it.
//
// Points, totals and winners are never stored. Two columns are worked out from a game's log, to find games by:
//
//   - games.ended says whether the game is over, and every write to the log sets it. A change to how stored games end
//     needs a migration that sets it to NULL, which means "not known yet".
//   - games.played_on is the game's evening, so that a period is one range of an index.
//
// These files keep the data safe:
//
//	folder.go        locks the data folder, so that a second server is refused
//	checkpoint.go    empties the WAL when the server is idle, so that a plain copy of the file is whole
//	daily.go         makes and removes the daily backups
//	secondplace.go   copies them to another disk
//	restore.go       puts a backup in the database's place
//	damage.go        sets aside a game that cannot be read, so that lists go on without it
//	revokedfile.go   keeps removed phones and replaced links out after a backup is restored
//
// These keep one table from crowding out the others:
//
//	quota.go         counts each table's size, and holds it to its quota
//	turns.go         lets a table have one write at a time. Use its writeAt for any write at a table.
//	holding.go       stores or erases many games in short steps, all or none
package db

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"

	"amerikaner/internal/fair"
	"amerikaner/internal/game"
)

// FileName is the database's name in the data folder.
const FileName = "amerikaner.db"

const (
	// An immediate transaction on a single connection is what keeps writers from failing with SQLITE_BUSY.
	// FULL makes an acknowledged round survive a power cut, and secure_delete makes erasing real.
	writerOptions = "_busy_timeout=5000&_journal_mode=WAL&_synchronous=FULL&_foreign_keys=on&_txlock=immediate&_dqs=0" +
		"&_pragma=secure_delete(on)" + flushOnMacOS
	// On macOS a plain fsync leaves the data in the drive's cache. Elsewhere these change nothing.
	flushOnMacOS = "&_pragma=fullfsync(on)&_pragma=checkpoint_fullfsync(on)"
	// mode=ro rather than query_only, which would forbid VACUUM INTO.
	// The readers' caches are small, since the system caches the file anyway.
	readerOptions = "mode=ro&_busy_timeout=5000&_dqs=0&_pragma=cache_size(-256)"
	readerCount   = 4
)

// Store is the database. It is safe for concurrent use.
type Store struct {
	writer, readers *pool
	cache           gameCache
	summaries       *fair.Cache[int64, *tableSummaries]
	batcher         *batcher
	turns           fair.Queues[int64]
	now             func() time.Time
	path            string
	// backedUp is set while nothing has been written since the last daily backup, which saves comparing the two.
	backedUp  atomic.Bool
	cookieKey []byte
	// lock and idle are nil for a store that only reads. Every write restarts the idle timer.
	lock *flock.Flock
	idle *time.Timer
	// folderIDs are those of the revokedFile. copying is locked while that file is written.
	folderIDs     []string
	copying       sync.Mutex
	linksReplaced bool
	// linking is locked while the links are read or replaced.
	links   ServerLinks
	linking sync.Mutex
}

// Open opens the database in dir, making the folder and migrating the file as needed.
// A database from a newer program is refused with ErrNewer and left untouched.
// A folder that another server has open is refused too.
func Open(ctx context.Context, dir string, now func() time.Time) (*Store, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, fmt.Errorf("make the data folder: %w", err)
	}
	path, err := filepath.Abs(filepath.Join(dir, FileName))
	if err != nil {
		return nil, err
	}
	lock, err := lockFolder(dir)
	if err != nil {
		return nil, err
	}
	s := &Store{summaries: newSummaryCache(), now: now, path: path, lock: lock, batcher: newBatcher()}
	isRestored := isBackup(path) // once it has been opened, nothing tells
	if err := s.connect(ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("open %s: %w", path, blameDisk(err)), lock.Unlock())
	}
	if err := s.start(ctx, isRestored); err != nil {
		return nil, errors.Join(fmt.Errorf("open %s: %w", path, blameDisk(err)), s.Close())
	}
	return s, nil
}

func (s *Store) connect(ctx context.Context) (err error) {
	if err := migrate(ctx, s.path, migrationFiles); err != nil {
		return err
	}
	s.writer, err = openPool(s.path, writerOptions, 1)
	if err != nil {
		return err
	}
	s.readers, err = openPool(s.path, readerOptions, readerCount)
	if err != nil {
		return errors.Join(err, s.writer.Close())
	}
	s.readers.aside = s.writer.aside
	return nil
}

func (s *Store) start(ctx context.Context, isRestored bool) error {
	s.idle = time.AfterFunc(time.Hour, s.checkpointWhenIdle) // it must not run before s.idle is set
	defer s.idle.Reset(idleAfter)
	if err := s.loadCookieKey(ctx); err != nil {
		return err
	}
	s.removeDownloads()
	if err := s.loadServerLinks(); err != nil {
		return err
	}
	s.beginRun(ctx)
	s.sweepLeftovers(ctx)
	return s.keepAccessRevoked(ctx, isRestored)
}

// OpenToRead opens a database that exists, also while it is served, and can change nothing in it.
func OpenToRead(ctx context.Context, dir string) (*Store, error) {
	path, err := filepath.Abs(filepath.Join(dir, FileName))
	if err != nil {
		return nil, err
	}
	if _, err := os.Stat(path); err != nil {
		return nil, fmt.Errorf("no database to read; is --data right? (%w)", err)
	}
	version, err := storedVersion(ctx, path, len(migrationNames(migrationFiles)))
	if err == nil && version == 0 {
		err = errors.New("the database is empty")
	}
	if err != nil {
		return nil, fmt.Errorf("open %s: %w", path, err)
	}
	s := &Store{summaries: newSummaryCache(), now: time.Now, path: path}
	if err := s.readServerLinks(); err != nil {
		return nil, err
	}
	s.readers, err = openPool(path, readerOptions, 1)
	s.writer = s.readers
	return s, err
}

// Close closes the writer last, so that it folds the write-ahead log into the main file.
func (s *Store) Close() error {
	err := errors.Join(s.readers.Close(), s.writer.Close())
	if s.lock == nil {
		return err
	}
	s.idle.Stop()
	return errors.Join(err, s.lock.Unlock())
}

// CookieKey signs cookies. It is the same after a restart.
func (s *Store) CookieKey() []byte { return s.cookieKey }

// loadCookieKey writes only the first time, so that a server starts on a full disk.
func (s *Store) loadCookieKey(ctx context.Context) (err error) {
	s.cookieKey, err = storedCookieKey(ctx, s.writer)
	if errors.Is(err, game.ErrNotFound) {
		s.cookieKey = []byte(rand.Text() + rand.Text())
		_, err = s.writer.ExecContext(ctx, `INSERT INTO secrets (name, value) VALUES ('cookie', ?)`, s.cookieKey)
	}
	return err
}

func storedCookieKey(ctx context.Context, q querier) ([]byte, error) {
	return first(list(ctx, q, only[[]byte], `SELECT value FROM secrets WHERE name = 'cookie'`))
}

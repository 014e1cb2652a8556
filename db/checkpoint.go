package db

import (
	"context"
	"fmt"
	"time"
)

// idleAfter is how long after the last write the database file is brought up to date.
const idleAfter = time.Second

// checkpoint moves SQLite's write-ahead log into the database file, and empties it. The file is then whole by itself,
// and erased data does not linger in the log. It reports busy if a read, such as a backup, outlasts its patience.
// Saves wait meanwhile.
func (s *Store) checkpoint(ctx context.Context, patience time.Duration) (busy bool, err error) {
	ctx = context.WithoutCancel(ctx)
	writer, err := s.writer.Conn(ctx)
	if err != nil {
		return false, err
	}
	defer func() {
		_, _ = writer.ExecContext(ctx, `PRAGMA busy_timeout = 5000`) // as in writerOptions
		_ = writer.Close()
	}()
	var pages, moved int
	query := fmt.Sprintf(`PRAGMA busy_timeout = %d; PRAGMA wal_checkpoint(TRUNCATE)`, patience.Milliseconds())
	err = writer.QueryRowContext(ctx, query).Scan(&busy, &pages, &moved)
	return busy, err
}

// checkpointWhenIdle ignores a failure, since the log still holds everything, and the next write tries again.
func (s *Store) checkpointWhenIdle() {
	if busy, _ := s.checkpoint(context.Background(), 0); busy {
		s.idle.Reset(idleAfter)
	}
}

package cli

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"amerikaner/db"
)

const backupHelp = `Writes a consistent copy of the database, also while it is served.

Usage:
  amerikaner backup [flags] FILE
`

func backup(ctx context.Context, args []string, c console) error {
	cmd := newCommand("amerikaner backup", backupHelp, true)
	data := cmd.dataFlag()
	operands, err := cmd.parse(c, args, "FILE")
	if err != nil {
		return err
	}
	store, err := db.OpenToRead(ctx, *data)
	if err != nil {
		return err
	}
	return errors.Join(store.Backup(ctx, operands[0]), store.Close())
}

// backUpDaily looks every hour, since a laptop sleeps through any fixed time of day.
func backUpDaily(ctx context.Context, store *db.Store, keep int, log *slog.Logger) {
	for {
		if err := store.DailyBackup(ctx, keep); err != nil && ctx.Err() == nil {
			log.Error("daily backup failed", "error", err)
		}
		select {
		case <-time.After(time.Hour):
		case <-ctx.Done():
			return
		}
	}
}

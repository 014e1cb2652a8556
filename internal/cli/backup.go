package cli

import (
	"context"
	"errors"
	"log/slog"
	"path/filepath"
	"time"

	"amerikaner/db"
)

const backupHelp = `Copies the database to FILE. The server can keep running.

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
	store.LogDamageTo(c.log())
	if err := errors.Join(store.Backup(ctx, operands[0]), store.Close()); err != nil {
		return err
	}
	c.printf("Backed up %s to %s\n", *data, operands[0])
	return nil
}

const otherBackupsNotice = `
There are backups that this database did not make, and they will be left as they are. The newest of %d is
  %s
If games are missing, restore it: stop the server, move %s and any
files beside it that end in -wal or -shm to another folder, copy the backup to that name, and start again.
`

const linksReplacedNotice = `
The database has come from another folder, so the server cannot know who has been shut out since.
Every link has been replaced, and the members are asked to look over the phones. "amerikaner tables" prints the invites.
`

// mentionRestoring tells the operator about backups when the database has been lost, or has just been restored.
func mentionRestoring(ctx context.Context, c console, store *db.Store, data string) {
	if store.LinksWereReplaced() {
		c.printf(linksReplacedNotice)
	}
	if backups := store.OtherBackups(ctx); len(backups) > 0 {
		c.printf(otherBackupsNotice, len(backups), backups[len(backups)-1], filepath.Join(data, db.FileName))
	}
}

// backUpDaily brings the day's backup up to date every hour, since a laptop sleeps through any fixed time of day.
// It does so once more at shutdown, since the server may be on for game nights only.
func backUpDaily(ctx context.Context, store *db.Store, keep int, log *slog.Logger) {
	backUp := func() {
		if err := store.DailyBackup(context.WithoutCancel(ctx), keep); err != nil {
			log.Error("daily backup failed", "error", err)
		}
	}
	if err := store.FindDamage(ctx); err != nil {
		log.Error("the games could not be checked", "error", err)
	}
	for {
		backUp()
		select {
		case <-time.After(time.Hour):
		case <-ctx.Done():
			backUp()
			return
		}
	}
}

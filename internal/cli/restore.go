package cli

import (
	"context"
	"path/filepath"
	"time"

	"amerikaner/db"
)

const restoreHelp = `Checks the backup in FILE and makes it the database. The one that it replaces is kept. Stop the server first.

Usage:
  amerikaner restore [flags] FILE
`

func restore(ctx context.Context, args []string, c console) error {
	cmd := newCommand("amerikaner restore", restoreHelp, true)
	data := cmd.dataFlag()
	operands, err := cmd.parse(c, args, "FILE")
	if err != nil {
		return err
	}
	keptIn, err := db.Restore(ctx, *data, operands[0], time.Now())
	if keptIn != "" {
		c.printf("The database that was there is kept as %s\n", filepath.Join(keptIn, db.FileName))
	}
	if err != nil {
		return err
	}
	c.printf("Restored %s to %s. You can start the server.\n", operands[0], *data)
	return nil
}

const otherBackupsNotice = `
There are backups that this database did not make. If games are missing, stop the server and restore the newest:
  amerikaner restore --data %s %s
`

const linksReplacedNotice = `
The database has come from another folder, so the server cannot know who has been shut out since.
Every link has been replaced. "amerikaner tables" prints the new ones.
Recovery keys no longer work. The members are offered new ones, and asked to look over the phones.
`

// mentionRestoring tells the operator about backups when the database has been lost, or has just been restored.
func mentionRestoring(ctx context.Context, c console, store *db.Store, data string) {
	if store.LinksWereReplaced() {
		c.printf(linksReplacedNotice)
	}
	if backups := store.OtherBackups(ctx); len(backups) > 0 {
		c.printf(otherBackupsNotice, data, backups[len(backups)-1])
	}
}

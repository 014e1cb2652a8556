package cli

import (
	"context"
	"errors"
	"path/filepath"

	"amerikaner/db"
	"amerikaner/internal/backups"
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

// backupFlags adds the flags for the daily backups. Call settleBackups after parsing.
func (cmd command) backupFlags() *backups.Options {
	options := &backups.Options{}
	cmd.UintVar(&options.Keep, "keep-backups", 14, "keep `N` daily backups in DIR/backups, and twelve monthly; 0 makes none")
	cmd.StringVar(&options.SecondPlace, "backup-dir", "", "write the backups to this `FOLDER` too, such as on a stick or a share")
	return options
}

func settleBackups(options *backups.Options) (err error) {
	if options.SecondPlace == "" {
		return nil
	}
	if options.Keep == 0 {
		return errors.New("--keep-backups 0 makes no backups for --backup-dir; leave out one of them")
	}
	options.SecondPlace, err = filepath.Abs(options.SecondPlace)
	return err
}

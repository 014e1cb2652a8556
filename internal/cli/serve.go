package cli

import (
	"context"
	"path/filepath"

	"github.com/adrg/xdg"

	"amerikaner/db"
	"amerikaner/handlers/web"
	"amerikaner/internal/paths"
)

func (cmd command) dataFlag() *string {
	return cmd.String("data", filepath.Join(xdg.DataHome, "amerikaner"), "the `DIR` that holds "+db.FileName)
}

func serve(ctx context.Context, args []string, c console) error {
	cmd := newCommand("amerikaner", usage, true)
	data, site := cmd.dataFlag(), cmd.siteFlags()
	cmd.domainFlags(site)
	daily := cmd.backupFlags()
	if _, err := cmd.parse(c, args); err != nil {
		return err
	}
	if err := cmd.settleDomain(site); err != nil {
		return err
	}
	if err := settleBackups(daily); err != nil {
		return err
	}
	return site.run(ctx, c, *data, *daily, func(store *db.Store, options *web.Options) error {
		store.LogDamageTo(options.Log)
		address := options.HomeURL
		c.printf("Amerikaner is at %s\n", address)
		site.mentionLocalName(c, address)
		c.printf("Games are kept in %s\n", *data)
		// Anything but a terminal may be a log, which must not hold an invite.
		if tables, err := store.AllTables(ctx); err == nil && len(tables) == 1 && c.isTerminal() {
			address += paths.Invite(tables[0].Invite, "")
			c.printf("To join the table, open or scan %s\n", address)
		}
		printQR(c, address)
		mentionRestoring(ctx, c, store, *data)
		return nil
	})
}

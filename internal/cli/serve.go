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
		c.printf("Amerikaner is at %s\n", options.HomeURL)
		site.mentionLocalName(c, options.HomeURL)
		c.printf("Games are kept in %s\n", *data)
		printWaysIn(ctx, c, store, options)
		mentionRestoring(ctx, c, store, *data)
		return nil
	})
}

// printWaysIn prints the links that the host needs, and a QR code for the likeliest one. Anything but a terminal may be
// a log, which must hold no link that leads to a table's games.
func printWaysIn(ctx context.Context, c console, store *db.Store, options *web.Options) {
	base, links := options.HomeURL, store.ServerLinks()
	toScan := base
	if c.isTerminal() {
		printHostsLink(c, base, links)
	} else {
		c.printf("\"amerikaner tables\" prints the link to the host's page.\n")
	}
	if options.Closed {
		printStartLink(c, base, links)
		toScan = base + paths.Start.For(links.Start)
	}
	if tables, err := store.AllTables(ctx); err == nil && len(tables) == 1 && c.isTerminal() {
		toScan = base + paths.Invite(tables[0].Invite, "")
		c.printf("To join the table, open or scan %s\n", toScan)
	}
	printQR(c, toScan)
}

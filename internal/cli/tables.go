package cli

import (
	"cmp"
	"context"
	"errors"

	"amerikaner/db"
	"amerikaner/internal/paths"
	"amerikaner/views/text"
)

const tablesHelp = `Lists the tables with their invite links, and then the start link and the link to the host's page.
The links start with --base-url or --domain, or else this machine's address and the port of --addr.

Usage:
  amerikaner tables [flags]
`

func listTables(ctx context.Context, args []string, c console) (err error) {
	cmd := newCommand("amerikaner tables", tablesHelp, true)
	data, site := cmd.dataFlag(), cmd.siteFlags()
	cmd.domainFlags(site)
	if _, err := cmd.parse(c, args); err != nil {
		return err
	}
	if err := cmd.settleDomain(site); err != nil {
		return err
	}
	store, err := db.OpenToRead(ctx, *data)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()
	tables, err := store.AllTables(ctx)
	if err == nil && len(tables) == 0 {
		c.printf("There are no tables yet.\n")
	}
	base := cmp.Or(site.baseURL, site.homeURL(site.addr))
	for _, table := range tables {
		c.printf("%s (%s)\n  %s%s\n", text.English.TableName(table), text.English.TableSize(table), base, paths.Invite(table.Invite, ""))
	}
	if links := store.ServerLinks(); links.Host != "" { // the server makes them when it first starts
		c.printf("\n")
		printStartLink(c, base, links)
		printHostsLink(c, base, links)
	} else {
		c.printf("\nStart the server, and run this again. It makes its own links then, and after a restore it may replace these.\n")
	}
	return err
}

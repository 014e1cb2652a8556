package cli

import (
	"cmp"
	"context"
	"errors"

	"amerikaner/db"
	"amerikaner/internal/paths"
	"amerikaner/views/text"
)

const tablesHelp = `Lists the tables with their invite links, for the day when every phone is lost.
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
	for _, table := range tables {
		c.printf("%s (%s)\n  %s%s\n", text.English.TableName(table), text.English.TableSize(table),
			cmp.Or(site.baseURL, site.homeURL(site.addr)), paths.Invite(table.Invite, ""))
	}
	return err
}

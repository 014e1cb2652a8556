package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"amerikaner/db"
	"amerikaner/handlers/web"
	"amerikaner/internal/backups"
	"amerikaner/internal/demo"
	"amerikaner/internal/limits"
	"amerikaner/internal/tables"
)

const demoHelp = `Serves a scratch table of simulated games. Everyone who visits sits at it, and it is erased at the end.

Usage:
  amerikaner demo [flags]
`

func serveDemo(ctx context.Context, args []string, c console) (err error) {
	cmd := newCommand("amerikaner demo", demoHelp, true)
	site := cmd.siteFlags() // no --domain: with nothing kept, each start would use up one of a week's few certificates
	count := cmd.Int("games", 200, "simulate `N` games")
	seed := cmd.Uint64("seed", 1, "the same `NUMBER` gives the same games")
	if _, err := cmd.parse(c, args); err != nil {
		return err
	}
	if *count < 0 || *count > limits.Games {
		return fmt.Errorf("--games must be from 0 to %d", limits.Games)
	}
	dir, err := os.MkdirTemp("", "amerikaner-demo")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	return site.run(ctx, c, dir, backups.Options{}, func(store *db.Store, options *web.Options) error {
		if _, err := store.Import(ctx, "demo", tables.CurrentTable, demo.WithSeasons(demo.Games(*count, *seed, time.Now()))); err != nil {
			return err
		}
		tables, err := store.AllTables(ctx)
		if err != nil {
			return err
		}
		options.OpenInvite = tables[0].Invite
		c.printf("Amerikaner is at %s\nIts %d games are simulated, and nothing is kept.\n", options.HomeURL, *count)
		printQR(c, options.HomeURL)
		return nil
	})
}

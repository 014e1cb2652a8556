// Amerikaner keeps score of the Norwegian card game of that name.
package main

import (
	"context"
	"os"

	"amerikaner/internal/cli"
)

func main() {
	os.Exit(cli.Run(context.Background(), os.Args[1:], os.Stdout, os.Stderr))
}

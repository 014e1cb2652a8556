// Package cli is the command line: flags, wiring and shutdown.
package cli

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"golang.org/x/term"
)

const usage = `Amerikaner keeps score of the Norwegian card game.

Usage:
  amerikaner [flags]               serve the app
  amerikaner score [flags] FILE    work out a game file or check a scoresheet
  amerikaner backup [flags] FILE   copy the database; the server can keep running
  amerikaner restore [flags] FILE  put a backup in place; stop the server first
  amerikaner tables [flags]        print the invites, the start link and the host's link
  amerikaner demo [flags]          serve a scratch table of simulated games
  amerikaner --version

"amerikaner COMMAND --help" lists a command's flags.
`

// console is where a command writes.
type console struct{ out, err io.Writer }

// printf ignores a failed write: there would be nowhere left to report it.
func (c console) printf(format string, args ...any) { _, _ = fmt.Fprintf(c.out, format, args...) }

func (c console) log() *slog.Logger { return slog.New(slog.NewTextHandler(c.err, nil)) }

func (c console) isTerminal() bool {
	file, ok := c.out.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// Run runs the command that args name, and returns its exit code.
func Run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	err := dispatch(ctx, args, console{stdout, stderr})
	if err == nil || errors.Is(err, flag.ErrHelp) {
		return 0
	}
	_, _ = fmt.Fprintln(stderr, "amerikaner:", err)
	return 1
}

func dispatch(ctx context.Context, args []string, c console) error {
	if len(args) == 1 && strings.TrimLeft(args[0], "-") == "version" {
		c.printf("%s\n", version())
		return nil
	}
	if len(args) > 0 && args[0] == "score" { // it has nothing to clean up, so Ctrl-C may simply end it
		return score(args[1:], c)
	}
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	if len(args) == 0 || strings.HasPrefix(args[0], "-") {
		return serve(ctx, args, c)
	}
	switch args[0] {
	case "tables":
		return listTables(ctx, args[1:], c)
	case "demo":
		return serveDemo(ctx, args[1:], c)
	case "backup":
		return backup(ctx, args[1:], c)
	case "restore":
		return restore(ctx, args[1:], c)
	case "help":
		return serve(ctx, []string{"--help"}, c)
	}
	return fmt.Errorf("there is no command %q; see amerikaner --help", args[0])
}

// command is one command's flags and help.
type command struct {
	*flag.FlagSet
	help string
	// fromEnvironment lets AMERIKANER_… variables stand in for flags.
	fromEnvironment bool
}

func newCommand(name, help string, fromEnvironment bool) command {
	flags := flag.NewFlagSet(name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	return command{flags, help, fromEnvironment}
}

// parse reads flags on either side of the named operands, and returns those.
func (cmd command) parse(c console, args []string, operands ...string) ([]string, error) {
	var found []string
	err := cmd.Parse(args)
	for err == nil && cmd.NArg() > 0 {
		found = append(found, cmd.Arg(0))
		err = cmd.Parse(cmd.Args()[1:])
	}
	if err == nil && cmd.fromEnvironment {
		err = cmd.readEnvironment()
	}
	switch {
	case errors.Is(err, flag.ErrHelp):
		cmd.printHelp(c)
		return nil, err
	case err == nil && len(found) < len(operands):
		err = fmt.Errorf("%s is missing", operands[len(found)])
	case err == nil && len(found) > len(operands):
		err = fmt.Errorf("did not expect %q", found[len(operands)])
	}
	if err != nil {
		return nil, fmt.Errorf("%w; see %s --help", err, cmd.Name())
	}
	return found, nil
}

// readEnvironment sets each flag that was not given from its variable: --base-url from AMERIKANER_BASE_URL.
func (cmd command) readEnvironment() (err error) {
	given := cmd.given()
	cmd.VisitAll(func(f *flag.Flag) {
		variable := "AMERIKANER_" + strings.ToUpper(strings.ReplaceAll(f.Name, "-", "_"))
		value := os.Getenv(variable)
		if err != nil || given[f.Name] || value == "" {
			return
		}
		if problem := cmd.Set(f.Name, value); problem != nil {
			err = fmt.Errorf("invalid value %q for %s: %w", value, variable, problem)
		}
	})
	return err
}

// given has the names of the flags that have been set.
func (cmd command) given() map[string]bool {
	names := map[string]bool{}
	cmd.Visit(func(f *flag.Flag) { names[f.Name] = true })
	return names
}

func (cmd command) printHelp(c console) {
	c.printf("%s\nFlags:\n", cmd.help)
	cmd.VisitAll(func(f *flag.Flag) {
		value, help := flag.UnquoteUsage(f)
		if value != "" && f.DefValue != "" {
			help += " (default " + f.DefValue + ")"
		}
		c.printf("  %-27s %s\n", "--"+f.Name+" "+value, help)
	})
	if cmd.fromEnvironment {
		c.printf("\nEach flag can also be set in the environment: --data is AMERIKANER_DATA, and so on.\n")
	}
}

// Bench measures the real binary on loopback, with data of its own, and prints each figure beside its
// baseline from the same run. docs/performance.md explains the method.
package main

import (
	"fmt"
	"os"
	"slices"
	"text/tabwriter"
	"time"
)

const (
	connections = 16
	runTime     = 2 * time.Second
	runs        = 3
)

func main() {
	onlyNeighbours := len(os.Args) == 3 && os.Args[2] == "neighbours"
	if len(os.Args) != 2 && !onlyNeighbours {
		fmt.Fprintln(os.Stderr, "usage: bench BINARY [neighbours]")
		os.Exit(2)
	}
	b := bench{binary: os.Args[1], table: tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)}
	b.row("What", "Measured", "Baseline", "Ratio", "Goal")
	if onlyNeighbours {
		b.neighbours()
	} else {
		b.all()
	}
	check(b.table.Flush())
}

func (b bench) all() {
	b.weight()
	b.rates()
	b.growth()
	b.streams()
	b.neighbours()
	// These come last, so that the browser's files do not share the disk with the saves.
	b.firstLoad()
	b.withNoSignal()
}

type bench struct {
	binary string
	table  *tabwriter.Writer
}

func (b bench) row(what, measured, baseline, ratio, goal string) {
	_, err := fmt.Fprintf(b.table, "%s\t%s\t%s\t%s\t%s\n", what, measured, baseline, ratio, goal)
	check(err)
}

func (b bench) ratio(what string, measured, baseline float64, unit, goal string) {
	b.row(what, fmt.Sprintf("%.1f %s", measured, unit), fmt.Sprintf("%.1f %s", baseline, unit), fmt.Sprintf("%.3f×", measured/baseline), goal)
}

// check panics, so that deferred calls still stop the servers. No figure is worth printing after a failure.
func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

// quantile sorts its samples.
func quantile(samples []float64, q float64) float64 {
	slices.Sort(samples)
	return samples[int(q*float64(len(samples)-1))]
}

func milliseconds(since time.Time) float64 { return time.Since(since).Seconds() * 1000 }

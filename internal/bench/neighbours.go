package main

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"amerikaner/db"
	"amerikaner/internal/demo"
	"amerikaner/internal/gamefile"
	"amerikaner/internal/history"
	"amerikaner/internal/limits"
	"amerikaner/internal/tables"
)

const (
	tablesServed = 1000
	gamesAtEach  = 10
	// betweenSaves is the same when quiet and when busy, so both find the server as rested.
	betweenSaves = 20 * time.Millisecond
	quietTime    = 5 * time.Second
)

// neighbours times one table's saves while a second imports the largest file, and a third saves as fast as it can.
func (b bench) neighbours() {
	file, games := largestFile()
	s := b.serveWith(func(ctx context.Context, store *db.Store) string {
		some := demo.Games(gamesAtEach, 1, time.Now())
		for i := range tablesServed {
			must(store.Import(ctx, "phone "+strconv.Itoa(i), tables.CurrentTable, some))
		}
		return ""
	})
	defer s.stop()
	family, importer, flooder := s.visitor(""), s.visitor(""), s.visitor("")
	importer.start()
	flooder.start()
	rest := func() { time.Sleep(quietTime) }

	quiet := family.timeSavesDuring(rest)
	stopFlood := s.flood(flooder.cookie)
	start := time.Now()
	busy := family.timeSavesDuring(func() { importer.importFile(file) })
	took := time.Since(start).Seconds()
	flooded := stopFlood()
	time.Sleep(quietTime) // the server tidies up its log and its memory
	quiet = append(quiet, family.timeSavesDuring(rest)...)

	b.ratio("A save beside an import and a flood, against quiet, p95", quantile(busy, 0.95), quantile(quiet, 0.95), "ms", "at most 3×")
	b.ratio("The same, median", quantile(busy, 0.5), quantile(quiet, 0.5), "ms", "")
	b.ratio("The same, the slowest of "+strconv.Itoa(len(busy)), quantile(busy, 1), quantile(quiet, 1), "ms", "")
	b.row(fmt.Sprintf("That import (%d games, %.0f MB)", games, float64(len(file))/1e6), fmt.Sprintf("%.1f s", took), "", "", "")
	b.row("That flood", fmt.Sprintf("%.0f /s", float64(flooded)/took), "", "", "")
}

// largestFile is as many of the demo's games as fit in a file.
func largestFile() (file string, games int) {
	all := demo.Games(limits.Games, 1, time.Now()).Games
	for games = len(all); ; games = games * (limits.File - limits.Form) / len(file) {
		var text strings.Builder
		check(gamefile.WriteJSON(&text, history.Collection{Games: all[:games]}))
		if file = text.String(); len(file) <= limits.File {
			return file, games
		}
	}
}

// timeSavesDuring plays games for as long as other runs, and returns each save's time.
func (c *client) timeSavesDuring(other func()) (times []float64) {
	var done atomic.Bool
	var player sync.WaitGroup
	player.Go(func() {
		for !done.Load() {
			game := c.start()
			for round := 1; round <= gameLength && !done.Load(); round++ {
				time.Sleep(betweenSaves)
				start := time.Now()
				c.save(game, round)
				times = append(times, milliseconds(start))
			}
		}
	})
	other()
	done.Store(true)
	player.Wait()
	return times
}

// flood plays games at one table on many connections, with no pause, until it is stopped. That returns how many
// writes were stored.
func (s *server) flood(cookie string) (stop func() int64) {
	var done atomic.Bool
	var writes atomic.Int64
	var group sync.WaitGroup
	for range connections {
		c := s.connect(cookie)
		group.Go(func() {
			for !done.Load() {
				c.playTwelve()
				writes.Add(1 + gameLength)
			}
		})
	}
	return func() int64 {
		done.Store(true)
		group.Wait()
		return writes.Load()
	}
}

package main

import (
	"bufio"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// weight fetches a game page and the files that it links to, as a browser with an empty cache does.
func (b bench) weight() {
	s := b.serve(0)
	defer s.stop()
	started := s.megabytes()
	c := s.visitor("")
	game := c.playTwelve()
	c.get(game, gzipped)
	time.Sleep(5 * time.Second)
	b.ratio("Memory 5 s after a game, against at the start", s.megabytes(), started, "MB", "under 30 MB")
	files := append([]string{game}, c.find(game, `(?:rel="(?:icon|stylesheet|manifest)" href|src)="(/static/[^"]+)"`)...)
	var packed, plain []float64
	for _, file := range files {
		c.get(file, "")
		plain = append(plain, float64(c.body.Len())/1000)
		c.get(file, gzipped)
		packed = append(packed, float64(c.body.Len())/1000)
	}
	b.ratio("Game page HTML, gzipped, against plain", packed[0], plain[0], "kB", "at most 8 kB")
	b.ratio(fmt.Sprintf("With all its %d files", len(files)-1), sum(packed), sum(plain), "kB", "at most 28 kB")
}

func sum(values []float64) (total float64) {
	for _, v := range values {
		total += v
	}
	return total
}

// rate runs a step on every connection for a while, and returns the steps that counted per second.
func rate(clients []*client, step func(c *client, i int) (counts bool)) float64 {
	var count atomic.Int64
	var group sync.WaitGroup
	start := time.Now()
	for i, c := range clients {
		group.Go(func() {
			for time.Since(start) < runTime {
				if step(c, i) {
					count.Add(1)
				}
			}
		})
	}
	group.Wait()
	return float64(count.Load()) / time.Since(start).Seconds()
}

func (b bench) rates() {
	s := b.serve(0)
	defer s.stop()
	clients, games := make([]*client, connections), make([]string, connections)
	for i := range clients {
		clients[i] = s.visitor("")
		games[i] = clients[i].playTwelve()
	}
	playing, played := make([]string, connections), slices.Repeat([]int{gameLength}, connections)
	savingBy := func(save func(c *client, game string, round int)) float64 {
		return rate(clients, func(c *client, i int) bool {
			if played[i] == gameLength {
				playing[i], played[i] = c.start(), 0
				return false
			}
			played[i]++
			save(c, playing[i], played[i])
			return true
		})
	}
	var health, pages, saves, pushes []float64
	for range runs { // interleaved, so that a busy moment does not fall on one of them alone
		health = append(health, rate(clients, func(c *client, _ int) bool { c.get("/healthz", gzipped); return true }))
		pages = append(pages, rate(clients, func(c *client, i int) bool { c.get(games[i], gzipped); return true }))
		saves = append(saves, savingBy((*client).save))
		pushes = append(pushes, savingBy((*client).push))
	}
	b.ratio("A 12-round game page, against /healthz", quantile(pages, 0.5), quantile(health, 0.5), "/s", "0.10×")
	b.ratio("Durable saves, against /healthz", quantile(saves, 0.5), quantile(health, 0.5), "/s", "at least 0.04×")
	b.ratio("Durable pushes with their new screen, against /healthz", quantile(pushes, 0.5), quantile(health, 0.5), "/s", "0.04×")
}

func (b bench) growth() {
	small, large := b.serve(200), b.serve(2000)
	defer small.stop()
	defer large.stop()
	clients := []*client{small.visitor(small.invite), large.visitor(large.invite)}
	// compare takes the two in turn. Path gives each one's address for the page.
	compare := func(what, goal string, times int, path func(*client) string) {
		paths := []string{path(clients[0]), path(clients[1])}
		var took [2][]float64
		for range times {
			for i, c := range clients {
				took[i] = append(took[i], c.timed(paths[i]))
			}
		}
		b.ratio(what+", 2,000 games against 200", quantile(took[1], 0.5), quantile(took[0], 0.5), "ms", goal)
	}
	at := func(path string) func(*client) string { return func(*client) string { return path } }
	linkOn := func(page, pattern string) func(*client) string {
		return func(c *client) string { return c.find(page, pattern)[0] }
	}
	const flat = "at most 1.5×"
	compare("The first statistics after a start", "about 10×", 1, at("/stats"))
	compare("Game page", flat, 500, (*client).playTwelve)
	compare("Home", flat, 100, at("/"))
	compare("The end of a game", flat, 100, (*client).playToTheEnd)
	compare("Tonight", flat, 100, at("/stats?period=tonight"))
	compare("An earlier evening", flat, 100, func(c *client) string { return c.find("/history", `href="(/stats\?period=[^"]+)"`)[1] })
	compare("A season of 30 games", flat, 100, linkOn("/", `href="(/seasons/\d+)"`))
	compare("The table's board", flat, 100, linkOn("/tables/1", `href="http://[^/]+(/tv/[^"]+)"`))
	compare("First page of history", "at most 2×", 100, at("/history"))
	compare("A game's picture", "", 20, func(c *client) string { return c.playToTheEnd() + "/result.png" })
	compare("Home, with a season of every game", flat, 15, func(c *client) string {
		c.post("/seasons", url.Values{"name": {"Alltid"}, "from": {"2000-01-01"}})
		return "/"
	})
	b.history(clients)
	time.Sleep(5 * time.Second)
	b.ratio("Memory 5 s after that, 2,000 games against 200", large.megabytes(), small.megabytes(), "MB", "")
	b.importing(clients[1])
}

func (b bench) importing(owner *client) {
	start := time.Now()
	owner.get("/export.json", "")
	exporting, file := time.Since(start).Seconds(), owner.body.String()
	s := b.serve(0)
	defer s.stop()
	c := s.visitor("")
	start = time.Now()
	c.importFile(file)
	b.ratio(fmt.Sprintf("Previewing and importing them (%.0f MB), against exporting", float64(len(file))/1e6), time.Since(start).Seconds(), exporting, "s", "seconds")
}

// streams seats 2,000 phones at 400 tables, and times a save at each table until its last phone has
// heard of it and fetched the new sheet.
func (b bench) streams() {
	const tables, phones = 400, 5
	s := b.serve(0)
	defer s.stop()
	idle := s.megabytes()
	scorers, games, events := make([]*client, tables), make([]string, tables), make([][]*bufio.Reader, tables)
	for i := range tables {
		scorers[i] = s.visitor("")
		games[i] = scorers[i].start()
		invite := scorers[i].find(games[i]+"/share", `id="invite" class="address" href="http://[^/]+([^"?]+)`)[0]
		var guests []*client
		for range phones {
			guests = append(guests, s.visitor(invite))
		}
		since := scorers[i].find(games[i], `data-change-counter="([^"]+)"`)[0]
		for _, guest := range guests {
			stream := bufio.NewReader(guest.send(http.MethodGet, games[i]+"/events?since="+since, "", "").Body) //nolint:bodyclose // it ends with the server
			events[i] = append(events[i], stream)
		}
	}
	var saved, shown []float64
	for i, scorer := range scorers {
		start := time.Now()
		scorer.save(games[i], 1)
		saved = append(saved, milliseconds(start))
		for _, stream := range events[i] {
			for line := ""; len(line) <= len("data: \n"); { // past the greeting and any heartbeat
				line = must(stream.ReadString('\n'))
			}
			scorer.get(games[i], gzipped+"HX-Request: true\r\n")
		}
		shown = append(shown, milliseconds(start))
	}
	b.ratio("Memory with 2,000 streams, against idle", s.megabytes(), idle, "MB", "under 120 MB")
	b.ratio("Until a table's five phones have the round, against the save, p99", quantile(shown, 0.99), quantile(saved, 0.99), "ms", "under 100 ms")
}

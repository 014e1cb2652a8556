package main

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"time"

	"amerikaner/db"
	"amerikaner/internal/demo"
	"amerikaner/internal/tables"
)

// server is the binary, serving a scratch folder.
type server struct {
	cmd          *exec.Cmd
	dir, address string
	// invite joins the table of simulated games, if there is one.
	invite string
}

func (b bench) serve(games int) *server {
	return b.serveWith(func(ctx context.Context, store *db.Store) (invite string) {
		if games == 0 {
			return ""
		}
		must(store.Import(ctx, "bench", tables.CurrentTable, demo.WithSeasons(demo.Games(games, 1, time.Now()))))
		return "/join/" + must(store.AllTables(ctx))[0].Invite
	})
}

// serveWith lets fill write to the database before the server starts.
func (b bench) serveWith(fill func(context.Context, *db.Store) (invite string)) *server {
	s := &server{dir: must(os.MkdirTemp("", "amerikaner-bench"))}
	store := must(db.Open(context.Background(), s.dir, time.Now))
	s.invite = fill(context.Background(), store)
	check(store.Close())
	s.cmd = exec.Command(b.binary, "--addr", "127.0.0.1:0", "--data", s.dir)
	s.cmd.Env = append(os.Environ(), "GOGC=200", "GOMEMLIMIT=80MiB") // as the Debian package and the Docker image do
	s.cmd.Stderr = os.Stderr
	out := must(s.cmd.StdoutPipe())
	check(s.cmd.Start())
	_, s.address, _ = strings.Cut(strings.TrimSpace(must(bufio.NewReader(out).ReadString('\n'))), "http://")
	return s
}

func (s *server) stop() {
	_ = s.cmd.Process.Kill()
	_ = s.cmd.Wait()
	check(os.RemoveAll(s.dir))
}

// megabytes is the resident memory, as ps reports it.
func (s *server) megabytes() float64 {
	out := must(exec.Command("ps", "-o", "rss=", "-p", strconv.Itoa(s.cmd.Process.Pid)).Output())
	return must(strconv.ParseFloat(strings.TrimSpace(string(out)), 64)) * 1024 / 1e6
}

// client is one connection. It does as little as it can, since it shares the machine with the server.
type client struct {
	conn   net.Conn
	reader *bufio.Reader
	cookie string
	// body and header are the last answer's.
	body   bytes.Buffer
	header http.Header
}

func (s *server) connect(cookie string) *client {
	conn := must(net.Dial("tcp", s.address))
	return &client{conn: conn, reader: bufio.NewReader(conn), cookie: cookie}
}

// visitor has a cookie, and sits at the table that an invite leads to, if it is given one.
func (s *server) visitor(invite string) *client {
	c := s.connect("")
	c.get("/", "")
	c.cookie, _, _ = strings.Cut(c.header.Get("Set-Cookie"), ";")
	if invite != "" {
		c.post(invite, nil)
	}
	return c
}

func (c *client) send(method, path, headers, body string) *http.Response {
	check(c.conn.SetDeadline(time.Now().Add(5 * time.Minute)))
	must(fmt.Fprintf(c.conn, "%s %s HTTP/1.1\r\nHost: bench.test\r\nCookie: %s\r\nAccept-Language: nb\r\n%sContent-Length: %d\r\n\r\n%s",
		method, path, c.cookie, headers, len(body), body))
	return must(http.ReadResponse(c.reader, nil))
}

func (c *client) exchange(want int, method, path, headers, body string) {
	response := c.send(method, path, headers, body)
	c.body.Reset()
	c.header = response.Header
	must(io.Copy(&c.body, response.Body))
	check(response.Body.Close())
	if response.StatusCode != want {
		check(fmt.Errorf("%s %s: %s", method, path, response.Status))
	}
}

const (
	gzipped = "Accept-Encoding: gzip\r\n"
	asForm  = "Content-Type: application/x-www-form-urlencoded\r\n"
)

func (c *client) get(path, headers string) {
	c.exchange(http.StatusOK, http.MethodGet, path, headers, "")
}

func (c *client) post(path string, fields url.Values) (location string) {
	c.exchange(http.StatusSeeOther, http.MethodPost, path, asForm, fields.Encode())
	return c.header.Get("Location")
}

// find returns the first group of every match in a page.
func (c *client) find(path, pattern string) []string {
	c.get(path, "")
	var found []string
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(c.body.String(), -1) {
		found = append(found, match[1])
	}
	return found
}

// importFile previews a file and confirms it.
func (c *client) importFile(file string) {
	c.exchange(http.StatusOK, http.MethodPost, "/import", "Content-Type: multipart/form-data; boundary=cut\r\n",
		"--cut\r\nContent-Disposition: form-data; name=\"file\"; filename=\"all.json\"\r\n\r\n"+file+"\r\n--cut--\r\n")
	_, after, _ := strings.Cut(c.body.String(), `id="preview" href="`)
	confirm, _, _ := strings.Cut(after, `"`)
	c.post(confirm, nil)
}

// gameLength is about that of a real game.
const gameLength = 12

// start begins a game that twelve rounds do not finish.
func (c *client) start() string {
	return c.post("/games", url.Values{"player": {"Anne", "Bjørn", "Kari", "Ola"}, "target": {"100"}})
}

func roundFields(round int) url.Values {
	seat := func(n int) string { return strconv.Itoa((round + n) % 4) }
	return url.Values{
		"row": {"r" + strconv.Itoa(round)}, "revision": {"1"}, "contract": {seat(0) + ":" + strconv.Itoa(8+round%3)}, "partner": {seat(1)},
		"tricks-" + seat(2): {strconv.Itoa(round % 4)}, "tricks-" + seat(3): {strconv.Itoa(round % 3)},
	}
}

// save enters a round as a phone with no script does, and push as one with scripts.
func (c *client) save(game string, round int) { c.post(game+"/rounds", roundFields(round)) }

func (c *client) push(game string, round int) {
	entry := roundFields(round)
	entry.Set("id", "x"+strconv.Itoa(round))
	entry.Set("changes", strconv.Itoa(round))
	push := url.Values{"clock": {"0"}, "entry": {entry.Encode()}}
	c.exchange(http.StatusOK, http.MethodPost, game+"/push", gzipped+asForm+"HX-Request: true\r\n", push.Encode())
}

func (c *client) playTwelve() string { return c.playAll(c.start()) }

func (c *client) playAll(game string) string {
	for round := 1; round <= gameLength; round++ {
		c.save(game, round)
	}
	return game
}

// playToTheEnd is playTwelve for a game that is over after them.
func (c *client) playToTheEnd() string { return c.playAll(c.startShort()) }

// startShort begins a game that twelve rounds finish.
func (c *client) startShort() string {
	return c.post("/games", url.Values{"player": {"Anne", "Bjørn", "Kari", "Ola"}, "target": {"0"}, "rounds": {strconv.Itoa(gameLength)}, "tie": {"shared"}})
}

package cli_test

import (
	"bufio"
	"database/sql"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"amerikaner/db"
	"amerikaner/internal/testkit/apptest"
)

func roundFields(round int) url.Values {
	fields, _ := url.ParseQuery(fmt.Sprintf("row=r%d&revision=1&%s", round, apptest.Round("0:9 1 2=2 3=1")))
	return fields
}

func checkIntegrity(t *testing.T, file string) {
	t.Helper()
	database, err := sql.Open("sqlite", file)
	apptest.Must(t, err)
	defer func() { apptest.Must(t, database.Close()) }()
	var verdict string
	if err := database.QueryRowContext(t.Context(), "PRAGMA integrity_check").Scan(&verdict); err != nil || verdict != "ok" {
		t.Fatalf("integrity: %s %v", verdict, err)
	}
}

func TestTwentyKillsInMidWriteLoseNoAcknowledgedRound(t *testing.T) {
	t.Parallel()
	const writers = 4
	data := t.TempDir()
	server := serve(t, "--data", data)
	phone, total := apptest.NewPhone(t, server.URL), 0
	for kill := range 20 {
		acknowledged, acks, done := map[string]int{}, make(chan string, 1000), make(chan bool)
		for range writers {
			acknowledged[phone.Start(apptest.Four+"&target=0")] = 0
		}
		for game := range acknowledged {
			go func() {
				for round := 1; ; round++ {
					response, err := phone.Client.PostForm(server.URL+game+"/rounds", roundFields(round))
					if err != nil || response.Body.Close() != nil || response.StatusCode != http.StatusSeeOther {
						done <- true
						return
					}
					acks <- game
				}
			}()
		}
		for range 10 + 3*kill { // the other writers are always somewhere in a write
			acknowledged[<-acks]++
		}
		server.Kill()
		for range writers {
			<-done
		}
		for len(acks) > 0 {
			acknowledged[<-acks]++
		}

		server = serve(t, "--data", data)
		phone.Base = server.URL
		checkIntegrity(t, filepath.Join(data, db.FileName))
		for game, rounds := range acknowledged {
			total += rounds
			if rows := phone.Open(game).Find("#sheet tbody tr").Length(); rows < rounds || rows > rounds+1 {
				t.Fatalf("kill %d: %d rows after %d acknowledged rounds", kill+1, rows, rounds)
			}
		}
	}
	t.Logf("%d acknowledged rounds", total)
}

// It takes the steps of "Restoring" in docs/hosting.md.
func TestABackupTakenWhileServingRestoresGamesAndAccess(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	server := serve(t, "--data", data)
	phone := apptest.NewPhone(t, server.URL)
	game := phone.Start(apptest.Four)
	copied := filepath.Join(t.TempDir(), "min kopi.db")
	for range 2 { // the second replaces the first
		phone.Play(game, "0:9 1 2=2 3=1")
		if code, _, problem := run(t, "backup", "--data", data, copied); code != 0 {
			t.Fatal(problem)
		}
	}
	checkIntegrity(t, copied)
	for target, want := range map[string]string{filepath.Join(data, db.FileName): "a server's own database", fileWith(t, "Dear diary"): "is not a backup", data: "is a folder"} {
		if code, _, problem := run(t, "backup", "--data", data, target); code != 1 || !strings.Contains(problem, want) {
			t.Errorf("exit code %d, %q", code, problem)
		}
	}
	phone.Play(game, "0:9 1 2=2 3=1")

	server.Kill()
	old, err := filepath.Glob(filepath.Join(data, db.FileName+"*"))
	apptest.Must(t, err)
	for _, file := range old {
		apptest.Must(t, os.Remove(file))
	}
	apptest.Must(t, os.Rename(copied, filepath.Join(data, db.FileName)))
	phone.Base = serve(t, "--data", data).URL
	phone.Open(game).Shows("18 18 4 2")

	for deadline := time.Now().Add(20 * time.Second); ; time.Sleep(10 * time.Millisecond) {
		if daily, _ := filepath.Glob(filepath.Join(data, "backups", "daily-*.db")); len(daily) == 1 {
			break
		} else if time.Now().After(deadline) {
			t.Fatal("the server made no daily backup")
		}
	}
}

func TestShutdownFinishesRequestsAndClosesStreams(t *testing.T) {
	t.Parallel()
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no SIGTERM to send")
	}
	data := t.TempDir()
	server := serve(t, "--data", data)
	phone := apptest.NewPhone(t, server.URL)
	game := phone.Start(apptest.Four)
	stream, err := phone.Client.Get(server.URL + game + "/events")
	apptest.Must(t, err)
	defer func() { _ = stream.Body.Close() }()

	address, _ := url.Parse(server.URL)
	conn, err := net.Dial("tcp", address.Host)
	apptest.Must(t, err)
	body, answers := roundFields(1).Encode(), bufio.NewReader(conn)
	send := func(text string, want int) {
		_, err := io.WriteString(conn, text)
		apptest.Must(t, err)
		answer, err := http.ReadResponse(answers, nil)
		if err != nil || answer.Body.Close() != nil || answer.StatusCode != want {
			t.Fatalf("answer %v, %v; want %d", answer, err, want)
		}
	}
	send(fmt.Sprintf("POST %s/rounds HTTP/1.1\r\nHost: kitchen.test\r\nCookie: %s\r\nExpect: 100-continue\r\n"+
		"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: %d\r\n\r\n", game, phone.Client.Jar.Cookies(address)[0], len(body)), http.StatusContinue)

	apptest.Must(t, server.Process.Signal(syscall.SIGTERM))
	if _, err := io.ReadAll(stream.Body); err != nil { // it ends while the save is still in flight
		t.Errorf("the stream was cut, not closed: %v", err)
	}
	send(body, http.StatusSeeOther)
	apptest.Must(t, server.Wait())
	phone.Base = serve(t, "--data", data).URL
	phone.Open(game).Shows("9 9 2 1")
}

package cli_test

import (
	"net/http"
	"regexp"
	"strings"
	"testing"

	"amerikaner/internal/testkit/apptest"
)

func TestWhoMayStartATableFollowsFromHowTheServerIsReached(t *testing.T) {
	t.Parallel()
	for flags, want := range map[string]int{
		"":                          http.StatusSeeOther,
		"--new-tables invited":      http.StatusForbidden,
		"--trusted-proxy 192.0.2.1": http.StatusForbidden,
		"--trusted-proxy 192.0.2.1 --new-tables anyone": http.StatusSeeOther,
	} {
		phone := apptest.NewPhone(t, serve(t, append(strings.Fields(flags), "--data", apptest.EmptyFolder(t))...).URL)
		if got := phone.Open("/games/new").Submit("#new-game", apptest.Four).Status; got != want {
			t.Errorf("with %q, a stranger's game is answered %d", flags, got)
		}
	}
}

func TestAnHTTPSBaseURLClosesTheServer(t *testing.T) {
	t.Parallel()
	serve(t, "--data", apptest.EmptyFolder(t), "--base-url", "https://kort.test").Prints(t, "https://kort.test/start/")
}

func TestTablesPrintsTheServersLinksAndTheLogHasNone(t *testing.T) {
	t.Parallel()
	data := apptest.EmptyFolder(t)
	server := serve(t, "--data", data, "--new-tables", "invited")
	server.Prints(t, `"amerikaner tables" prints the link to the host's page`)
	_, out, _ := run(t, "tables", "--data", data, "--base-url", server.URL)
	start, host := regexp.MustCompile(`\S+/start/\S+`).FindString(out), regexp.MustCompile(`\S+/host/\S+`).FindString(out)
	server.Prints(t, start)

	phone := apptest.NewPhone(t, server.URL)
	phone.Open(start).Submit("#join", "").Location()
	phone.Start(apptest.Four)
	phone.Open(host).Says(".hosted", "1 game")
	phone.Get(host + "X").Want(http.StatusNotFound)
	server.Kill()
	if log := server.Log.String(); strings.Contains(log, "/start/") || strings.Contains(log, "/host/") {
		t.Errorf("the log has a link: %s", log)
	}
}

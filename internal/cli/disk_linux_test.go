package cli_test

import (
	"net/http"
	"path"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"amerikaner/internal/testkit/apptest"
)

// A limit on the size of the server's files makes its writes fail as on a full disk.
func TestAFullDiskKeepsTheInputAndLogsNoSecret(t *testing.T) {
	t.Parallel()
	server := serve(t, "--data", t.TempDir())
	phone := apptest.NewPhone(t, server.URL)
	game := phone.Start(apptest.Four)
	invite := phone.Open("/tables/1").Attribute("#invite", "href")
	limitFiles := func(size uint64) {
		apptest.Must(t, unix.Prlimit(server.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: unix.RLIM_INFINITY}, nil))
	}

	limitFiles(1)
	failed := phone.Open(game).Submit("#round", apptest.Round("0:9 1 2=2 3=1")).Want(http.StatusInsufficientStorage).Says(".alert", "disk is full")
	apptest.NewPhone(t, server.URL).Open(invite).Submit("#join", "name=Mormor").Want(http.StatusInsufficientStorage)
	phone.Open(game).Shows("0 0 0 0")
	limitFiles(unix.RLIM_INFINITY)
	failed.Submit("main form", "").Follow().Shows("9 9 2 1")

	server.Kill()
	log := server.Log.String()
	if !strings.Contains(log, "route=/join/:secret") {
		t.Errorf("the log says %q", log)
	}
	for _, secret := range []string{path.Base(invite), path.Base(game), "Mormor", "Anne"} {
		if strings.Contains(log, secret) {
			t.Errorf("the log holds %s", secret)
		}
	}
}

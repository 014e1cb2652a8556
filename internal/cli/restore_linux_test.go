package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"amerikaner/db"
	"amerikaner/internal/testkit/apptest"
)

func TestTheGamesOutliveTheDataFolder(t *testing.T) {
	t.Parallel()
	data, stick := filepath.Join(t.TempDir(), "data"), t.TempDir()
	server := serve(t, "--data", data, "--backup-dir", stick)
	phone := apptest.NewPhone(t, server.URL)
	game := phone.Start(apptest.Four)
	apptest.Must(t, server.Process.Signal(os.Interrupt))
	apptest.Must(t, server.Wait())
	apptest.Must(t, os.RemoveAll(data))

	copies := db.DailyBackupsIn(stick)
	if len(copies) != 1 {
		t.Fatalf("the stick has %v: %s", copies, &server.Log)
	}
	if code, _, problem := run(t, "restore", "--data", data, copies[0]); code != 0 {
		t.Fatal(problem)
	}
	serve(t, "--data", data, "--backup-dir", stick, "--addr", strings.TrimPrefix(server.URL, "http://"))
	phone.Open(game)
	if code, out, problem := run(t, "restore", "--data", data, copies[0]); code != 1 || out != "" || !strings.Contains(problem, "stop it first") {
		t.Errorf("while the server runs: exit code %d, %q, %q", code, out, problem)
	}
}

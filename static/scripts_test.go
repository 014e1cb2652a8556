package static_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"amerikaner/internal/testkit/apptest"
)

func TestTheScriptsStateMachineWithNoBrowser(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil && os.Getenv("REQUIRE_BROWSER") == "" {
		t.Skip("Node is not installed")
	}
	sources, err := filepath.Glob("*/*.js")
	apptest.Must(t, err)
	inRooms, err := filepath.Glob("js/*/*.js")
	apptest.Must(t, err)
	// Go caches a result until a file that the test has opened changes, and it does not see what Node opens.
	for _, name := range append(sources, inRooms...) {
		_, err := os.ReadFile(name)
		apptest.Must(t, err)
	}
	if output, err := apptest.RunIn(".", "node", "--test", "tests/sync.test.js", "tests/changes.test.js"); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
}

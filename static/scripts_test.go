package static_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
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

func TestNoScriptWritesAnAddressWithoutTheBasePath(t *testing.T) {
	// It is right to leave it out when matching a part of an address, or what pathOf returns.
	address := regexp.MustCompile("(pathOf\\([\\w.]+\\)\\.startsWith\\(|endsWith\\(|includes\\()?[\"'`]/[a-z][^\"'`]*")
	for _, bundle := range []string{"js/*.js", "js/*/*.js", "worker/*.js"} {
		names, err := filepath.Glob(bundle)
		apptest.Must(t, err)
		for _, name := range names {
			source, err := os.ReadFile(name)
			apptest.Must(t, err)
			for line := range strings.Lines(string(source)) {
				isComment := strings.HasPrefix(strings.TrimSpace(line), "*") || strings.HasPrefix(strings.TrimSpace(line), "/")
				if match := address.FindStringSubmatch(line); match != nil && match[1] == "" && !isComment {
					t.Errorf("%s has %s: put base in front, from base.js", name, match[0][1:])
				}
			}
		}
	}
}

// Package packaging_test tries the scripts that "make dist" runs.
package packaging_test

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"amerikaner/internal/testkit/apptest"
)

func run(t *testing.T, folder, program string, args ...string) string {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		apptest.Missing(t, program+" is not installed")
	}
	out, err := apptest.RunIn(folder, program, args...)
	if err != nil {
		t.Fatalf("%s %v: %v: %s", program, args, err, out)
	}
	return strings.TrimSpace(string(out))
}

func TestAptSortsEachVersionAfterTheOneBefore(t *testing.T) {
	t.Parallel()
	script, err := filepath.Abs("version")
	apptest.Must(t, err)
	clone := t.TempDir()
	run(t, clone, "git", "init")
	tags := map[int]string{11: "v0.0.1", 13: "v1.0.0-rc1", 15: "v1.0.0", 17: "v1.0.1"}
	before := "0.0.0+fffffff" // the last that an older release could be called
	for commit := 1; commit <= 18; commit++ {
		run(t, clone, "git", "-c", "user.name=Kari", "-c", "user.email=kari@example.org", "commit", "--allow-empty", "-m", "Next")
		if tag, found := tags[commit]; found {
			run(t, clone, "git", "tag", tag)
		}
		version := run(t, clone, script)
		run(t, clone, "dpkg", "--compare-versions", before, "lt", version)
		before = version
	}
}

func TestTheNoticesHaveTheLicencesOfCodeAndFonts(t *testing.T) {
	t.Parallel()
	notices := run(t, ".", "./notices")
	for _, want := range []string{"The Go Authors", "modernc.org/sqlite@", "certmagic@", "Jake Archibald", "SIL OPEN FONT LICENSE", "The FreeType Project LICENSE"} {
		if !strings.Contains(notices, want) {
			t.Errorf("they lack %q", want)
		}
	}
	if strings.Contains(notices, "chromedp") {
		t.Error("they name a module that only the tests use")
	}
}

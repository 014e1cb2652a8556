package cli_test

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"amerikaner/internal/apptest"
)

// firstRelease is the commit that wrote testdata/released/format-1.
const firstRelease = "7088912"

func runIn(dir, program string, args ...string) ([]byte, error) {
	cmd := exec.Command(program, args...)
	cmd.Dir = dir
	return cmd.CombinedOutput()
}

func TestAProgramWrittenAgainstTheReleaseStillCompiles(t *testing.T) {
	program, err := filepath.Abs(apptest.OutsideCase(t, "released-api.go.txt"))
	apptest.Must(t, err)
	// An overlay makes the file a package of this module, without copying it in.
	inModule, err := filepath.Abs(filepath.Join("..", "released", "program.go"))
	apptest.Must(t, err)
	overlay, err := json.Marshal(map[string]any{"Replace": map[string]string{inModule: program}})
	apptest.Must(t, err)
	overlayFile := filepath.Join(t.TempDir(), "overlay.json")
	apptest.Must(t, os.WriteFile(overlayFile, overlay, 0o600))
	if out, err := runIn("..", "go", "build", "-overlay", overlayFile, "./released"); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
}

// buildRelease builds a release from the repository's history, and returns the binary's path.
func buildRelease(t *testing.T, commit string) string {
	t.Helper()
	if out, err := runIn("..", "git", "cat-file", "-e", commit+"^{commit}"); err != nil {
		t.Skipf("commit %s is not in this checkout's history: %v %s", commit, err, out)
	}
	packed := filepath.Join(t.TempDir(), "release.zip")
	if out, err := runIn("..", "git", "archive", "--output", packed, commit); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	files, err := zip.OpenReader(packed)
	apptest.Must(t, err)
	defer func() { apptest.Must(t, files.Close()) }()
	source := t.TempDir()
	apptest.Must(t, os.CopyFS(source, files))
	if out, err := runIn(source, "go", "list", "-deps", "."); err != nil {
		t.Skipf("the release's modules cannot be fetched: %v\n%s", err, lastLine(out))
	}
	binary := filepath.Join(source, "released.exe")
	if out, err := runIn(source, "go", "build", "-o", binary, "."); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return binary
}

func lastLine(out []byte) []byte {
	out = bytes.TrimSpace(out)
	return out[bytes.LastIndexByte(out, '\n')+1:]
}

func TestTheReleasedProgramReadsTodaysExportOfItsGames(t *testing.T) {
	released := apptest.Serve(t, buildRelease(t, firstRelease), "--data", t.TempDir())
	files := fixtures{t, "testdata/released/format-1"}
	today := files.openDatabase()

	phone := apptest.NewPhone(t, released.URL)
	preview := phone.Upload(today.Open("/export.json").Body)
	preview.Has(0, ".alert, .notice") // such as a change log that was left out
	preview.Submit("#confirm", "").Location()

	got := decoded(t, phone.Open("/export.json").Body)
	holdsAllOf(t, "export", got, decoded(t, files.read("export.json")))
}

package apptest

import (
	"archive/zip"
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// FirstRelease is the commit that wrote internal/cli/testdata/released/format-1.
const FirstRelease = "7088912"

// RunIn runs a program in a folder, and returns all that it printed.
func RunIn(dir, program string, args ...string) ([]byte, error) {
	cmd := exec.Command(program, args...)
	cmd.Dir = dir
	return cmd.CombinedOutput()
}

// BuildRelease builds a release from the repository's history, and returns the binary's path.
func BuildRelease(t testing.TB, commit string) string {
	t.Helper()
	if out, err := RunIn(Root(t), "git", "cat-file", "-e", commit+"^{commit}"); err != nil {
		t.Skipf("commit %s is not in this checkout's history: %v %s", commit, err, out)
	}
	packed := filepath.Join(t.TempDir(), "release.zip")
	if out, err := RunIn(Root(t), "git", "archive", "--output", packed, commit); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	files, err := zip.OpenReader(packed)
	Must(t, err)
	defer func() { Must(t, files.Close()) }()
	source := t.TempDir()
	Must(t, os.CopyFS(source, files))
	if out, err := RunIn(source, "go", "list", "-deps", "."); err != nil {
		t.Skipf("the release's modules cannot be fetched: %v\n%s", err, lastLine(out))
	}
	binary := filepath.Join(source, "released.exe")
	if out, err := RunIn(source, "go", "build", "-o", binary, "."); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return binary
}

func lastLine(out []byte) []byte {
	out = bytes.TrimSpace(out)
	return out[bytes.LastIndexByte(out, '\n')+1:]
}

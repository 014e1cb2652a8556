// Pack compiles the app to WebAssembly, and writes what package phoneapp embeds into the folder that it is given.
package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"amerikaner/static"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: pack FOLDER")
	}
	if err := pack(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func pack(folder string) error {
	app, err := compile()
	if err != nil {
		return err
	}
	app, err = joinSegments(app)
	if err != nil {
		return err
	}
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return err
	}
	support, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return err
	}
	var gzipped bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&gzipped, gzip.BestCompression) // the level is valid
	_, err = packer.Write(app)
	sum := sha256.Sum256(app)
	write := func(name string, content []byte) error {
		return os.WriteFile(filepath.Join(folder, name), content, 0o644)
	}
	return errors.Join(err, packer.Close(), os.MkdirAll(folder, 0o755),
		write("app.wasm.gz", gzipped.Bytes()), write("wasm_exec.js", support), write("version", hex.AppendEncode(nil, sum[:5])))
}

// compile leaves out the commit and the build's ID, so that phones fetch the app again only if its code has changed.
func compile() ([]byte, error) {
	scratch, err := os.MkdirTemp("", "amerikaner")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	file := filepath.Join(scratch, "app.wasm")
	build := exec.Command("go", "build", "-trimpath", "-buildvcs=false",
		"-ldflags=-s -w -buildid= -X amerikaner/static.fingerprint="+static.Version(),
		// Inlining would add almost a megabyte to the download. Go's runtime keeps it, since all else runs on that.
		"-gcflags=all=-l", "-gcflags=runtime=", "-gcflags=internal/...=",
		"-o", file, "amerikaner/internal/offline/phoneapp/wasm")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	build.Stderr = os.Stderr
	if err := build.Run(); err != nil {
		return nil, err
	}
	return os.ReadFile(file)
}

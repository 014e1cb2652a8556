package apptest

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

func runGo(args ...string) (string, error) {
	out, err := RunIn(".", "go", args...)
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, out)
	}
	return strings.TrimSpace(string(out)), nil
}

// PackPhoneApp is "make wasm" into a folder outside the checkout.
func PackPhoneApp(folder string) error {
	_, err := runGo("run", "amerikaner/internal/offline/phoneapp/pack", folder)
	return err
}

// BuildWithPhoneApp compiles the binary into a folder, with the app that has been packed there.
func BuildWithPhoneApp(folder string) (binary string, err error) {
	source, err := runGo("list", "-f", "{{.Dir}}", "amerikaner/internal/offline/phoneapp")
	if err != nil {
		return "", err
	}
	replaced := map[string]string{}
	for _, name := range []string{"app.wasm.gz", "wasm_exec.js", "version"} {
		replaced[filepath.Join(source, "built", name)] = filepath.Join(folder, name)
	}
	content, _ := json.Marshal(map[string]any{"Replace": replaced}) // plain data cannot fail
	overlay, binary := filepath.Join(folder, "overlay.json"), filepath.Join(folder, "amerikaner.exe")
	if err := os.WriteFile(overlay, content, 0o600); err != nil {
		return "", err
	}
	_, err = runGo("build", "-tags", "phoneapp", "-overlay", overlay, "-o", binary, "amerikaner")
	return binary, err
}

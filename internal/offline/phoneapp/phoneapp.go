// Package phoneapp holds the app as WebAssembly, which a service worker runs when the server does not answer.
//
// The program in wasm is that app, and the one in pack builds it into the folder built, which git ignores.
// It is embedded only under the build tag phoneapp, so that "go run ." needs no other step and never has a stale one.
package phoneapp

import (
	"encoding/json"
	"fmt"

	"amerikaner/static"
)

// Version is a fingerprint of the app, and empty in a build without it.
func Version() string { return version }

// Gzipped is the app as it is sent.
func Gzipped() string { return gzipped }

// URL is where the app is served. It changes with the content.
func URL() string { return "/static/" + version + "/app.wasm" }

// Worker is the service worker's whole script. It names the app, so that a browser replaces it when the app changes,
// and it has the support code of the Go that compiled the app.
func Worker() []byte {
	script, _ := static.Find("worker/sw.js")
	if version == "" {
		return script.Content
	}
	app, _ := json.Marshal(map[string]any{"url": URL(), "assets": static.PageURLs()}) // plain data cannot fail
	// The function keeps the script's shortened names away from the globals that Go sets.
	return fmt.Appendf(nil, "self.phoneApp=%s;\n%s\n(()=>{%s})();", app, support, script.Content)
}

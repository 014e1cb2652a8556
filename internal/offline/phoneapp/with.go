//go:build phoneapp

package phoneapp

import _ "embed" // for the files below

var (
	//go:embed built/version
	version string
	//go:embed built/app.wasm.gz
	gzipped string
	//go:embed built/wasm_exec.js
	support string
)

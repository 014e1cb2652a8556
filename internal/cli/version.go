package cli

import (
	"cmp"
	"runtime"
	"runtime/debug"
)

// release is set by the linker in "make dist".
var release string

func version() string {
	built := "(devel)"
	if info, ok := debug.ReadBuildInfo(); ok {
		built = cmp.Or(info.Main.Version, built)
	}
	return "amerikaner " + cmp.Or(release, built) + " " + runtime.Version() + " " + runtime.GOOS + "/" + runtime.GOARCH
}

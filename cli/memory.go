package cli

import (
	"net/http"
	"os"
	"runtime/debug"
	"time"
)

const (
	// memoryGoal makes Go collect early, rather than let thousands of open streams double the heap.
	// It is no cap: a large import takes what it needs.
	memoryGoal = 80 << 20
	// gcPercent lets the small heap grow more than Go's default does, or it is collected every few pages.
	gcPercent = 200
	quietTime = 3 * time.Second
)

// frugal hands memory back whenever requests pause, since the server spends most of its life idle on a
// machine that has other work. Left alone, Go would hold on to it for minutes.
func frugal(next http.Handler) http.Handler {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(memoryGoal)
	}
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	quiet := time.AfterFunc(quietTime, debug.FreeOSMemory)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		next.ServeHTTP(w, r)
		quiet.Reset(quietTime)
	})
}

package cli

import (
	"context"
	"net/http"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

const (
	// gcPercent lets a small heap grow more than Go's default does, or it would be collected every few pages.
	gcPercent = 200
	// lowestLimit makes Go collect before the garbage around thousands of open streams has multiplied the heap.
	lowestLimit = 80 << 20
	// limitPerLiveByte raises the limit with the memory that is really in use. With no room under the
	// limit, as for the statistics of a long history, Go would do little but collect.
	limitPerLiveByte = 2
	quietTime        = 3 * time.Second
)

// tuneCollector sets up Go's garbage collector until the context ends. The environment's own settings come first.
func tuneCollector(ctx context.Context) {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	if os.Getenv("GOMEMLIMIT") == "" {
		followLiveHeap(ctx)
	}
}

// followLiveHeap sets the soft memory limit, now and after each collection.
func followLiveHeap(ctx context.Context) {
	if ctx.Err() != nil {
		return
	}
	debug.SetMemoryLimit(max(lowestLimit, limitPerLiveByte*liveHeap()))
	// Nothing refers to this object, so the next collection frees it and runs its cleanup.
	garbage := new(struct{ _ *byte })
	runtime.AddCleanup(garbage, followLiveHeap, ctx)
}

// liveHeap is the bytes that the last collection found to be in use.
func liveHeap() int64 {
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}

// frugal hands memory back whenever requests pause, since the server spends most of its life idle on a
// machine that has other work. Left alone, Go would hold on to it for minutes.
func frugal(next http.Handler) http.Handler {
	quiet := time.AfterFunc(quietTime, debug.FreeOSMemory)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		next.ServeHTTP(w, r)
		quiet.Reset(quietTime)
	})
}

package cli

import (
	"context"
	"math"
	"runtime"
	"runtime/debug"
	"testing"
	"time"
)

func TestTheMemoryLimitFollowsWhatIsInUse(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer debug.SetMemoryLimit(math.MaxInt64)
	defer stop()
	awaitLimit := func(what string, reached func(limit int64) bool) {
		t.Helper()
		for deadline := time.Now().Add(20 * time.Second); !reached(debug.SetMemoryLimit(-1)); runtime.GC() {
			if time.Now().After(deadline) {
				t.Fatalf("%s, the limit stays at %d", what, debug.SetMemoryLimit(-1))
			}
		}
	}
	followLiveHeap(ctx)
	history := make([]byte, lowestLimit)
	awaitLimit("with a long history in memory", func(limit int64) bool { return limit >= 2*lowestLimit })
	runtime.KeepAlive(history)
	awaitLimit("once that is gone", func(limit int64) bool { return limit == lowestLimit })
}

package cli

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
)

const (
	// largeHeap is far more than play takes. It comes of a large import or export.
	largeHeap = 60_000_000
	// threadsForLargeWork is one for that work, one for the garbage collector, and two for everyone else.
	threadsForLargeWork = 4
)

// makeRoomForLargeWork keeps one table's large file from slowing down every other table, for as long as it is in memory.
//
// It lifts GOMEMLIMIT, which cannot be kept then: Go would collect without pause, and make every request help.
// And on a small machine it adds threads. Go lets the work and the collector each keep a thread for 10 ms at a time,
// whereas the operating system lets a save in at once.
var makeRoomForLargeWork = sync.OnceFunc(func() {
	limit, threads := debug.SetMemoryLimit(-1), runtime.GOMAXPROCS(0)
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	afterEachCollection(func() {
		metrics.Read(sample)
		if live := int64(sample[0].Value.Uint64()); live > largeHeap {
			debug.SetMemoryLimit(max(limit, 2*live))
			runtime.GOMAXPROCS(max(threads, threadsForLargeWork))
		} else {
			debug.SetMemoryLimit(limit)
			runtime.GOMAXPROCS(threads)
		}
	})
})

// afterEachCollection makes a piece of garbage, and is told when that has been collected.
func afterEachCollection(do func()) {
	runtime.AddCleanup(new(*int), func(struct{}) {
		do()
		afterEachCollection(do)
	}, struct{}{})
}

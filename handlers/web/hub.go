package web

import (
	"crypto/rand"
	"strconv"
	"strings"
	"sync"

	"amerikaner/internal/limits"
)

// Hub sends live updates to the phones at a table, as server-sent events.
//
// An event holds no game data, only a change counter such as "K3F7QA.17". Each phone then fetches its page again, in
// its own language. A page carries the counter from when it was read, so a stream that connects late can tell that it
// has missed a change. A restart of the server counts as a change too.
type Hub struct {
	// runID is random, and tells this process's change counters from those before a restart.
	runID string

	mu sync.Mutex
	// count goes up with each Notify and CutOff, at any table.
	count      int64
	tables     map[int64]*tableStreams
	byDevice   map[string]int
	byAudience map[audience]int
	total      int
	stopped    bool
}

// tableStreams is one table's streams.
type tableStreams struct {
	streams map[*stream]struct{}
	// changedAt and cutOffAt are the hub's count at the table's last Notify and CutOff.
	changedAt, cutOffAt int64
}

// audience is a table's phones, or those who have its read-only links. Each has a limit of its own, so that a crowd on
// a link shuts out neither the players nor other tables.
type audience struct {
	table    int64
	watching bool
}

// stream is one listener. Its wake channel is closed when it must end.
type stream struct {
	audience
	device string
	wake   chan struct{}
}

func newHub() *Hub {
	return &Hub{runID: rand.Text()[:6], tables: map[int64]*tableStreams{}, byDevice: map[string]int{}, byAudience: map[audience]int{}}
}

// Counter returns the change counter as it is now. Call it before reading what a page shows, so that no change is
// missed.
func (h *Hub) Counter() string {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.runID + "." + strconv.FormatInt(h.count, 10)
}

// countIn returns the number in a change counter. It is -1 for one from before a restart, which makes every change
// newer.
func (h *Hub) countIn(counter string) int64 {
	runID, count, _ := strings.Cut(counter, ".")
	if n, err := strconv.ParseInt(count, 10, 64); err == nil && runID == h.runID {
		return n
	}
	return -1
}

func (h *Hub) streamsOf(table int64) *tableStreams {
	if h.tables[table] == nil {
		h.tables[table] = &tableStreams{streams: map[*stream]struct{}{}}
	}
	return h.tables[table]
}

// subscribe opens a stream for a table. It takes two change counters.
//
// Seen is that of the page on the phone. If the table has changed since then, the stream gets an event at once.
//
// Admitted is from just before the phone's access was checked. If someone has lost access since then, it may have been
// this phone, so the result is nil. It is nil too if there are too many streams.
func (h *Hub) subscribe(among audience, device, seen, admitted string) *stream {
	h.mu.Lock()
	defer h.mu.Unlock()
	t := h.streamsOf(among.table)
	if h.stopped || !h.hasRoom(among, device) || t.cutOffAt > h.countIn(admitted) {
		return nil
	}
	s := &stream{audience: among, device: device, wake: make(chan struct{}, 1)}
	if t.changedAt > h.countIn(seen) {
		s.wake <- struct{}{}
	}
	t.streams[s] = struct{}{}
	h.byDevice[device]++
	h.byAudience[among]++
	h.total++
	return s
}

func (h *Hub) hasRoom(among audience, device string) bool {
	share := limits.StreamsPerTable
	if h.total >= limits.Streams/2 {
		share = limits.StreamsWhenBusy
	}
	return h.total < limits.Streams && h.byAudience[among] < share && h.byDevice[device] < limits.StreamsPerPhone
}

func (h *Hub) unsubscribe(s *stream) {
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.tables[s.table].streams, s)
	h.total--
	h.byAudience[s.audience]--
	h.byDevice[s.device]--
	if h.byDevice[s.device] == 0 {
		delete(h.byDevice, s.device)
	}
}

// Notify tells a table's phones that something has changed. Call it after the commit, so that they read the new data.
func (h *Hub) Notify(table int64) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.count++
	t := h.streamsOf(table)
	t.changedAt = h.count
	for s := range t.streams {
		select {
		case s.wake <- struct{}{}:
		default: // it is already awake
		}
	}
}

// CutOff ends a table's streams when someone has lost access. Those who still have it connect again.
func (h *Hub) CutOff(table int64) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.count++
	h.streamsOf(table).end(h.count)
}

func (t *tableStreams) end(count int64) {
	t.cutOffAt = count
	for s := range t.streams {
		close(s.wake)
	}
	clear(t.streams)
}

// CloseStreams ends every live stream and takes no more, so that a shutdown need not wait for them.
func (app *App) CloseStreams() {
	app.Hub.mu.Lock()
	defer app.Hub.mu.Unlock()
	app.Hub.stopped = true
	for _, t := range app.Hub.tables {
		t.end(app.Hub.count)
	}
}

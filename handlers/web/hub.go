package web

import (
	"crypto/rand"
	"strconv"
	"strings"
	"sync"

	"amerikaner/internal/limits"
)

// hub tells open streams that something at their table has changed. It carries no data: each phone
// then fetches the game again, in its own language.
type hub struct {
	// boot tells this run's stamps from those of a run before it.
	boot string

	mu sync.Mutex
	// clock counts the changes and cut-offs at all tables.
	clock    int64
	tables   map[int64]*audience
	byDevice map[string]int
	total    int
	stopped  bool
}

// audience is one table's streams.
type audience struct {
	streams map[*stream]struct{}
	// changedAt and cutOffAt are the hub's clock at the last notify and the last cutOff.
	changedAt, cutOffAt int64
}

// stream is one listener. Its wake channel is closed when it must end.
type stream struct {
	table  int64
	device string
	wake   chan struct{}
}

func newHub() *hub {
	return &hub{boot: rand.Text()[:6], tables: map[int64]*audience{}, byDevice: map[string]int{}}
}

// Counter marks this moment. Take it before reading what a page shows.
func (h *hub) Counter() string {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.boot + "." + strconv.FormatInt(h.clock, 10)
}

// clockAt is -1 for a stamp from another run, so that everything has changed since.
func (h *hub) clockAt(stamp string) int64 {
	boot, clock, _ := strings.Cut(stamp, ".")
	if n, err := strconv.ParseInt(clock, 10, 64); err == nil && boot == h.boot {
		return n
	}
	return -1
}

func (h *hub) audienceOf(table int64) *audience {
	if h.tables[table] == nil {
		h.tables[table] = &audience{streams: map[*stream]struct{}{}}
	}
	return h.tables[table]
}

// subscribe takes two stamps: seen, of the page that the phone shows, and admitted, from before its access
// was checked. The stream is awake at once if the table has changed since the first. There is none if
// someone has lost access since the second, or if there is no room.
func (h *hub) subscribe(table int64, device, seen, admitted string) *stream {
	h.mu.Lock()
	defer h.mu.Unlock()
	a := h.audienceOf(table)
	full := h.total >= limits.Streams || h.byDevice[device] >= limits.StreamsPerPhone
	if h.stopped || full || a.cutOffAt > h.clockAt(admitted) {
		return nil
	}
	s := &stream{table: table, device: device, wake: make(chan struct{}, 1)}
	if a.changedAt > h.clockAt(seen) {
		s.wake <- struct{}{}
	}
	a.streams[s] = struct{}{}
	h.byDevice[device]++
	h.total++
	return s
}

func (h *hub) unsubscribe(s *stream) {
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.tables[s.table].streams, s)
	h.total--
	h.byDevice[s.device]--
	if h.byDevice[s.device] == 0 {
		delete(h.byDevice, s.device)
	}
}

// Notify comes after the commit, so that the phones read what is new.
func (h *hub) Notify(table int64) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.clock++
	a := h.audienceOf(table)
	a.changedAt = h.clock
	for s := range a.streams {
		select {
		case s.wake <- struct{}{}:
		default: // it is already awake
		}
	}
}

// CutOff ends a table's streams when someone has lost access. Those who still have it connect again.
func (h *hub) CutOff(table int64) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.clock++
	h.audienceOf(table).end(h.clock)
}

func (a *audience) end(clock int64) {
	a.cutOffAt = clock
	for s := range a.streams {
		close(s.wake)
	}
	clear(a.streams)
}

// CloseStreams ends every live stream and takes no more, so that a shutdown need not wait for them.
func (s *App) CloseStreams() {
	s.Hub.mu.Lock()
	defer s.Hub.mu.Unlock()
	s.Hub.stopped = true
	for _, a := range s.Hub.tables {
		a.end(s.Hub.clock)
	}
}

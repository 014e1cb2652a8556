package handlers

import (
	"context"
	"io"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"
)

const (
	// heartbeat keeps proxies from closing a quiet stream, and lets a phone notice a dead one. See static/js/live.js.
	heartbeat    = 20 * time.Second
	eventTimeout = 10 * time.Second
)

// streamSlot is the context key of the place where admitStream leaves its stream.
type streamSlot struct{}

// serveStream lets the router decide who gets in, and sends the events once that has returned. A stream
// then holds on to neither the game nor the router's deep stack.
func (s *Server) serveStream(w http.ResponseWriter, r *http.Request) {
	var sub *stream
	s.router.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), streamSlot{}, &sub)))
	if sub != nil {
		defer s.hub.unsubscribe(sub)
		s.sendEvents(w, r.Context().Done(), sub)
	}
}

func (s *Server) admitStream(r gameRequest) error {
	slot, ok := r.ctx().Value(streamSlot{}).(**stream)
	if !ok {
		return echo.ErrNotFound
	}
	if *slot = s.hub.subscribe(r.game.TableID, r.device, r.QueryParam("since"), r.viewer.Stamp); *slot == nil {
		return echo.ErrTooManyRequests
	}
	return nil
}

// sendEvents sends a new stamp whenever the stream's table changes.
func (s *Server) sendEvents(w http.ResponseWriter, done <-chan struct{}, sub *stream) {
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no") // nginx would hold the events back
	controller := http.NewResponseController(w)
	// The server's own deadlines would cut the stream. Not every writer has any, so errors mean nothing here.
	_ = controller.SetReadDeadline(time.Time{})
	send := func(data string) bool {
		_ = controller.SetWriteDeadline(time.Now().Add(eventTimeout))
		_, err := io.WriteString(w, "data: "+data+"\n\n")
		sent := err == nil && controller.Flush() == nil
		_ = controller.SetWriteDeadline(time.Time{}) // HTTP/2 enforces it even between writes
		return sent
	}
	ticker := time.NewTicker(heartbeat)
	defer ticker.Stop()
	for open := send(""); open; {
		select {
		case _, open = <-sub.wake:
			open = open && send(s.hub.stamp())
		case <-ticker.C:
			open = send("")
		case <-done:
			open = false
		}
	}
}

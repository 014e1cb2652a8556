package handlers

import (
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

// streamEvents sends a new stamp whenever the game's table changes.
func (s *Server) streamEvents(r gameRequest) error {
	sub := s.hub.subscribe(r.game.TableID, r.device, r.QueryParam("since"), r.viewer.Stamp)
	if sub == nil {
		return echo.ErrTooManyRequests
	}
	defer s.hub.unsubscribe(sub)
	w, done := r.Response(), r.ctx().Done()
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
	return nil
}

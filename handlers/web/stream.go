//go:build !js

package web

import (
	"context"
	"io"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"amerikaner/internal/paths"
)

const (
	// heartbeat keeps proxies from closing a quiet stream, and lets a phone notice a dead one. See static/js/sync/live.js.
	heartbeat    = 20 * time.Second
	eventTimeout = 10 * time.Second
)

// admission carries a stream from admit, inside the router, out to serveStream.
type admission struct{ stream *stream }

type admissionKey struct{}

// serveStream lets the router decide who gets in, but sends the events itself once the router has returned.
// Waiting inside a handler would keep a deep stack alive for each of thousands of streams.
func (s *Server) serveStream(w http.ResponseWriter, r *http.Request) {
	admitted := &admission{}
	s.Router.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), admissionKey{}, admitted)))
	if admitted.stream == nil {
		return // the router has answered with an error
	}
	defer s.Hub.unsubscribe(admitted.stream)
	s.sendEvents(w, r.Context().Done(), admitted.stream)
}

// Stream adds a route for live events.
func (s *Server) Stream(path paths.Pattern, h echo.HandlerFunc) { s.Router.GET(string(path), h) }

// AdmitGamesStream is the handler for a stream of the events at a game's table.
func (s *Server) AdmitGamesStream(r GameRequest) error {
	return s.admit(r.VisitorRequest, audience{table: r.Game.TableID, watching: r.Phone.ID == 0})
}

// AdmitTournamentsStream is the handler for a stream of the events at a tournament's table.
func (s *Server) AdmitTournamentsStream(r TournamentRequest) error {
	return s.admit(r.VisitorRequest, audience{table: r.Phone.TableID})
}

// AdmitBoardsStream is the handler for a stream of the events at a table, for its board.
func (s *Server) AdmitBoardsStream(r VisitorRequest, table int64) error {
	return s.admit(r, audience{table: table, watching: true})
}

func (s *Server) admit(r VisitorRequest, among audience) error {
	admitted, ok := r.Ctx().Value(admissionKey{}).(*admission)
	if !ok {
		return echo.ErrNotFound
	}
	admitted.stream = s.Hub.subscribe(among, r.Device, r.QueryParam("since"), r.Viewer.ChangeCounter)
	if admitted.stream == nil {
		return echo.ErrTooManyRequests
	}
	return nil
}

// sendEvents sends the change counter whenever the stream's table changes. It does not compress the events, since a
// compressor for each stream would take more memory than all the rest.
func (s *Server) sendEvents(w http.ResponseWriter, done <-chan struct{}, sub *stream) {
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no") // nginx would hold the events back
	controller := http.NewResponseController(w)
	// The server's own deadlines would cut the stream. Setting one fails only where there are none.
	_ = controller.SetReadDeadline(time.Time{})
	ticker := time.NewTicker(heartbeat)
	defer ticker.Stop()
	data := "" // an empty event says only that the stream is alive
	for sendEvent(w, controller, data) == nil {
		select {
		case _, open := <-sub.wake:
			if !open {
				return
			}
			data = s.Hub.Counter()
		case <-ticker.C:
			data = ""
		case <-done:
			return
		}
	}
}

func sendEvent(w io.Writer, controller *http.ResponseController, data string) error {
	_ = controller.SetWriteDeadline(time.Now().Add(eventTimeout))
	// HTTP/2 enforces a deadline even between writes, so it must be lifted again.
	defer func() { _ = controller.SetWriteDeadline(time.Time{}) }()
	if _, err := io.WriteString(w, "data: "+data+"\n\n"); err != nil {
		return err
	}
	return controller.Flush()
}

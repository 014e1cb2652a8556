package handlers

import (
	"amerikaner/internal/game"
	"amerikaner/internal/merge"
)

func (r tableRequest) sender() merge.Sender { return merge.Sender{Phone: r.phone, Now: r.viewer.Now} }

// write is the one way for a handler to change the request's game. It tells the table's other phones only if
// something has changed: a push may only ask about its draft, and two phones that woke each other for that would never rest.
func (s *Server) write(r gameRequest, write merge.Write) (merge.Result, error) {
	r.Set(announcesItself, true)
	result, err := s.store.Write(r.ctx(), r.game, write, r.sender())
	if err == nil && result.Changed {
		s.hub.notify(r.game.TableID)
	}
	return result, err
}

// saveRevision is write for a form that makes one revision.
func (s *Server) saveRevision(r gameRequest, rev game.Revision) error {
	_, err := s.write(r, merge.Form{Revisions: []game.Revision{rev}})
	return err
}

// reload is for a refusal. Another phone may have saved since the request began, and that is what the answer must show.
func (s *Server) reload(r gameRequest) (game.Game, error) {
	current, _, err := s.findGame(r.ctx(), r.device, r.game.ID)
	return current, err
}

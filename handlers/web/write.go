package web

import (
	"amerikaner/internal/game"
	"amerikaner/internal/merge"
)

func (r TableRequest) Sender() merge.Sender { return merge.Sender{Phone: r.Phone, Now: r.Viewer.Now} }

// Write is the one way for a handler to change the request's game. It tells the table's other phones only if
// something has changed: a push may only ask about its draft, and two phones that woke each other for that would never rest.
func (r GameRequest) Write(write merge.Write) (merge.Result, error) {
	r.Set(AnnouncesItself, true)
	result, err := r.Store.Write(r.Ctx(), r.Game, write, r.Sender())
	if err == nil && result.Changed {
		r.App.Hub.Notify(r.Game.TableID)
	}
	return result, err
}

// SaveRevision is write for a form that makes one revision.
func (r GameRequest) SaveRevision(rev game.Revision) error {
	_, err := r.Write(merge.Form{Revisions: []game.Revision{rev}})
	return err
}

// Reload is for a refusal. Another phone may have saved since the request began, and that is what the answer must show.
func (r GameRequest) Reload() (game.Game, error) {
	current, _, err := r.App.FindGame(r.Ctx(), r.Device, r.Game.ID)
	return current, err
}

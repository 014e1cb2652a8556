package web

import (
	"amerikaner/internal/game"
	"amerikaner/internal/merge"
)

// Sender says who writes, and when.
func (r TableRequest) Sender() merge.Sender { return merge.Sender{Phone: r.Phone, Now: r.Viewer.Now} }

// Write is the one way for a handler to change the log of the request's game. Binning a game is not a Write.
//
// It sends a live update only if the game has changed. A phone answers an update with a push that asks about its
// half-filled round. If that push sent an update too, two phones would keep waking each other.
func (r GameRequest) Write(write merge.Write) (merge.Result, error) {
	r.NotifyManually()
	result, err := r.Store.Write(r.Ctx(), r.Game, write, r.Sender())
	if err == nil && result.Changed {
		r.App.Hub.Notify(r.Game.TableID)
	}
	return result, err
}

// Reload reads the game again. Use it after a refused write, so that the answer shows what another phone has just
// saved.
func (r GameRequest) Reload() (game.Game, error) {
	current, _, err := r.App.FindGame(r.Ctx(), r.Device, r.Game.ID)
	return current, err
}

package handlers

import (
	"fmt"
	"slices"

	"amerikaner/internal/game"
	"amerikaner/views"
)

func (s *Server) showPlayers(r tableRequest) error {
	f, err := s.periodAsked(r)
	if err != nil {
		return err
	}
	return r.show(views.PlayersDuring(r.viewer, f))
}

// errPlayerGone is for a page that still names a player who has been deleted or merged.
var errPlayerGone = fmt.Errorf("the player is gone: %w", game.ErrNotFound)

func findPlayer(among []game.Player, id int64) (game.Player, error) {
	i := slices.IndexFunc(among, func(p game.Player) bool { return p.ID == id })
	if i < 0 {
		return game.Player{}, errPlayerGone
	}
	return among[i], nil
}

package handlers

import (
	"fmt"
	"slices"

	"amerikaner/internal/game"
	"amerikaner/internal/tables"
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

func findPlayer(among []tables.Player, id int64) (tables.Player, error) {
	i := slices.IndexFunc(among, func(p tables.Player) bool { return p.ID == id })
	if i < 0 {
		return tables.Player{}, errPlayerGone
	}
	return among[i], nil
}
